#pragma once

#include "core/agents/kubelet/merge.h"
#include "core/agents/kubelet/setup.h"
#include "core/model/trace.h"

/// One merge of hints, laid out for a trace. `chosen` is 0 after a refusal.
namespace numascape::kubelet {

/// A row for the chosen mask and for a few others: each manager's hint for it, and the merged result.
Table hintTable(std::span<const HintList> lists, Mask chosen, const Setup& setup);

/// How many masks there are and, on a machine small enough to count them, how many suit every list.
Phrase hintCounts(std::span<const HintList> lists, const NumaLayout& numa);

/// A table of the amount needed of each resource, and of what each NUMA node has free.
Table supplyTable(std::span<const HintList> lists, Mask chosen, const NumaLayout& numa);

/// Why a NUMA node is not among the chosen.
Line explainPassedOver(int position, const Phrase& who, std::span<const HintList> lists, Mask chosen,
                       const Setup& setup);

} // namespace numascape::kubelet
