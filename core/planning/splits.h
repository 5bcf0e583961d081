#pragma once

#include "core/model/node.h"

namespace numascape {

/// One way in which an admitted pod is not in one piece.
struct Split {
    enum class Kind {
        Cpus,       ///< A container's CPUs lie on several NUMA nodes.
        Containers, ///< Each container is whole, but they are apart.
        Memory,     ///< Its memory is pinned elsewhere than its CPUs.
        Spill,      ///< Its memory is not pinned, and is more than the NUMA nodes of its CPUs have.
        Devices,    ///< A device is away from its CPUs, or from its other devices.
        Nic,
        Claimed,   ///< Its CPUs are on none of the NUMA nodes of the devices that it claims.
        HalfCores, ///< Another pod holds the other threads of some of its cores.
    };

    Kind kind = Kind::Cpus;
    std::string container;
    CpuSet cpus;  ///< The container's; for HalfCores, those concerned.
    NumaSet home; ///< Of those CPUs.
    NumaSet away; ///< Of the memory, the devices or the NIC.
};

/// The CPUs of the groups of that kind; with a pod, only of those in which it runs.
CpuSet cpusOfGroups(const Occupancy& occupancy, CpuGroup::Kind kind, Symbol pod = {});
/// The CPUs that pods on the node hold exclusively.
CpuSet pinnedCpus(const Occupancy& occupancy);
/// Whether the CPUs that pods hold there are entries in a scheduler's ledger, and not pinned.
bool onlyBooks(const Node& node);
/// The CPUs that a pod's lasting containers hold.
CpuSet heldCpus(std::span<const Grant> grants);

/// The bytes of ordinary memory on those NUMA nodes.
std::int64_t ordinaryMemoryOf(const Topology& topology, const NumaSet& ids);
/// The NUMA nodes on which pods hold CPUs and together request more unpinned memory than there is.
NumaSet numaNodesShortOfMemory(const Node& node);
/// The keys of the pods that are split, or whose unpinned memory is to come from such a NUMA node.
std::vector<Symbol> podsNotWholeOn(const Node& node);

/// `pinned` gives the node's `pinnedCpus`, with or without this pod's; it is called only if the pod holds half a core.
std::vector<Split> findSplits(const Pod& pod, std::span<const Grant> grants, const Topology& topology,
                              const std::function<CpuSet()>& pinned);
/// Adds those of claimed devices, which the above leaves out. Without `holds`, those that the node has for the pod
/// count.
void addClaimSplits(std::vector<Split>& splits, const Pod& pod, std::span<const Grant> grants,
                    std::span<const ClaimHold> holds, const Node& node);
/// All, for a pod that `node` holds. Where the hardware is unknown, only claimed CPUs and devices can be found apart.
std::vector<Split> findSplits(const Pod& pod, std::span<const Grant> grants, const Node& node);
/// The same for a pod that `node` need not hold yet.
std::vector<Split> findSplits(const Pod& pod, const Admission& admission, const Node& node);

/// In two or three words, for a tile.
Phrase briefOf(Split::Kind kind);
Line describe(const Split& split);

} // namespace numascape
