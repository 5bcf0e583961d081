#pragma once

#include "core/agents/kubelet/merge.h"
#include "core/agents/kubelet/state.h"

namespace numascape::kubelet {

/// Turns what happens in one admission into words: the cause of a refusal and, if there is a trace, every step.
class Narrator {
public:
    Narrator(const Setup& setup, const Pod& pod, Trace* trace) : setup_(setup), pod_(pod), trace_(trace) {}

    /// What follows is about the container of the last of the `holdings`. Before the first call, about the whole pod.
    void turnTo(const Holdings& holdings);
    void merged(std::span<const HintList> lists, const std::optional<Alignment>& result);
    void gaveDevices(Symbol name, const DeviceSet& given, const DeviceSet& reusable, Mask aligned);
    /// Gives the trace for the take's own steps, or null.
    Trace* beginCpus(std::int64_t count, Mask aligned, const CpuSet& near, const CpuSet& reusable);
    void cpusSpill(std::int64_t rest, const CpuSet& elsewhere);
    /// Before the memory is booked.
    void gaveMemory(const MemoryLedger& ledger, const Resources& needs, Mask nodes, Mask aligned);

    /// Each of these ends the admission, and sets the cause.
    void tooFew(Symbol name, std::int64_t need, int free);
    void notWholeCores(std::int64_t count, const CpuSet& sharedCpus);
    void noMemory(const MemoryLedger& ledger, const Resources& needs, std::span<const Block> reusable, Mask aligned);
    void undecided(const Phrase& why);
    const Phrase& cause() const { return cause_; }

    /// Says which containers run in the shared pool, and leaves no NUMA node without a verdict.
    void conclude(const Holdings& holdings, const CpuSet& sharedCpus, bool admitted);

private:
    /// The container's name, or the pod's if it has no other or is judged as a whole.
    Phrase subject() const;
    Phrase nameAt(std::size_t index) const;
    void step(Phrase text, Tone tone, Spot spot);
    void endWith(Phrase why, Spot spot = {});
    void tellOfSharedPool(const Holdings& holdings, const CpuSet& sharedCpus);
    Phrase whyShared(const Container& container) const;

    const Setup& setup_;
    const Pod& pod_;
    Trace* trace_;
    const Holdings* holdings_ = nullptr;
    bool stepsOpen_ = false;
    bool preferredExplained_ = false;
    Mask aligned_ = 0; ///< By the last merge.
    Phrase cause_;
};

} // namespace numascape::kubelet
