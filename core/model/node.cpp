#include "core/model/node.h"

#include <algorithm>
#include <iterator>
#include <unordered_set>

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
    std::erase_if(claims, [&](const ClaimHold& each) { return each.pod == podKey; });
    countGpus();
}

void Node::hold(std::span<const ClaimHold> holds) {
    for (const ClaimHold& added : holds) {
        std::erase_if(claims,
                      [&](const ClaimHold& each) { return each.pod == added.pod && each.entry == added.entry; });
        if (find(added.pod))
            claims.push_back(added);
    }
    countGpus();
}

void Node::countGpus(std::span<const ClaimHold> standing) {
    std::vector<ClaimHold> all = claims;
    all.insert(all.end(), standing.begin(), standing.end());
    hasStandingGpus = !standing.empty();
    if (const std::int64_t gpus = gpusOf(all); gpus > 0)
        requested[resource::claimedGpus] = gpus;
    else
        requested.erase(resource::claimedGpus);
}

std::vector<ClaimHold> Node::claimsOf(Symbol podKey) const {
    std::vector<ClaimHold> own;
    std::ranges::copy_if(claims, std::back_inserter(own), [&](const ClaimHold& each) { return each.pod == podKey; });
    return own;
}

std::int64_t Node::gpusOf(std::span<const ClaimHold> holds) const {
    if (holds.empty() || !allocatable.contains(resource::claimedGpus))
        return 0;
    std::unordered_set<DeviceId> gpus;
    for (const ResourceSlice& slice : spec->slices.all()) {
        const Symbol pool = slice.poolOn(name());
        for (const ClaimHold& each : holds) {
            for (const AllocatedDevice& held : each.allocation->devices) {
                if (held.adminAccess || held.id.driver != slice.driver || held.id.pool != pool)
                    continue;
                const auto device = std::ranges::find(slice.devices, held.id.device, &SliceDevice::name);
                if (device != slice.devices.end() && !device->gpu().empty())
                    gpus.insert({slice.driver, pool, device->gpu()});
            }
        }
    }
    return std::min<std::int64_t>(std::ssize(gpus), allocatable.get(resource::claimedGpus));
}

void Node::takeResidentsOf(const Node& other) {
    residents = other.residents;
    requested = other.requested;
    withPodRequests = other.withPodRequests;
    claims = other.claims;
    countGpus();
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

NodePtr withHolds(NodePtr node, std::span<const ClaimHold> holds) {
    if (holds.empty())
        return node;
    auto holding = std::make_shared<Node>(*node);
    holding->hold(holds);
    return holding;
}

} // namespace numascape
