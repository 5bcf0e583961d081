#include "core/agents/katalyst/explanation.h"
#include "core/agents/katalyst/pod_rules.h"

namespace numascape::katalyst {
namespace {

constexpr std::size_t shownPods = 8;

Phrase levelSentence(const Demand& demand) {
    switch (demand.level) {
    case KatalystLevel::Dedicated:
        return demand.exclusive
                   ? phrase("katalyst", "It is dedicated, with numa_exclusive: whole NUMA nodes of its own.")
               : demand.binding
                   ? phrase("katalyst", "It is dedicated, with numa_binding: its own CPUs on one NUMA node.")
                   : phrase("katalyst", "It is dedicated, without numa_binding.");
    case KatalystLevel::Shared:
        return (demand.pod.spec->annotations.contains(annotation::katalystLevel)
                    ? phrase("katalyst", "It is shared: it runs in the pool %1.")
                    : phrase("katalyst", "It states no level, so it is shared: it runs in the pool %1."))
            .with(demand.sharedPool());
    case KatalystLevel::Reclaimed:
        return phrase("katalyst", "It is reclaimed: it runs on what the others leave.");
    case KatalystLevel::System:
        return phrase("katalyst", "It is a system pod: it runs on any CPU, or on the pools that it names.");
    default:
        return phrase("katalyst", "Its level is invalid.");
    }
}

void explainEnhancements(const PodSpec& pod, Trace& trace) {
    std::vector<Phrase> stated;
    for (const Symbol name : enhancementAnnotations) {
        const Enhancement enhancement = Enhancement::of(pod, name);
        for (const auto& [key, value] : enhancement.values)
            stated.emplace_back(std::string(key).append("=").append(value));
        if (enhancement.error != Enhancement::Error::None)
            trace.say((enhancement.error == Enhancement::Error::BadJson
                           ? phrase("katalyst", "%1 is not valid JSON, so all of it is ignored.")
                           : phrase("katalyst", "A value in %1 is not in quotes, so it counts as empty."))
                          .with(name.str().substr(name.str().find('/') + 1)),
                      Tone::Warning);
    }
    if (!stated.empty())
        trace.say(phrase("katalyst", "Enhancements: %1.").with(listOf(std::move(stated))), Tone::Muted);
}

CpuSet cpusOfPod(const Ledger& ledger, Symbol podKey) {
    CpuSet cpus;
    if (const PodAllocation* allocation = ledger.find(podKey))
        for (const Holding& holding : allocation->holdings)
            if (holding.cpu)
                cpus |= ledger.cpusOf(*holding.cpu, *allocation->demand);
    return cpus;
}

void describeOomOrder(const Ledger& ledger, const Node& node, Trace& trace) {
    std::vector<std::pair<int, const Pod*>> order;
    for (const Resident& resident : node.residents)
        if (const auto priority = oomPriority(*resident.pod.spec))
            order.emplace_back(*priority, &resident.pod);
    if (order.empty())
        return;
    std::ranges::sort(order, {}, [](const auto& entry) { return std::pair(entry.first, entry.second->key); });

    Table& table = trace.open(phrase("katalyst", "Killed first when memory runs out")).table;
    table.header = {phrase("katalyst", "Pod"), phrase("katalyst", "Level"), phrase("katalyst", "OOM priority")};
    for (const auto& [priority, pod] : std::span(order).first(std::min(order.size(), shownPods)))
        table.rows.push_back({.cells = {pod->shortName(), titleOf(classOf(pod->spec->level)),
                                        priority == topOomPriority ? phrase("katalyst", "never") : priority},
                              .spot = {.cpus = cpusOfPod(ledger, pod->key)}});
    if (order.size() > shownPods)
        trace.say(phrase("katalyst", "%n more pod(s) {comes|come} after these.", nullptr, order.size() - shownPods),
                  Tone::Muted);
}

void describeEvictions(const Ledger& ledger, const Node& node, Trace& trace) {
    const Config& config = ledger.setup->config;
    std::vector<Phrase> evictions;
    if (ledger.layout)
        for (const EvictionTest& test : suppressionTests(node, config, ledger.layout->reclaim.size()))
            if (test.evicts())
                evictions.push_back(
                    phrase("katalyst",
                           "%1: for each CPU of the pool reclaim, reclaimed pods ask for %2, and it tolerates %3.")
                        .with(test.pod->shortName(), test.measured, test.limit));
    for (const EvictionTest& test : rssTests(node, config))
        if (test.evicts())
            evictions.push_back(phrase("katalyst", "%1: it uses %2 of memory, and may use %3.")
                                    .with(test.pod->shortName(),
                                          Bytes{static_cast<std::int64_t>(std::min(test.measured, 9e18))},
                                          Bytes{static_cast<std::int64_t>(std::min(test.limit, 9e18))}));
    if (evictions.empty())
        return;
    trace.open(phrase("katalyst", "Would be evicted"));
    for (Phrase& eviction : evictions)
        trace.say(std::move(eviction), Tone::Warning);
    trace.say(phrase("katalyst", "Katalyst's eviction plugins are off by default; no pod is evicted here."),
              Tone::Muted);
}

} // namespace

void explainAnnotations(const Setup& setup, const Demand& demand, Trace& trace) {
    const PodSpec& pod = *demand.pod.spec;
    trace.open(phrase("katalyst", "How Katalyst reads the pod"));
    if (demand.bypassesAgent) {
        trace.say(phrase("katalyst", "It belongs to a DaemonSet, so Katalyst leaves it alone."));
        return;
    }
    trace.say(setup.config.native ? phrase("katalyst", "The native policy pins Guaranteed containers with whole CPUs; "
                                                       "the level decides only about memory.")
                                  : levelSentence(demand));
    explainEnhancements(pod, trace);
    if (demand.binding && (demand.level == KatalystLevel::Shared || demand.level == KatalystLevel::Reclaimed))
        trace.say(phrase("katalyst", "numa_binding means nothing at this level."), Tone::Muted);
    if (!setup.config.native && pod.qos == QosClass::Guaranteed && demand.level == KatalystLevel::Shared)
        trace.say(phrase("katalyst", "Being Guaranteed pins no CPU here; only the dedicated level does."), Tone::Muted);
    if (pod.containers.size() > 1)
        trace.say(phrase("katalyst", "%1 is the main container; the others are sidecars.")
                      .with(demand.requests[demand.main].container->name),
                  Tone::Muted);
    if (const auto priority = oomPriority(pod))
        trace.say(phrase("katalyst", "Its OOM priority is %1; higher survives longer.").with(*priority), Tone::Muted);
    for (const Container& container : pod.containers)
        if (const std::int64_t burst = cpuBurst(pod, container); burst > 0)
            trace.say(phrase("katalyst", "%1 may burst %2 ms of CPU time above its quota.")
                          .with(container.name, static_cast<double>(burst) / 1000),
                      Tone::Muted);
}

void completeVerdicts(const Ledger& ledger, Symbol podKey, const Admission& admission, Trace& trace) {
    const CpuSet cpus = cpusOfPod(ledger, podKey);
    for (const NumaNode& node : ledger.setup->topology().numaNodes) {
        const CpuSet here = cpus & node.cpus;
        Line verdict{phrase("katalyst", "The pod gets no CPU here."), Tone::Muted};
        if (node.cpus.empty())
            verdict.text = phrase("katalyst", "It has no CPUs, so Katalyst ignores it.");
        else if (!admission.admitted())
            verdict = {admission.cause, Tone::Bad};
        else if (!here.empty())
            verdict = {phrase("katalyst", "The pod may run on %n CPU(s) here.", nullptr, here.size()), Tone::Good};
        else if (ledger.layout && node.cpus.intersects(ledger.usage.dedicated))
            verdict.text = phrase("katalyst", "It has a dedicated CPU, which closes all of it to the pools.");
        Line& shown = trace.numaVerdicts.try_emplace(node.id, verdict).first->second;
        // A NUMA node that the merge chose must not be shown as a success if a grant failed afterwards.
        if (!admission.admitted() && shown.tone == Tone::Good)
            shown = verdict;
        shown.spot = {here, {node.id}};
    }
}

void describeRisks(const Ledger& ledger, const Node& node, Trace& trace) {
    describeEvictions(ledger, node, trace);
    describeOomOrder(ledger, node, trace);
}

} // namespace numascape::katalyst
