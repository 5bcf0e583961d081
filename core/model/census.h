#pragma once

#include "core/model/pool.h"
#include "core/model/workload.h"

#include <memory>
#include <mutex>
#include <string_view>

namespace numascape {

/// The workloads and pools of one state of a cluster. Each list is made when it is first asked for, on any thread.
class Census {
public:
    explicit Census(ClusterPtr state) : cluster_(std::move(state)) {}

    const ClusterPtr& cluster() const { return cluster_; }
    const std::vector<Workload>& workloads() const;
    const std::vector<Pool>& pools() const;
    const Pool& poolOf(NodeIndex node) const;
    /// These two give null if there is none.
    const Workload* findWorkload(const WorkloadId& id) const;
    const Pool* findPool(std::string_view name) const;

private:
    ClusterPtr cluster_;
    mutable std::once_flag workloadsMade_;
    mutable std::vector<Workload> workloads_;
    mutable std::once_flag poolsMade_;
    mutable std::vector<Pool> pools_;
    mutable std::vector<const Pool*> poolOfNode_;
};

using CensusPtr = std::shared_ptr<const Census>;

} // namespace numascape
