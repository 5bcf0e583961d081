#pragma once

#include "core/model/census.h"
#include "core/planning/scenario.h"
#include "ui/base/document/evicting.h"

#include <memory>
#include <optional>
#include <vector>

namespace numascape::ui {

/// Moving a workload to a pool, or deploying a template there.
struct PoolDrop {
    CensusPtr census;
    Symbol pool;
    std::optional<WorkloadId> workload; ///< If there is none, `model` is deployed.
    Pod model;
    std::int64_t replicas = 0; ///< Of the model.
    bool operator==(const PoolDrop&) const = default;
};

/// Where the replicas would be after such a drop.
struct Landing {
    std::optional<Moment> moment; ///< None if the drop cannot apply, or would change nothing.
    WorkloadId workload;
    std::vector<int> replicasOn;      ///< By NodeIndex.
    Line outlook;                     ///< "17 of 20 would run, 3 would not", or why there is no moment.
    std::optional<Evicting> evicting; ///< What the replicas that are left pending would do after `moment`.
};

/// Any thread may call it.
std::shared_ptr<const Landing> landingOf(const PoolDrop& drop);

} // namespace numascape::ui
