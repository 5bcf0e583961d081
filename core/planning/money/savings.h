#pragma once

#include "core/planning/money/plan.h"
#include "core/planning/sizing/promises.h"

#include <cstdint>
#include <optional>

/// How can we pay less? Right-sizes the workloads that free most, and then removes the nodes that are not needed.
namespace numascape {

struct SavingsQuery {
    std::int64_t workloads = 10; ///< How many are right-sized, if any use is known.
    Promises promises;           ///< What must still hold on the nodes that stay.
};

struct SavingsAnswer {
    SavingsQuery query;
    std::vector<Moment> changes; ///< One for each workload, and then one for all the nodes.
    bool limitedByUse = false;
    PlanAnswer plan;
    std::optional<double> savedWithoutResizing; ///< By removing nodes alone; only if some workload is resized.
};

/// Asks about the state at the cursor.
SavingsAnswer findSavings(const Scenario& scenario, const SavingsQuery& query, Progress& progress);
Report reportOf(const SavingsAnswer& answer);

} // namespace numascape
