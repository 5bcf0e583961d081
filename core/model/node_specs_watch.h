#pragma once

#include "core/model/cluster.h"

#include <algorithm>
#include <utility>

namespace numascape {

/// Tells when what was worked out from the nodes' specs is stale. It reads only the nodes that have changed.
class NodeSpecsWatch {
public:
    /// Whether any spec may differ from those of the cluster that it was last given.
    bool changedIn(const ClusterPtr& cluster) {
        const ClusterPtr last = std::exchange(last_, cluster).lock();
        return !last || !std::ranges::equal(last->nodes, cluster->nodes, [](const NodePtr& left, const NodePtr& right) {
            return left == right || left->spec == right->spec;
        });
    }

private:
    std::weak_ptr<const Cluster> last_;
};

} // namespace numascape
