#pragma once

#include "core/model/disruption_budget.h"
#include "core/model/value.h"

#include <map>

/// Disruption budgets, and the readiness of pods, which only they consult.
namespace numascape::io {

/// `Catalog::readiness`, in a saved scenario.
struct ReadinessObject {
    std::map<Symbol, Readiness> pods;
    bool operator==(const ReadinessObject&) const = default;
};

DisruptionBudget readDisruptionBudget(const Value& object);
ReadinessObject readReadiness(const Value& object);
/// From a pod's `status`. A pod that states no conditions is taken to be ready once it runs.
Readiness readPodReadiness(const Value& status);

Value disruptionBudgetValue(const DisruptionBudget& budget);
Value readinessValue(const ReadinessObject& readiness);

} // namespace numascape::io
