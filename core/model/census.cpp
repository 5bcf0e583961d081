#include "core/model/census.h"

#include "core/model/ranges.h"

#include <algorithm>

namespace numascape {

const std::vector<Workload>& Census::workloads() const {
    std::call_once(workloadsMade_, [this] { workloads_ = workloadsOf(*cluster_); });
    return workloads_;
}

const std::vector<Pool>& Census::pools() const {
    std::call_once(poolsMade_, [this] {
        pools_ = poolsOf(*cluster_);
        poolOfNode_.resize(cluster_->nodes.size());
        for (const Pool& pool : pools_)
            for (const NodeIndex node : pool.nodes)
                poolOfNode_[node] = &pool;
    });
    return pools_;
}

const Pool& Census::poolOf(NodeIndex node) const {
    pools();
    return *poolOfNode_[node];
}

const Workload* Census::findWorkload(const WorkloadId& id) const {
    const auto found = std::ranges::lower_bound(workloads(), id, {}, &Workload::id);
    return found != workloads_.end() && found->id == id ? &*found : nullptr;
}

const Pool* Census::findPool(std::string_view name) const {
    return findBy(pools(), name, &Pool::name);
}

} // namespace numascape
