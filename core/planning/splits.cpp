#include "core/planning/splits.h"

#include "core/model/ranges.h"
#include "core/planning/devices/claim_alignment.h"

#include <algorithm>

namespace numascape {

namespace {

NumaSet numaNodesOfDevices(const Pod& pod, const Grant& grant, const Topology& topology) {
    NumaSet found;
    if (grant.devices.empty())
        return found;
    for (const Device& device : topology.devices)
        if (device.numaNode && pod.spec->request.contains(device.resource) &&
            std::ranges::binary_search(grant.devices, device.id))
            found.insert(*device.numaNode);
    return found;
}

NumaSet numaNodeOfNic(const Grant& grant, const Topology& topology) {
    const auto nic = std::ranges::find(topology.nics, grant.nic, &Nic::name);
    return nic != topology.nics.end() && nic->numaNode ? NumaSet{*nic->numaNode} : NumaSet{};
}

/// The other threads of the cores that `cpus` lie on.
CpuSet siblingsOf(const CpuSet& cpus, const Topology& topology) {
    CpuSet cores;
    for (const int cpu : cpus)
        if (const int core = topology.places[cpu].core; core >= 0)
            cores |= topology.cores[core];
    return cores - cpus;
}

std::int64_t unpinnedMemoryOf(const Pod& pod, const Grant& grant) {
    if (!grant.memoryNodes.empty())
        return 0;
    for (const std::vector<Container>* containers : {&pod.spec->containers, &pod.spec->initContainers})
        if (const Container* found = findBy(*containers, grant.container, &Container::name))
            return found->requests.get(resource::memory).units();
    return 0;
}

std::vector<Split> allSplitsOf(const Pod& pod, std::span<const Grant> grants, std::span<const ClaimHold> holds,
                               const Node& node) {
    std::vector<Split> splits;
    if (node.topology())
        splits = findSplits(pod, grants, *node.topology(), [&] { return pinnedCpus(node.agent->occupancy(node)); });
    addClaimSplits(splits, pod, grants, holds, node);
    return splits;
}

} // namespace

std::int64_t ordinaryMemoryOf(const Topology& topology, const NumaSet& ids) {
    std::int64_t bytes = 0;
    for (const NumaNode& numa : topology.numaNodes)
        bytes += ids.contains(numa.id) ? numa.memory - numa.hugepageBytes() : 0;
    return bytes;
}

NumaSet numaNodesShortOfMemory(const Node& node) {
    const Topology* topology = node.topology();
    NumaSet found;
    if (!topology || topology->numaNodes.size() < 2)
        return found;
    std::map<int, std::int64_t> wanted;
    for (const Resident& resident : node.residents) {
        for (const Grant& grant : node.agent->grantsOf(resident.pod)) {
            const NumaSet home = grant.transient ? NumaSet() : topology->numaNodesOf(grant.cpus);
            for (const int id : home)
                wanted[id] = saturatingAdd(wanted[id], unpinnedMemoryOf(resident.pod, grant) / home.size());
        }
    }
    for (const auto& [id, bytes] : wanted)
        if (bytes > ordinaryMemoryOf(*topology, {id}))
            found.insert(id);
    return found;
}

std::vector<Symbol> podsNotWholeOn(const Node& node) {
    std::vector<Symbol> keys;
    if (!node.topology())
        return keys;
    const NumaSet full = numaNodesShortOfMemory(node);
    for (const Resident& resident : node.residents) {
        const std::vector<Grant> grants = node.agent->grantsOf(resident.pod);
        const auto spills = [&](const Grant& grant) {
            return !grant.transient && unpinnedMemoryOf(resident.pod, grant) > 0 &&
                   full.intersects(node.topology()->numaNodesOf(grant.cpus));
        };
        if ((!full.empty() && std::ranges::any_of(grants, spills)) || !findSplits(resident.pod, grants, node).empty())
            keys.push_back(resident.pod.key);
    }
    return keys;
}

CpuSet cpusOfGroups(const Occupancy& occupancy, CpuGroup::Kind kind, Symbol pod) {
    CpuSet cpus;
    for (const CpuGroup& group : occupancy.groups)
        if (group.kind == kind && (pod.empty() || std::ranges::find(group.pods, pod) != group.pods.end()))
            cpus |= group.cpus;
    return cpus;
}

CpuSet pinnedCpus(const Occupancy& occupancy) {
    return cpusOfGroups(occupancy, CpuGroup::Kind::Exclusive);
}

bool onlyBooks(const Node& node) {
    return std::ranges::count(node.agent->occupancy(node).groups, CpuGroup::Kind::Booked, &CpuGroup::kind) > 0;
}

CpuSet heldCpus(std::span<const Grant> grants) {
    CpuSet held;
    for (const Grant& grant : grants)
        if (!grant.transient)
            held |= grant.cpus;
    return held;
}

std::vector<Split> findSplits(const Pod& pod, std::span<const Grant> grants, const Topology& topology,
                              const std::function<CpuSet()>& pinned) {
    std::vector<Split> splits;
    NumaSet homes;
    bool eachIsWhole = true;
    for (const Grant& grant : grants) {
        if (grant.transient || (grant.cpus.empty() && grant.devices.empty()))
            continue;
        const NumaSet home = topology.numaNodesOf(grant.cpus);
        const auto add = [&](Split::Kind kind, const NumaSet& away) {
            splits.push_back({kind, grant.container, grant.cpus, home, away});
        };
        homes |= home;
        if (home.size() > 1) {
            add(Split::Kind::Cpus, {});
            eachIsWhole = false;
        }
        if (!home.empty() && !home.contains(grant.memoryNodes))
            add(Split::Kind::Memory, grant.memoryNodes);
        if (!home.empty() && topology.numaNodes.size() > static_cast<std::size_t>(home.size()) &&
            unpinnedMemoryOf(pod, grant) > ordinaryMemoryOf(topology, home))
            add(Split::Kind::Spill, topology.numaIds() - home);
        const NumaSet devices = numaNodesOfDevices(pod, grant, topology);
        if (home.empty() ? devices.size() > 1 : !home.contains(devices))
            add(Split::Kind::Devices, devices);
        if (const NumaSet nic = numaNodeOfNic(grant, topology); !home.empty() && !home.contains(nic))
            add(Split::Kind::Nic, nic);
    }

    const CpuSet held = heldCpus(grants);
    if (eachIsWhole && homes.size() > 1)
        splits.push_back({.kind = Split::Kind::Containers, .cpus = held, .home = homes});
    if (const CpuSet siblings = siblingsOf(held, topology); !siblings.empty())
        if (const CpuSet taken = siblings & pinned(); !taken.empty())
            splits.push_back({.kind = Split::Kind::HalfCores, .cpus = siblingsOf(taken, topology) & held});
    return splits;
}

void addClaimSplits(std::vector<Split>& splits, const Pod& pod, std::span<const Grant> grants,
                    std::span<const ClaimHold> holds, const Node& node) {
    // A shared core matters least, so it stays last.
    for (const ClaimAlignment& each : claimAlignmentsOf(pod, grants, holds, node))
        if (each.isFar())
            splits.insert(std::ranges::find(splits, Split::Kind::HalfCores, &Split::kind),
                          {Split::Kind::Claimed, each.container, each.cpus, each.home, each.devices});
}

std::vector<Split> findSplits(const Pod& pod, std::span<const Grant> grants, const Node& node) {
    return allSplitsOf(pod, grants, {}, node);
}

std::vector<Split> findSplits(const Pod& pod, const Admission& admission, const Node& node) {
    return allSplitsOf(pod, admission.grants, admission.claims, node);
}

Phrase briefOf(Split::Kind kind) {
    switch (kind) {
    case Split::Kind::Cpus:
        return phrase("splits", "CPUs split");
    case Split::Kind::Containers:
        return phrase("splits", "containers apart");
    case Split::Kind::Memory:
    case Split::Kind::Spill:
        return phrase("splits", "remote memory");
    case Split::Kind::Devices:
    case Split::Kind::Claimed:
        return phrase("splits", "remote device");
    case Split::Kind::Nic:
        return phrase("splits", "remote NIC");
    case Split::Kind::HalfCores:
        break;
    }
    return phrase("splits", "shared core");
}

Line describe(const Split& split) {
    Phrase text;
    switch (split.kind) {
    case Split::Kind::Cpus:
        text = phrase("splits", "The CPUs of container %1 lie on NUMA nodes %2, so part of its memory is always far.")
                   .with(split.container, split.home);
        break;
    case Split::Kind::Containers:
        text = phrase("splits", "Its containers run on different NUMA nodes: %1.").with(split.home);
        break;
    case Split::Kind::Memory:
        text = phrase("splits", "Container %1 has its CPUs on NUMA %2, but its memory on NUMA %3.")
                   .with(split.container, split.home, split.away);
        break;
    case Split::Kind::Spill:
        text = phrase("splits", "Container %1 requests more memory than NUMA %2 has, so part of it will be far from "
                                "its CPUs.")
                   .with(split.container, split.home);
        break;
    case Split::Kind::Devices:
        text = split.home.empty()
                   ? phrase("splits", "The devices of container %1 lie on NUMA nodes %2.")
                         .with(split.container, split.away)
                   : phrase("splits", "Container %1 has its CPUs on NUMA %2, but its devices on NUMA %3.")
                         .with(split.container, split.home, split.away);
        break;
    case Split::Kind::Nic:
        text = phrase("splits", "Container %1 has its CPUs on NUMA %2, but its NIC on NUMA %3.")
                   .with(split.container, split.home, split.away);
        break;
    case Split::Kind::Claimed:
        text = (split.cpus.empty()
                    ? phrase("splits",
                             "Container %1 has its claimed CPUs on NUMA %2, but its other devices on NUMA %3. No "
                             "constraint keeps them together.")
                    : phrase("splits", "Container %1 has its CPUs on NUMA %2, but its claimed devices on NUMA %3. CPUs "
                                       "are pinned without regard to claims."))
                   .with(split.container, split.home, split.away);
        break;
    case Split::Kind::HalfCores:
        text =
            phrase("splits", "{CPU|CPUs} %1 {shares a core|share cores} with another pod.", nullptr, split.cpus.size())
                .with(split.cpus);
        break;
    }
    return {std::move(text), Tone::Warning, {split.cpus, split.home | split.away}};
}

} // namespace numascape
