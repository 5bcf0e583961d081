#pragma once

#include "core/model/use.h"
#include "core/planning/scenario.h"

/// Measured use is no change: every state of a scenario has the same.
namespace numascape {

using MeasuredUsePtr = std::shared_ptr<const MeasuredUse>;

ClusterPtr withUse(const ClusterPtr& cluster, const MeasuredUsePtr& use);
Scenario withUse(Scenario scenario, const MeasuredUsePtr& use);

/// `added` takes the place of `known`. Where they are parts of one measurement, as two namespaces or CPU and memory
/// are, `known` fills in what `added` lacks. Either may be null, here and below.
MeasuredUsePtr withAddedUse(const MeasuredUsePtr& known, const MeasuredUsePtr& added);
/// The use of a new baseline: its own, unless it has none, or only a snapshot where there was a history.
MeasuredUsePtr useAfterRefresh(const MeasuredUsePtr& known, const Cluster& fresh);

/// For a table's cell, which is empty if it is unknown.
Phrase amountUsed(const UseTotal& total, Symbol resourceName);
/// "one snapshot", or "7 days up to 2026-10-05".
Phrase sourceOf(const MeasuredUse& use);
/// A sentence on where the figures come from, and one on the pods that have none of their own, if there are any.
std::vector<Phrase> explainUse(const MeasuredUse& use, const UseTotal& total);

} // namespace numascape
