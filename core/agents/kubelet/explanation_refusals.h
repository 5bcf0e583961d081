#pragma once

#include "core/agents/kubelet/state.h"

/// Why the managers refused, in sentences for someone who is new to NUMA. `who` names the container or the pod.
namespace numascape::kubelet {

/// Why no mask is preferred in every list. `holdings` are those of the pod's containers so far.
Phrase explainNotAligned(const Phrase& who, std::span<const HintList> lists, const Setup& setup, const PodSpec& pod,
                         const Holdings& holdings);

/// Why the Memory Manager found no NUMA nodes, starting from the `aligned` ones.
Phrase explainNoMemory(const Phrase& who, const HintList& hints, Mask aligned, const MemoryLedger& ledger,
                       const NumaLayout& numa);

Phrase explainNotWholeCores(const Phrase& who, std::int64_t count, const CpuSet& sharedCpus, const Setup& setup);

Phrase explainTooFew(const Phrase& who, Symbol name, std::int64_t need, std::int64_t free);

} // namespace numascape::kubelet
