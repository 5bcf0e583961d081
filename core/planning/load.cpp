#include "core/planning/load.h"

#include "core/model/claimed_gpus.h"
#include "core/model/ranges.h"
#include "core/planning/splits.h"

#include <cmath>
#include <numeric>

namespace numascape {
namespace {

/// An amount for each NUMA node, in the topology's order.
using ByNumaNode = std::vector<std::int64_t>;

std::int64_t totalOver(const ByNumaNode& amounts) {
    return std::accumulate(amounts.begin(), amounts.end(), std::int64_t{0}, saturatingAdd);
}

/// In proportion to the weights, or evenly where all are 0. The parts add up to `amount`.
ByNumaNode apportioned(std::int64_t amount, ByNumaNode weights) {
    if (totalOver(weights) == 0)
        std::ranges::fill(weights, 1);
    std::int64_t weightLeft = totalOver(weights);
    for (std::int64_t& entry : weights) {
        const std::int64_t weight = entry;
        const bool isLast = weight >= weightLeft;
        const double exact =
            isLast ? 0 : static_cast<double>(amount) * static_cast<double>(weight) / static_cast<double>(weightLeft);
        entry = isLast || exact >= static_cast<double>(amount) ? amount : std::llround(exact);
        amount -= entry;
        weightLeft -= weight;
    }
    return weights;
}

bool countsFor(const Pod& pod, Symbol namespaceName) {
    return namespaceName.empty() || pod.spec->namespaceName == namespaceName;
}

/// Where one resource lies on a node.
class Whereabouts {
public:
    Whereabouts(const Node& node, const Occupancy& occupancy, Symbol resourceName)
        : numaNodes_(node.topology()->numaNodes), occupancy_(occupancy), resource_(resourceName),
          isCpu_(resourceName == resource::cpu || resourceName == resource::reclaimedMillicpu),
          reserved_(cpusOfGroups(occupancy, CpuGroup::Kind::Reserved)) {
        usable_ = isCpu_ ? millicoresIn(node.topology()->cpus - reserved_) : unreservedMemory();
        room_ = usable_;
        for (const Resident& resident : node.residents) {
            const ByNumaNode held = heldBy(resident.pod.key);
            for (std::size_t at = 0; at < room_.size(); ++at)
                room_[at] = std::max<std::int64_t>(0, room_[at] - held[at]);
        }
    }

    /// What the system's reservations leave.
    const ByNumaNode& usable() const { return usable_; }

    ByNumaNode heldBy(Symbol pod) const {
        if (isCpu_)
            return millicoresIn(cpusOfGroups(occupancy_, CpuGroup::Kind::Exclusive, pod) |
                                cpusOfGroups(occupancy_, CpuGroup::Kind::Booked, pod));
        ByNumaNode bytes(numaNodes_.size());
        for (const MemoryShare& share : occupancy_.memory)
            for (std::size_t at = 0; at < bytes.size(); ++at)
                if (share.pod == pod && share.type == resource_ && share.numaNode == numaNodes_[at].id)
                    bytes[at] = saturatingAdd(bytes[at], share.bytes);
        return bytes;
    }

    /// The weights by which a pod's unpinned request is spread.
    ByNumaNode roomFor(Symbol pod) const {
        ByNumaNode own =
            isCpu_ ? millicoresIn(cpusOfGroups(occupancy_, CpuGroup::Kind::Pool, pod) - reserved_) : memoryRoomFor(pod);
        if (totalOver(own) > 0)
            return own;
        return totalOver(room_) > 0 ? room_ : usable_;
    }

private:
    ByNumaNode millicoresIn(const CpuSet& cpus) const {
        return mapped(numaNodes_, [&](const NumaNode& numa) { return numa.cpus.countIn(cpus) * std::int64_t{1000}; });
    }

    ByNumaNode unreservedMemory() const {
        ByNumaNode bytes = heldBy(Symbol());
        for (std::size_t at = 0; at < bytes.size(); ++at) {
            const NumaNode& numa = numaNodes_[at];
            std::int64_t installed = resource_ == resource::memory ? numa.memory - numa.hugepageBytes() : 0;
            for (const auto& [pageBytes, pages] : numa.hugepages)
                if (resource::hugepages(pageBytes) == resource_)
                    installed = pageBytes * pages;
            bytes[at] = std::max<std::int64_t>(0, installed - bytes[at]);
        }
        return bytes;
    }

