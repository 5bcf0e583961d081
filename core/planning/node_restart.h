#pragma once

#include "core/agents/node_changes.h"
#include "core/model/cluster.h"

namespace numascape {

struct RestartedNode {
    NodePtr node;
    std::vector<Pod> refused; ///< They ran there before, and are now on no node.
};

/// Whether `after` tells what was only assumed of the same real machine, and so is no change to it.
bool isBetterKnown(const MachinePtr& before, const MachinePtr& after);

/// The node under another spec, as `step::EditNodes` describes it. Throws InputError if its agent would not start.
RestartedNode restartNode(const Node& before, const NodeSpec& spec, const Catalog& catalog, NodeStarter& starter);

} // namespace numascape
