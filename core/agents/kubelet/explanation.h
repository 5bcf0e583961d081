#pragma once

#include "core/agents/kubelet/merge.h"
#include "core/agents/kubelet/state.h"

namespace numascape::kubelet {

/// Explains one admission. The Admitter reports each event to it, and it keeps the cause of a refusal and, if there is
/// a trace, writes every step there.
class Explainer {
public:
    Explainer(const Setup& setup, const Pod& pod, Trace* trace) : setup_(setup), pod_(pod), trace_(trace) {}

    /// Later events are about the container that the last of `holdings` belongs to. Until the first call they are about
    /// the whole pod.
    void beginContainer(const Holdings& holdings);
    void merged(std::span<const HintList> lists, const std::optional<TopologyHint>& result);
    void allocatedDevices(Symbol name, const DeviceSet& given, const DeviceSet& reusable, Mask aligned);
    /// Opens the section on a container's CPUs. Returns the trace, which may be null, for the steps that pick them.
    Trace* beginCpus(std::int64_t count, Mask aligned, const CpuSet& near, const CpuSet& reusable);
    void cpusSpill(std::int64_t rest, const CpuSet& elsewhere);
    /// Call it before the memory is booked, since it shows what was free.
    void allocatedMemory(const MemoryLedger& ledger, const Resources& needs, Mask nodes, Mask aligned);

    /// Each of these ends the admission, and sets the cause.
    void tooFew(Symbol name, std::int64_t need, int free);
    void notWholeCores(std::int64_t count, const CpuSet& sharedCpus);
    void noMemory(const MemoryLedger& ledger, const Resources& needs, std::span<const Block> reusable, Mask aligned);
    void endWith(Phrase why, Spot spot = {});
    const Phrase& cause() const { return cause_; }

    /// Says which containers run in the shared pool, and gives a verdict to each NUMA node that has none yet.
    void conclude(const Holdings& holdings, const CpuSet& sharedCpus, bool admitted);

private:
    /// The container's name, or the pod's if it has no other or is judged as a whole.
    Phrase subject() const;
    Phrase nameAt(std::size_t index) const;
    void step(Phrase text, Tone tone, Spot spot);
    void explainSharedPool(const Holdings& holdings, const CpuSet& sharedCpus);
    Phrase explainShared(const Container& container) const;

    const Setup& setup_;
    const Pod& pod_;
    Trace* trace_;
    const Holdings* holdings_ = nullptr;
    bool stepsOpen_ = false;
    bool preferredExplained_ = false;
    Mask aligned_ = 0; ///< The NUMA nodes that the last merge of hints chose.
    Phrase cause_;
};

} // namespace numascape::kubelet