    /// The room on the NUMA nodes where the pod has a share, be it of no bytes: its agent keeps it to those.
    ByNumaNode memoryRoomFor(Symbol pod) const {
        NumaSet allowed;
        for (const MemoryShare& share : occupancy_.memory)
            if (share.pod == pod)
                allowed.insert(share.numaNode);
        ByNumaNode room = room_;
        for (std::size_t at = 0; at < room.size(); ++at)
            if (!allowed.contains(numaNodes_[at].id))
                room[at] = 0;
        return room;
    }

    const std::vector<NumaNode>& numaNodes_;
    const Occupancy& occupancy_;
    Symbol resource_;
    bool isCpu_;
    CpuSet reserved_;
    ByNumaNode usable_;
    ByNumaNode room_; ///< Usable, and held by no pod.
};

} // namespace

Percent requestedShare(std::int64_t requested, std::int64_t allocatable) {
    if (allocatable <= 0)
        return {};
    return {std::floor(static_cast<double>(requested) * 100 / static_cast<double>(allocatable)) / 100};
}

Load& Load::operator+=(const Load& more) {
    requested = saturatingAdd(requested, more.requested);
    allocatable = saturatingAdd(allocatable, more.allocatable);
    return *this;
}

Load loadOf(const Node& node, Symbol resourceName, Symbol namespaceName) {
    // No pod requests a slot, but each takes one.
    const bool slots = resourceName == resource::pods;
    if (namespaceName.empty())
        return {slots ? std::ssize(node.residents) : node.requested.get(resourceName),
                node.allocatable.get(resourceName)};
    Load load{.allocatable = node.allocatable.get(resourceName)};
    for (const Resident& resident : node.residents)
        if (countsFor(resident.pod, namespaceName))
            load +=
                {.requested = slots                                   ? 1
                              : resourceName == resource::claimedGpus ? claimedGpusOf(resident.pod.key, node)
                                                                      : resident.pod.spec->request.get(resourceName)};
    return load;
}

std::vector<NumaLoad> numaLoadsOf(const Node& node, const Occupancy& occupancy, Symbol resourceName,
                                  Symbol namespaceName) {
    if (!node.topology())
        return {};
    const Whereabouts where(node, occupancy, resourceName);
    std::vector<NumaLoad> loads;
    for (const std::int64_t part : apportioned(node.allocatable.get(resourceName), where.usable()))
        loads.push_back({.numaNode = node.topology()->numaNodes[loads.size()].id, .load = {.allocatable = part}});

    const auto add = [&loads](const Pod& pod, const ByNumaNode& amounts, bool pinned) {
        for (std::size_t at = 0; at < loads.size(); ++at) {
            if (amounts[at] == 0)
                continue;
            NumaLoad& numa = loads[at];
            numa.load += {.requested = amounts[at]};
            numa.pinned = saturatingAdd(numa.pinned, pinned ? amounts[at] : 0);
            numa.parts.push_back({pod.key, pod.spec->podClass, amounts[at], pinned});
        }
    };
    for (const Resident& resident : node.residents) {
        const Pod& pod = resident.pod;
        const std::int64_t request = pod.spec->request.get(resourceName);
        if (request <= 0 || !countsFor(pod, namespaceName))
            continue;
        // A pod may hold more than it requests, as one does that has a NUMA node to itself.
        const ByNumaNode held = where.heldBy(pod.key);
        const std::int64_t pinned = std::min(request, totalOver(held));
        if (pinned > 0)
            add(pod, apportioned(pinned, held), true);
        if (pinned < request)
            add(pod, apportioned(request - pinned, where.roomFor(pod.key)), false);
    }
    return loads;
}

std::optional<CpuSet> cpusFreeToPin(const Node& node, const Occupancy& occupancy) {
    const auto isThePlainPool = [](const CpuGroup& group) {
        return group.kind == CpuGroup::Kind::Pool && group.name.empty();
    };
    if (!node.topology() || std::ranges::all_of(occupancy.groups, isThePlainPool))
        return std::nullopt;
    CpuSet free = node.topology()->cpus;
    for (const CpuGroup& group : occupancy.groups)
        if (group.kind != CpuGroup::Kind::Pool && group.kind != CpuGroup::Kind::Idle)
            free -= group.cpus;
    return free;
}

} // namespace numascape
