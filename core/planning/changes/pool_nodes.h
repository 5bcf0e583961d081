#pragma once

#include "core/model/pool.h"
#include "core/planning/step.h"

#include <set>

/// Which nodes a pool gives up or gains, and what they are like under another type.
namespace numascape {

/// The largest share of any resource that its pods request.
double fullnessOf(const Node& node);
/// Whether it ran in the input, and nothing would make it again.
bool isLostWithNode(const Resident& resident);
/// Cordoned nodes first, then the emptiest of the zone that has the most.
std::vector<NodeIndex> orderOfGivingUp(const Cluster& cluster, std::span<const NodeIndex> members);
/// The first so many of those. Nodes that a disruption budget or such a pod holds come after the others, and those with
/// local volumes last.
std::set<NodeIndex> nodesToGiveUp(const Cluster& cluster, const Pool& pool, std::int64_t count);
/// So many more like its own, under unused names, each in the zone that has the fewest.
std::vector<NodeSpec> furtherNodes(const Cluster& cluster, const Pool& pool, std::int64_t count);

/// Gives nodes the hardware of a type. They keep their labels, taints, settings, reservations, disks and hugepages.
class Retyper {
public:
    /// Without a type it changes nothing. Throws InputError for a type of which nothing is known.
    Retyper(const Cluster& cluster, std::optional<step::NodeType> type);

    bool changes(const NodeSpec& node) const { return type_ && type_->name != typeOf(node); }
    NodeSpec retyped(NodeSpec node);

private:
    MachinePtr machineFor(const NodeSpec& node, const Resources& offered);

    std::optional<step::NodeType> type_;
    Resources hardware_;                        ///< The type's CPUs, memory and devices.
    bool comesDivided_ = false;                 ///< They are those of a real node whose GPUs are sliced or partitioned,
    Symbol gpuCount_;                           ///< and this is its label of whole ones.
    NodeSlices slices_;                         ///< Only a real node of the type tells what its drivers publish.
    std::map<MachinePtr, MachinePtr> machines_; ///< By the machine that a node had.
};

} // namespace numascape
