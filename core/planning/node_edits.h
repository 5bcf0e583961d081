#pragma once

#include "core/model/node.h"

namespace numascape {

inline const Symbol cordonTaint{"node.kubernetes.io/unschedulable"};

/// The taints of a node that keep a pod away, its cordon apart.
std::vector<Taint> untoleratedTaints(const PodSpec& pod, const NodeSpec& node);
bool isCordonedFor(const PodSpec& pod, const NodeSpec& node);
/// Whether the pod's selectors and tolerations allow the node, whatever runs there.
bool isOpenTo(const PodSpec& pod, const NodeSpec& node);

/// How much more a node gives under another Machine and kubelet version; it may be less.
/// Throws InputError if either would not start.
Resources allocatableGain(const NodeSpec& before, const Machine& after, KubernetesVersion version);
/// The node under another Machine. A stated allocatable changes by `gain`, as the restarted node would report it.
NodeSpec withMachine(NodeSpec node, MachinePtr machine, const Resources& gain);

} // namespace numascape
