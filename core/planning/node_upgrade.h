#pragma once

#include "core/agents/node_changes.h"

#include <map>

namespace numascape {

struct UpgradedNode {
    NodePtr node;
    std::vector<Pod> refused; ///< They ran there before, and are now on no node.
    /// By key: the new answer for each pod that the versions treat differently, refused or not.
    std::map<Symbol, Admission> changed;
};

/// `wanted` is `before` with another kubelet version, with its pods stored by another API server, or both. The pods are
/// admitted again, in order of arrival, under the old versions and under the new. If those two agree, every pod keeps
/// what it holds, since any other difference would come from the replay. Throws InputError if the agent would not
/// start.
UpgradedNode upgradeNode(const Node& before, const Node& wanted, NodeStarter& starter);

/// Whether they refuse for the same reason, or give the pod the same for as long as it runs.
bool sameOutcome(const Admission& left, const Admission& right);

} // namespace numascape
