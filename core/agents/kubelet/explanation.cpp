#include "core/agents/kubelet/explanation.h"

#include "core/agents/kubelet/demand.h"
#include "core/agents/kubelet/explanation_hints.h"
#include "core/agents/kubelet/explanation_phrases.h"
#include "core/agents/kubelet/explanation_refusals.h"
#include "core/agents/kubelet/undecided.h"
#include "core/model/counted.h"
#include "core/model/version_rules.h"

#include <utility>

namespace numascape::kubelet {
namespace {

/// An explanation may run searches of its own. If one runs out of its Budget, the admission must not be affected.
template <typename Explain>
void explainIfPossible(Explain explain) {
    try {
        explain();
    } catch (const Undecided&) {
        return;
    }
}

Phrase explainChosen(const TopologyHint& result, const Config& config, const NumaLayout& numa) {
    const Phrase nodes = nodesNamed(result.mask == 0 ? numa.all : result.mask, numa);
    if (!result.preferred)
        return phrase("kubelet", "No set is preferred throughout, so best-effort settles for %1, where the hints "
                                 "overlap. That may be too small.")
            .with(nodes);
    if (config.preferClosest && widthOf(result.mask) > 1)
        return phrase("kubelet", "Of the sets that are preferred throughout, the closest together wins: %1.")
            .with(nodes);
    return phrase("kubelet", "Of the sets that are preferred throughout, the lowest wins: %1.").with(nodes);
}

} // namespace

Phrase Explainer::nameAt(std::size_t index) const {
    return containerCount(*pod_.spec) == 1 ? std::string(pod_.name()) : containerAt(*pod_.spec, index).name;
}

Phrase Explainer::subject() const {
    return holdings_ ? nameAt(holdings_->size() - 1) : std::string(pod_.name());
}

void Explainer::beginContainer(const Holdings& holdings) {
    holdings_ = &holdings;
    stepsOpen_ = false;
}

void Explainer::step(Phrase text, Tone tone, Spot spot) {
    if (!std::exchange(stepsOpen_, true))
        trace_->open(phrase("kubelet", "What %1 gets").with(subject())).stepwise = true;
    trace_->say(std::move(text), tone, std::move(spot));
}

void Explainer::endWith(Phrase why, Spot spot) {
    cause_ = std::move(why);
    if (!trace_)
        return;
    for (const int id : setup_.numa.idsOf(aligned_))
        if (Line& verdict = trace_->numaVerdicts[id]; verdict.tone == Tone::Good)
            verdict = {cause_, Tone::Bad, {.numaNodes = {id}}};
    step(cause_, Tone::Bad, std::move(spot));
}

void Explainer::merged(std::span<const HintList> lists, const std::optional<TopologyHint>& result) {
    const NumaLayout& numa = setup_.numa;
    if (!result) {
        cause_ = phrase("kubelet", "No set of NUMA nodes is preferred for all that %1 needs.").with(subject());
        explainIfPossible([&] {
            cause_ = explainNotAligned(subject(), lists, setup_, *pod_.spec, holdings_ ? *holdings_ : Holdings());
        });
    }
    aligned_ = !result || lists.empty() ? 0 : result->mask == 0 ? numa.all : result->mask;
    if (!trace_ || lists.empty())
        return;

    trace_->open(phrase("kubelet", "Room for %1").with(subject())).table = supplyTable(lists, aligned_, numa);
    Section& hints = trace_->open(phrase("kubelet", "NUMA hints for %1").with(subject()));
    explainIfPossible([&] { hints.table = hintTable(lists, aligned_, setup_); });
    if (!std::exchange(preferredExplained_, true))
        trace_->say(phrase("kubelet", "Preferred means as few NUMA nodes as would do on an empty machine."),
                    Tone::Muted);
    if (numa.count > 2)
        trace_->say(hintCounts(lists, numa), Tone::Muted);
    if (result)
        trace_->say(explainChosen(*result, setup_.config, numa), result->preferred ? Tone::Good : Tone::Warning,
                    {.numaNodes = numa.idsOf(aligned_)});
    else
        trace_->say(cause_, Tone::Bad);

    for (const int position : Positions{numa.all}) {
        const int id = numa.at(position).id;
        trace_->numaVerdicts[id] =
            isWithin(bitAt(position), aligned_)
                ? Line{phrase("kubelet", "Chosen for %1.").with(subject()), Tone::Good, {.numaNodes = {id}}}
                : explainPassedOver(position, subject(), lists, aligned_, setup_);
    }
}

void Explainer::allocatedDevices(Symbol name, const DeviceSet& given, const DeviceSet& reusable, Mask aligned) {
    if (!trace_)
        return;
    const auto explainGroup = [&](const DeviceSet& devices, Phrase text, Tone tone) {
        if (devices.empty())
            return;
        const std::vector<std::string> ids = setup_.sortedIdsOf(devices);
        step(std::move(text).with(countedAmount(name, devices.size()), listOf({ids.begin(), ids.end()})), tone,
             {.numaNodes = setup_.numa.idsOf(setup_.nodesOf(devices))});
    };
    DeviceSet near;
    for (const int device : given - reusable)
        if ((setup_.deviceNodes[device] & aligned) != 0)
            near.insert(device);
    const DeviceSet others = given - reusable - near;
    explainGroup(given & reusable, phrase("kubelet", "%1 taken over from an init container: %2."), Tone::Good);
    explainGroup(near, phrase("kubelet", "%1 on the chosen NUMA nodes: %2."), Tone::Good);
    if (aligned != 0 && setup_.nodesOf(others) != 0)
        explainGroup(others, phrase("kubelet", "%1 from outside the chosen NUMA nodes: %2."), Tone::Warning);
    else
        explainGroup(others, phrase("kubelet", "%1, whichever come first: %2."), Tone::Good);
}

Trace* Explainer::beginCpus(std::int64_t count, Mask aligned, const CpuSet& near, const CpuSet& reusable) {
    if (!trace_)
        return nullptr;
    step(phrase("kubelet", "It is Guaranteed and asks for whole CPUs, so it gets %1 of its own.")
             .with(countedAmount(resource::cpu, count)),
         Tone::Plain, {});
    if (aligned != 0)
        step((setup_.config.cpuOptions.alignBySocket
                  ? phrase("kubelet", "%n CPU(s) {is|are} free on the sockets of %1.", nullptr, near.size())
                  : phrase("kubelet", "%n CPU(s) {is|are} free on %1.", nullptr, near.size()))
                 .with(nodesNamed(aligned, setup_.numa)),
             Tone::Plain, {near, setup_.numa.idsOf(aligned)});
    if (!reusable.empty())
        step(phrase("kubelet", "CPUs %1 count as free: their init container will have ended.").with(reusable),
             Tone::Plain, {.cpus = reusable});
    return trace_;
}

void Explainer::cpusSpill(std::int64_t rest, const CpuSet& elsewhere) {
    if (trace_)
        step(phrase("kubelet", "That leaves %1 to be found on other NUMA nodes.")
                 .with(countedAmount(resource::cpu, rest)),
             Tone::Warning, {.cpus = elsewhere});
}

void Explainer::allocatedMemory(const MemoryLedger& ledger, const Resources& needs, Mask nodes, Mask aligned) {
    if (!trace_)
        return;
    const NumaLayout& numa = setup_.numa;
    const Spot spot{.numaNodes = numa.idsOf(nodes)};
    if (aligned != 0 && nodes != aligned)
        step(phrase("kubelet", "Too little memory is free on %1, so the Memory Manager widens the set.")
                 .with(nodesNamed(aligned, numa)),
             Tone::Warning, spot);
    std::vector<Phrase> amounts;
    for (const auto& [type, bytes] : needs)
        amounts.insert(amounts.begin(), countedAmount(type, bytes));
    step(phrase("kubelet", "Pinned to %1: %2.").with(nodesNamed(nodes, numa), listOf(std::move(amounts))), Tone::Good,
         spot);
    if (const Mask tied = ledger.inOtherGroups(nodes); tied != 0)
        step((widthOf(nodes) == 1
                  ? phrase("kubelet",
                           "That breaks up the memory group of %1: the kubelet does not check a single NUMA node.")
                  : phrase("kubelet",
                           "That breaks up the memory group of %1, which this version of the kubelet does not check."))
                 .with(nodesNamed(ledger.groupOf(std::countr_zero(tied)), numa)),
             Tone::Warning, spot);
}

void Explainer::tooFew(Symbol name, std::int64_t need, int free) {
    endWith(explainTooFew(subject(), name, need, free));
}

void Explainer::notWholeCores(std::int64_t count, const CpuSet& sharedCpus) {
    endWith(explainNotWholeCores(subject(), count, sharedCpus, setup_),
            {.cpus = count % setup_.cpus.perCore == 0 ? setup_.reservedCores : CpuSet()});
}

void Explainer::noMemory(const MemoryLedger& ledger, const Resources& needs, std::span<const Block> reusable,
                         Mask aligned) {
    Phrase why = phrase("kubelet", "The Memory Manager found no NUMA nodes for %1.").with(subject());
    explainIfPossible([&] {
        const HintList hints = ledger.hints(needs, reusable);
        why = explainNoMemory(subject(), hints, aligned, ledger, setup_.numa);
        if (!trace_ || !hints.empty())
            return;
        // Empty hints took no part in the merge, so this is the first that is said of memory.
        trace_->open(phrase("kubelet", "Memory for %1").with(subject())).table =
            supplyTable({&hints, 1}, 0, setup_.numa);
        stepsOpen_ = true;
        for (const int position : Positions{setup_.numa.all})
            trace_->numaVerdicts[setup_.numa.at(position).id] =
                explainPassedOver(position, subject(), {&hints, 1}, 0, setup_);
    });
    endWith(std::move(why));
}

Phrase Explainer::explainShared(const Container& container) const {
    if (!setup_.config.staticCpus)
        return phrase("kubelet", "The CPU policy is none, so every container shares CPUs %1.");
    if (!isPinnable(*pod_.spec, setup_.version)) {
        const bool byContainers = applies(VersionRule::KubeletIgnoresPodResources, setup_.version);
        return (byContainers ? pod_.spec->qosOfContainers : pod_.spec->qos) == QosClass::Guaranteed
                   ? phrase("kubelet", "A pod with pod-level resources is never pinned, so it shares CPUs %1.")
                   : phrase("kubelet", "Only Guaranteed pods get CPUs of their own, so this one shares CPUs %1.");
    }
    return phrase("kubelet", "%1 asks for %2, which is not a whole number, so it shares CPUs %3.")
        .with(container.name, countedCpus(Millicores{container.requests.get(resource::cpu).milli()}));
}

void Explainer::explainSharedPool(const Holdings& holdings, const CpuSet& sharedCpus) {
    const PodSpec& spec = *pod_.spec;
    bool opened = false;
    for (std::size_t index = 0; index < containerCount(spec); ++index) {
        if (isPlainInitContainer(spec, index) || (index < holdings.size() && !holdings[index].cpus.empty()))
            continue;
        if (!std::exchange(opened, true))
            trace_->open(phrase("kubelet", "Shared pool"));
        trace_->say(explainShared(containerAt(spec, index)).with(sharedCpus), Tone::Plain, {.cpus = sharedCpus});
        if (!setup_.config.staticCpus || !isPinnable(spec, setup_.version))
            return; // the one reason holds for all its containers
    }
}

void Explainer::conclude(const Holdings& holdings, const CpuSet& sharedCpus, bool admitted) {
    if (!trace_)
        return;
    const NumaLayout& numa = setup_.numa;
    if (admitted) {
        explainSharedPool(holdings, sharedCpus);
        std::map<int, std::vector<Phrase>> users;
        for (std::size_t index = 0; index < holdings.size(); ++index) {
            if (!isPlainInitContainer(*pod_.spec, index))
                for (const int id : numa.idsOf(nodesUsedBy(holdings[index], setup_)))
                    users[id].push_back(nameAt(index));
        }
        for (auto& [id, names] : users) {
            Line& verdict = trace_->numaVerdicts[id];
            if (verdict.tone != Tone::Good || names.size() > 1)
                verdict = {
                    phrase("kubelet", "Used by %1.").with(listOf(std::move(names))), Tone::Good, {.numaNodes = {id}}};
        }
    }
    Line otherwise{phrase("kubelet", "The pod asks for nothing that ties it to a NUMA node."), Tone::Muted};
    if (!cause_.empty())
        otherwise = {cause_, Tone::Bad};
    else if (setup_.config.topologyPolicy == TopologyPolicy::None && !std::ranges::all_of(holdings, &Holding::empty))
        otherwise.text = phrase("kubelet", "Not used. The topology policy is none, so each manager picks for itself.");
    for (const NumaNode& node : setup_.topology().numaNodes) {
        otherwise.spot.numaNodes = {node.id};
        trace_->numaVerdicts.try_emplace(node.id, otherwise);
    }
}

} // namespace numascape::kubelet
