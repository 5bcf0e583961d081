#include "core/model/node.h"

namespace numascape {

const Resident* Node::find(Symbol podKey) const {
    const auto found = std::ranges::find(residents, podKey, [](const Resident& resident) { return resident.pod.key; });
    return found == residents.end() ? nullptr : &*found;
}

void Node::add(Resident resident) {
    requested += resident.pod.spec->request;
    withPodRequests += resident.pod.spec->podRequests.empty() ? 0 : 1;
    residents.push_back(std::move(resident));
}

void Node::remove(Symbol podKey) {
    std::erase_if(residents, [&](const Resident& resident) { return resident.pod.key == podKey; });
    // Summed again, since a saturated sum cannot be undone by subtracting.
    requested = {};
    withPodRequests = 0;
    for (const Resident& resident : residents) {
        requested += resident.pod.spec->request;
        withPodRequests += resident.pod.spec->podRequests.empty() ? 0 : 1;
    }
}

void Node::takeResidentsOf(const Node& other) {
    residents = other.residents;
    requested = other.requested;
    withPodRequests = other.withPodRequests;
}

StartTimes Node::startTimes() const {
    StartTimes times;
    for (const Resident& resident : residents)
        times.emplace_back(resident.pod.key, resident.startTime);
    return times;
}

void Node::setStartTimes(const StartTimes& times) {
    const auto keyOf = [](const Resident& resident) { return resident.pod.key; };
    auto next = residents.begin();
    for (const auto& [key, time] : times) {
        if (time == 0)
            continue;
        next = std::ranges::find(next, residents.end(), key, keyOf);
        if (next == residents.end())
            next = std::ranges::find(residents, key, keyOf);
        if (next != residents.end())
            next->startTime = time;
    }
}

} // namespace numascape
