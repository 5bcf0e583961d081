#pragma once

#include "core/agents/katalyst/ledger.h"
#include "core/model/node.h"

/// Explains what the agent did with a pod and its pools, and describes the node's state.
namespace numascape::katalyst {

/// Opens a section on the level and the enhancements, as they were read.
void explainAnnotations(const Setup& setup, const Demand& demand, Trace& trace);
/// Opens a section on the pools that a step resized or moved, if it did.
void explainPoolChanges(const Ledger& before, const Ledger& after, Trace& trace);
/// Gives a verdict to each NUMA node that the hints gave none, from where the pod runs now.
void completeVerdicts(const Ledger& ledger, Symbol podKey, const Admission& admission, Trace& trace);

void describePools(const Ledger& ledger, Trace& trace);
/// The OOM order, and the pods that would be evicted.
void describeRisks(const Ledger& ledger, const Node& node, Trace& trace);

} // namespace numascape::katalyst
