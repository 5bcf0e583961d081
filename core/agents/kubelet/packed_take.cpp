#include "core/agents/kubelet/cpu_take.h"

namespace numascape::kubelet {
namespace {

/// Takes CPUs in ever smaller units until enough are taken.
class CpuAccumulator {
public:
    CpuAccumulator(const CpuLayout& layout, const CpuSet& available, int count, Trace* trace)
        : layout_(layout), available_(available), needed_(count), trace_(trace) {}

    std::optional<CpuSet> run(const CpuOptions& options) {
        const bool socketsFirst = layout_.socketsAreOuter();
        takeWhole(socketsFirst ? layout_.sockets : layout_.numaNodes);
        takeWhole(innerLevel());
        if (trace_ && needed_ > 0)
            explainWhereToGoOn();
        if (options.alignByL3 && needed_ > 0)
            takeByL3(options.l3RoundsDown);
        if (!options.acrossCores && needed_ > 0)
            takeWholeCores();
        if (needed_ > 0)
            takeThreads(options.acrossCores);
        return needed_ == 0 ? std::optional(std::move(taken_)) : std::nullopt;
    }

private:
    const std::vector<CpuUnit>& innerLevel() const {
        return layout_.socketsAreOuter() ? layout_.numaNodes : layout_.sockets;
    }

    void claim(const CpuSet& cpus) {
        needed_ -= cpus.size();
        available_ -= cpus;
        taken_ |= cpus;
    }

    bool canTakeWhole(const CpuUnit& unit) const { return unit.size <= needed_ && available_.contains(unit.cpus); }

    void takeWhole(const std::vector<CpuUnit>& level) {
        if (std::ranges::none_of(level, [&](const CpuUnit& unit) { return canTakeWhole(unit); }))
            return;
        const bool sockets = &level == &layout_.sockets;
        for (const CpuUnit* unit : layout_.sortAvailable(level, available_, &memory_)) {
            if (!canTakeWhole(*unit) || (sockets && unit->size != layout_.perSocket))
                continue;
            claim(unit->cpus);
            if (trace_)
                trace_->say((sockets ? phrase("kubelet", "The whole of socket %1: CPUs %2.")
                                     : phrase("kubelet", "The whole of NUMA node %1: CPUs %2."))
                                .with(unit->id, unit->cpus),
                            Tone::Good, {.cpus = unit->cpus});
        }
    }

    void explainWhereToGoOn() {
        const SortedUnits nodes = layout_.sortAvailable(layout_.numaNodes, available_, &memory_);
        const bool tooFew = needed_ < std::ranges::min_element(innerLevel(), {}, &CpuUnit::size)->size;
        if (taken_.empty())
            trace_->say(tooFew ? phrase("kubelet", "%n CPU(s) {is|are} less than a whole socket or NUMA node.", nullptr,
                                        needed_)
                               : phrase("kubelet", "No whole socket or NUMA node is both free and small enough."),
                        Tone::Muted, {.cpus = available_});
        if (nodes.size() > 1 && nodes.front()->id >= 0)
            trace_->say(phrase("kubelet", "The fullest part of the machine is filled first: NUMA node %1.")
                            .with(nodes.front()->id),
                        Tone::Plain, {nodes.front()->cpus & available_, {nodes.front()->id}});
    }

    SortedUnits rankL3Caches() {
        SortedUnits caches(&memory_);
        for (const CpuUnit* node : layout_.sortAvailable(layout_.numaNodes, available_, &memory_))
            appendSorted(caches, layout_.l3Caches, node->cpus & available_, available_);
        return caches;
    }

    void takeByL3(bool roundsDown) {
        const SortedUnits caches = rankL3Caches();
        // The kubelet looks for whole L3s again before each of the others, but can only find them the first time.
        if (needed_ >= layout_.perL3)
            for (const CpuUnit* cache : caches)
                if (canTakeWhole(*cache))
                    claimInL3(cache->cpus, phrase("kubelet", "A whole L3 cache: CPUs %1."));
        for (const CpuUnit* cache : caches)
            if (needed_ > 0)
                if (const CpuSet cpus = lowestCoresOf(*cache, roundsDown); cpus.size() == needed_)
                    claimInL3(cpus, phrase("kubelet", "The fullest L3 cache with room: CPUs %1."));
        if (trace_ && needed_ > 0)
            trace_->say(phrase("kubelet", "No single L3 cache yields the %n CPU(s) still needed.", nullptr, needed_),
                        Tone::Muted);
    }

