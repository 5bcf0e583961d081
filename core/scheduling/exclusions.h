#pragma once

#include "core/model/cluster.h"

#include <vector>

namespace numascape::scheduling {

/// The nodes that the last choice passed over.
class Exclusions {
public:
    bool contains(NodeIndex node) const { return node < excluded_.size() && excluded_[node]; }
    void clear() { excluded_.clear(); }
    /// Takes those of `Scheduler::Choice::excluded`, and gives the nodes for which that is a change.
    const std::vector<NodeIndex>& follow(const std::vector<bool>* wanted, NodeIndex nodes);

private:
    void take(const std::vector<bool>& wanted);

    std::vector<bool> excluded_; ///< By NodeIndex, or empty.
    std::vector<NodeIndex> changed_;
};

} // namespace numascape::scheduling
