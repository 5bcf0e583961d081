#pragma once

#include "core/agents/katalyst/pod_rules.h"
#include "core/model/cluster.h"

#include <optional>

/// What Katalyst would make of measured use. It is only shown: verdicts go by the Machine's `reclaimable`.
namespace numascape::katalyst {

/// What is allocatable, less what dedicated pods request and what the other pods but reclaimed ones use. A pod of
/// unknown use counts with its request. Nothing if no pod of the node has figures.
std::optional<Resources> reclaimableByUse(const Node& node, const Catalog& catalog);

/// These two are `Agent::describeUse` and `Agent::reportUse`.
void describeMeasured(const Node& node, const Catalog& catalog, const Config& config, Trace& trace);
void reportMeasured(const Node& node, const Catalog& catalog, const Config& config, Value& report);

} // namespace numascape::katalyst
