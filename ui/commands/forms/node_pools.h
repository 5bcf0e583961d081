#pragma once

#include "core/planning/step.h"

namespace numascape::ui {

/// The nodes with the same Machine as `like` or, where it has none, those without one that state the same size.
std::vector<NodePtr> poolOf(const Cluster& cluster, const NodeSpec& like);

/// The node on another machine. It keeps its stated resources only if the new hardware can have them.
NodeSpec withMachine(NodeSpec node, const MachinePtr& machine);
/// Its host name label follows.
NodeSpec renamed(NodeSpec node, Symbol name);

/// Gives each of the nodes that has no hardware a fitting machine, marked as assumed. It pins nothing.
step::EditNodes assumeHardware(std::span<const NodePtr> nodes);

/// Whether the node's kubelet gives no pod CPUs of its own.
bool couldPin(const NodeSpec& node);
/// Switches the pool of a node that `couldPin` to the static CPU policy, on assumed hardware where it has none.
/// The last step edits all the nodes that change.
std::vector<Step> pinPool(const Cluster& cluster, Symbol member);

} // namespace numascape::ui
