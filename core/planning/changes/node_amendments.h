#pragma once

#include "core/planning/step.h"

namespace numascape {

/// Does to one spec after another what an AmendNodes says.
class NodeAmender {
public:
    explicit NodeAmender(const step::AmendNodes& step) : step_(step) {}
    NodeSpec amended(NodeSpec node);

private:
    MachinePtr machineFor(const MachinePtr& former);

    const step::AmendNodes& step_;
    std::map<TopologyPtr, MachinePtr> machines_; ///< Other hardware under the step's settings.
};

/// Steps that do to this cluster what the edit does, and say only what differs. Whole specs would bring back an earlier
/// change that has been switched off since. A machine that all of a pool's nodes of one type get is for that pool, and
/// so for the nodes that it has next week. Throws InputError for an unknown node.
std::vector<Step> amendmentsOf(const Cluster& cluster, const step::EditNodes& edit);

/// Compares content, where `==` on the pointers compares identity.
bool sameMachine(const MachinePtr& left, const MachinePtr& right);
/// Whether all but their machines is the same.
bool sameButForMachine(NodeSpec left, const NodeSpec& right);

} // namespace numascape
