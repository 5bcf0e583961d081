#pragma once

#include "core/model/node.h"

/// Every way in which one node changes. Each gives a new node, and keeps its books and its agent in step.
namespace numascape {

/// Starts one agent for each Machine and kubelet version, however many nodes share them.
class NodeStarter {
public:
    /// An empty node. Throws InputError if its agent would not start.
    Node start(std::shared_ptr<const NodeSpec> spec);

private:
    std::map<std::pair<MachinePtr, KubernetesVersion>, std::pair<AgentPtr, Resources>> started_;
};

struct NodeChange {
    NodePtr node; ///< After a refusal: without the pod, but with the agent's side effects.
    Admission admission;
};

NodeChange admitPod(const Node& node, const Pod& pod, Trace* trace = nullptr);
/// `pod` is a resident with changed annotations. Throws InputError if the agent cannot follow.
NodeChange updatePod(const Node& node, const Pod& pod, Trace* trace = nullptr);
NodePtr releasePods(const Node& node, std::span<const Pod> pods);
inline NodePtr releasePod(const Node& node, const Pod& pod) {
    return releasePods(node, {&pod, 1});
}
/// Admits the pods in order until one is refused. Gives how many were admitted, and that refusal.
std::pair<std::size_t, Admission> admitPods(Node& node, std::span<const Pod> pods);
/// Replays pods that the input says are running, in order. One that the agent refuses stays, as `Unknown`.
void adoptPods(Node& node, std::span<const Pod> pods);

/// A node that has just started, with the pods of `former`. Its agent takes over what they hold.
NodePtr withHoldingsOf(const Node& former, Node fresh);

} // namespace numascape
