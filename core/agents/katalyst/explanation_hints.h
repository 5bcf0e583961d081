#pragma once

#include "core/agents/katalyst/merge.h"
#include "core/model/agent.h"

/// A container's hints and their merge, in words.
namespace numascape::katalyst {

/// Adds the need against what is free, the table of hints and the NUMA verdicts. Nothing if any NUMA node would do.
void explainHints(const Ledger& ledger, const Demand& demand, const Request& request, std::span<const HintList> lists,
                  const std::optional<Merged>& merged, Trace& trace);

/// The refusal that follows a failed merge.
Admission explainNoFit(const Ledger& ledger, const Demand& demand, const Request& request,
                       std::span<const HintList> lists, Trace* trace);

/// Says with figures why the merge failed. It reads the lists' `rule`.
Phrase explainFailedMerge(const Setup& setup, const std::string& container, std::span<const HintList> lists);

} // namespace numascape::katalyst