    void claimInL3(const CpuSet& cpus, Phrase step) {
        claim(cpus);
        if (trace_)
            trace_->say(std::move(step).with(cpus), Tone::Good, {.cpus = cpus});
    }

    CpuSet lowestCoresOf(const CpuUnit& cache, bool roundsDown) const {
        int coresWanted = (needed_ + (roundsDown ? 0 : layout_.perCore - 1)) / layout_.perCore;
        CpuSet cpus;
        for (const int position : cache.cores) {
            if (const CpuSet& core = layout_.cores[position].cpus; coresWanted > 0 && core.intersects(available_)) {
                cpus |= core & available_;
                --coresWanted;
            }
        }
        if (!roundsDown && needed_ % 2 == 1 && layout_.perCore > 1 && cpus.size() > needed_)
            cpus.erase(cpus.last());
        return cpus;
    }

    /// Free cores all have the same count of available CPUs, so they sort by id.
    void takeWholeCores() {
        if (needed_ < layout_.perCore && layout_.equalCores)
            return;
        const CpuSet wasAvailable = available_;
        CpuSet cpus;
        int cores = 0;
        for (const CpuUnit* unit : layout_.sortAvailable(innerLevel(), available_, &memory_)) {
            for (auto position = unit->cores.begin(); position != unit->cores.end() && needed_ > 0; ++position) {
                const CpuUnit& core = layout_.cores[*position];
                if (core.size > needed_ || core.cpus.countIn(wasAvailable) != layout_.perCore)
                    continue;
                cpus |= core.cpus;
                needed_ -= core.size;
                ++cores;
            }
        }
        available_ -= cpus;
        taken_ |= cpus;
        if (!trace_ || cores == 0)
            return;
        trace_->say(phrase("kubelet", "%n whole core(s): CPUs %1.", nullptr, cores).with(cpus), Tone::Good,
                    {.cpus = cpus});
        if (const CpuSet seized = cpus - wasAvailable; !seized.empty())
            trace_->say(phrase("kubelet", "CPUs %1 were not free. Where cores differ in size, the kubelet mistakes a "
                                          "half-used core for a free one.")
                            .with(seized),
                        Tone::Warning, {.cpus = seized});
    }

    void takeThreads(bool acrossCores) {
        const int count = needed_;
        CpuSet cpus;
        const auto takeFrom = [&](const CpuSet& unit) {
            for (const int cpu : unit) {
                if (needed_ > 0 && available_.contains(cpu)) {
                    cpus.insert(cpu);
                    --needed_;
                }
            }
        };
        for (const CpuUnit* unit :
             layout_.sortAvailable(acrossCores ? layout_.sockets : innerLevel(), available_, &memory_)) {
            if (acrossCores) {
                takeFrom(unit->cpus);
                continue;
            }
            // A pass for each count of available threads ranks the cores without sorting them.
            for (int threads = 1, left = unit->cpus.countIn(available_); left > 0 && needed_ > 0; ++threads) {
                for (auto position = unit->cores.begin(); position != unit->cores.end() && needed_ > 0; ++position) {
                    if (const CpuSet& core = layout_.cores[*position].cpus; core.countIn(available_) == threads) {
                        takeFrom(core);
                        left -= threads;
                    }
                }
            }
        }
        taken_ |= cpus;
        if (trace_)
            trace_->say(
                (acrossCores
                     ? phrase("kubelet", "%n thread(s) in order of number, to spread over cores: {CPU|CPUs} %1.",
                              nullptr, count)
                     : phrase("kubelet", "%n single thread(s), from half-used cores first: {CPU|CPUs} %1.", nullptr,
                              count))
                    .with(cpus),
                Tone::Good, {.cpus = cpus});
    }

    const CpuLayout& layout_;
    CpuSet available_;
    CpuSet taken_;
    int needed_;
    Trace* trace_;
    std::array<std::byte, 1024> buffer_; // keeps the rankings of a usual machine off the heap
    std::pmr::monotonic_buffer_resource memory_{buffer_.data(), buffer_.size()};
};

} // namespace

std::optional<CpuSet> takePacked(const CpuLayout& layout, const CpuSet& available, int count, const CpuOptions& options,
                                 Trace* trace) {
    if (count <= 0)
        return CpuSet();
    if (count > available.size())
        return std::nullopt;
    return CpuAccumulator(layout, available, count, trace).run(options);
}

} // namespace numascape::kubelet
