#include "ui/panels/node/scene.h"

#include <algorithm>

namespace numascape::ui::nodeview {
namespace {

/// Those that keep the device, or a part of it, from others. Of the pods that share one claim, `preferred` stands for
/// all, or else the first.
std::vector<const NodeDevice::User*> takersOf(const NodeDevice& device, Symbol preferred) {
    std::vector<const NodeDevice::User*> takers;
    for (const NodeDevice::User& user : device.users) {
        if (user.adminAccess)
            continue;
        const auto same = std::ranges::find_if(takers, [&user](const NodeDevice::User* other) {
            return !user.claim.empty() && other->claim == user.claim && other->pod != user.pod;
        });
        if (same == takers.end())
            takers.push_back(&user);
        else if (user.pod == preferred)
            *same = &user;
    }
    return takers;
}

} // namespace

void Scene::addDevices(const Cluster& cluster) {
    devices = devicesOf(*node, cluster);
    for (const NodeDevice& device : devices) {
        for (const NodeDevice::User& user : device.users) {
            const Resident* resident = node->find(user.pod);
            if (!resident)
                continue;
            if (!reaches_.contains(user.pod))
                reaches_[user.pod] = numascape::reachesOf(resident->pod, *node, devices);
            // A pod that claims CPUs leaves the shared pool, for CPUs that only their driver knows.
            if (Holder& holder = holders[holderByPod_.at(user.pod)];
                device.kind == NodeDevice::Kind::Cpu && !user.adminAccess && !holder.pinned)
                holder.cpus = {};
        }
    }
    if (!preview || preview->victims.empty())
        return;
    for (const NodeDevice& later : devicesOf(*preview->after, cluster))
        if (std::ranges::count(later.users, preview->pod.key, &NodeDevice::User::pod) > 0)
            devicesAfterEvicting.insert(later.id);
}

bool Scene::wouldGetDevice(std::size_t device) const {
    return !devicesAfterEvicting.empty() && std::ranges::any_of(devices, [&](const NodeDevice& each) {
        return (&each == &devices[device] || each.parent == device) && devicesAfterEvicting.contains(each.id);
    });
}

std::vector<Symbol> Scene::holdersOfDevice(std::size_t device, Symbol litPod) const {
    std::vector<Symbol> pods;
    for (const NodeDevice::User& user : devices[device].users)
        if (!user.adminAccess && user.consumed.empty() && std::ranges::count(pods, user.pod) == 0)
            pods.push_back(user.pod);
    for (const Symbol first : {litPod, selected})
        if (const auto found = std::ranges::find(pods, first); !first.empty() && found != pods.end())
            std::rotate(pods.begin(), found, found + 1);
    return pods;
}

std::vector<DevicePiece> Scene::piecesOf(std::size_t device) const {
    std::vector<DevicePiece> pieces;
    double end = 0;
    const auto add = [&](std::size_t part, Symbol pod, std::optional<double> start, double share) {
        const double from = start.value_or(end);
        end = std::max(end, from + share);
        pieces.push_back({part, pod, from, from + share});
    };
    for (const NodeDevice::User* user : takersOf(devices[device], selected))
        if (!user->consumed.empty())
            add(device, user->pod, std::nullopt, user->share);
    for (std::size_t position = 0; position < devices.size(); ++position) {
        const NodeDevice& part = devices[position];
        if (part.parent != device)
            continue;
        if (const std::vector<const NodeDevice::User*> takers = takersOf(part, selected); !takers.empty())
            add(position, takers.back()->pod, part.start, part.share);
    }
    // Each share is that of the scarcest capacity, so together they may come to more than the whole.
    for (DevicePiece& piece : pieces) {
        piece.start /= std::max(end, 1.0);
        piece.end /= std::max(end, 1.0);
    }
    return pieces;
}

std::span<const DeviceReach> Scene::reachesOf(Symbol pod) const {
    const auto found = reaches_.find(pod);
    return found == reaches_.end() ? std::span<const DeviceReach>() : found->second;
}

} // namespace numascape::ui::nodeview
