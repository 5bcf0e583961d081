#include "core/planning/questions/with_evictions.h"

#include "core/planning/engine.h"
#include "core/planning/victims.h"

#include <algorithm>
#include <map>

namespace numascape {
namespace {

Line fateOfVictim(const WithEvictions::Eviction& eviction) {
    Line fate{phrase("drain", "moved")};
    if (eviction.victim.pod.spec->mirror)
        fate = {phrase("evictions", "runs on: it is a static pod"), Tone::Muted};
    else if (eviction.victim.pod.spec->deleting)
        fate = {phrase("evictions", "ending already"), Tone::Muted};
    else if (!eviction.replaced)
        fate = {phrase("evictions", "deleted: it has no controller"), Tone::Bad};
    else if (eviction.to.empty())
        fate = {phrase("verdict", "no node takes it"), Tone::Bad};
    if (!eviction.victim.budget.empty())
        fate = {phrase("evictions", "%1; it breaks the budget %2").with(fate.text, eviction.victim.budget),
                std::max(fate.tone, Tone::Warning)};
    return fate;
}

} // namespace

std::int64_t WithEvictions::lost() const {
    return std::ranges::count_if(evictions, [](const Eviction& each) {
        return each.to.empty() && !each.victim.pod.spec->mirror && !each.victim.pod.spec->deleting;
    });
}

std::optional<WithEvictions> placeWithEvictions(Engine& engine, std::span<const Pod> pods, Progress& progress) {
    struct Turn {
        Pod pod;
        std::optional<std::size_t> eviction; ///< That made it pending.
    };
    std::multimap<std::int32_t, Turn, std::greater<>> turns;
    const auto enqueue = [&](const Turn& turn) {
        engine.queue().push(turn.pod);
        turns.emplace(turn.pod.spec->priority, turn);
    };
    for (const Pod& pod : pods)
        enqueue({pod});

    WithEvictions answer;
    PodSpecPtr hopeless; // Until a pod is placed, its replicas would fail too.
    while (!turns.empty()) {
        progress.check();
        const auto [pod, eviction] = std::move(turns.extract(turns.begin()).mapped());
        Placement placement;
        if (pod.spec != hopeless)
            placement = engine.schedule(pod, OnRefusal::TryNextNode);
        if (pod.spec != hopeless && !placement.node && !placement.refusedBy) {
            placement = engine.preempt(pod, OnRefusal::TryNextNode);
            answer.inVain += placement.refusedBy ? 1 : 0;
        }
        hopeless = placement.node ? nullptr : pod.spec;
        if (!placement.node) {
            if (!eviction)
                answer.stranded.push_back(pod);
            continue;
        }
        const Symbol node = engine.node(*placement.node).name();
        engine.queue().erase(pod.key);
        answer.steps.emplace_back(step::Place{pod.key, node, !placement.victims.empty()});
        if (eviction)
            answer.evictions[*eviction].to = node;
        else
            answer.placed.emplace_back(pod, node);
        for (const Victim& victim : placement.victims) {
            const std::optional<Pod> replacement = replacementOf(victim.pod, node);
            if (replacement)
                enqueue({*replacement, answer.evictions.size()});
            answer.evictions.push_back({victim, node, pod.key, replacement.has_value()});
        }
    }
    return answer.evictions.empty() && answer.inVain == 0 ? std::nullopt : std::optional(std::move(answer));
}

void addEvictions(Report& report, const WithEvictions& answer) {
    if (const std::int64_t lost = answer.lost(); lost > 0)
        report.remarks.push_back(
            {phrase("evictions", "%n evicted pod(s) would then run nowhere.", nullptr, lost), Tone::Bad});
    if (answer.inVain > 0)
        report.remarks.push_back(
            {phrase(
                 "evictions",
                 "For %n pod(s), the scheduler would first evict on a node that still refuses {it|them}. Those victims are not counted.",
                 nullptr, answer.inVain),
             Tone::Bad});
    if (answer.evictions.empty())
        return;
    ReportTable table{"evictions",
                      phrase("evictions", "Who would be evicted"),
                      {phrase("column", "Pod"), phrase("column", "Priority"), phrase("column", "From"),
                       phrase("column", "For"), phrase("column", "To"), phrase("column", "Result")}};
    for (const WithEvictions::Eviction& each : answer.evictions) {
        const Pod& pod = each.victim.pod;
        Line fate = fateOfVictim(each);
        table.rows.push_back({{pod.key, pod.spec->priority, each.from, each.by, each.to, std::move(fate.text)},
                              fate.tone,
                              each.from,
                              pod.key});
    }
    report.tables.push_back(std::move(table));
}

} // namespace numascape
