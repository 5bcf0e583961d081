#pragma once

#include "core/model/cluster.h"

/// Whether what is unknown about a node could change what happens to a pod there.
namespace numascape {

/// Whether some node agent, under some settings, would judge the pod by more than its totals.
bool pinningCouldMatter(const PodSpec& spec);
bool requestsDevices(const PodSpec& spec);
/// Whether the node runs Windows, and nothing says that the pod's images are made for that. No scheduler looks.
bool mayNotRunOn(const PodSpec& spec, const NodeSpec& node);
/// What an empty node like this one gives to a plain Guaranteed pod that asks for one core. It needs hardware.
Grant grantToGuaranteedPod(const Node& node);

/// Each is true only if it could change the node's answer.
struct NumaUnknowns {
    bool hardware = false;
    bool guessedHardware = false;
    bool settings = false;
    bool devicePlaces = false;
    bool holdings = false;

    /// Whether nothing can be said about alignment, as against something that rests on an assumption.
    bool leaveNumaUnchecked() const { return hardware || devicePlaces; }
};

/// Whether only a replay says on which NUMA nodes the pinned pods of a real node are.
bool holdingsAreInferred(const Node& node);
NumaUnknowns unknownsOf(const Pod& pod, const Node& node, const Admission& admission);

/// The input's record of a refusal of the pod with that key; null if there is none.
const RefusedPod* findRefusal(const Catalog& catalog, Symbol podKey);
/// The refusal that the input records for this pod on this node, if it rests on hardware or settings that are unknown
/// or assumed. It then outweighs an agent that admits the pod.
std::optional<Admission> witnessedRefusal(const RefusedPod* record, const Pod& pod, const Node& node);
/// For a pod with such a record, the same on every node that refused it or one of its replicas.
std::map<NodeIndex, Admission> witnessedRefusalsOf(const Pod& pod, const Cluster& cluster);

} // namespace numascape
