#include "core/planning/changes/changes.h"

#include "core/model/input_error.h"
#include "core/planning/changes/difference.h"
#include "core/planning/daemons.h"
#include "core/planning/engine.h"
#include "core/planning/questions/report.h"
#include "core/scheduling/admission_control.h"

namespace numascape {
namespace {

/// Null unless the step is about a list of nodes.
std::vector<Symbol>* nodeNamesIn(Step& step) {
    return std::visit(
        [](auto& each) -> std::vector<Symbol>* {
            if constexpr (requires { each.nodes.front().str(); })
                return &each.nodes;
            else
                return nullptr;
        },
        step);
}

/// Drops the nodes that are not there, up to the first step that may bring some.
std::vector<Step> withoutAbsentNodes(std::vector<Step> steps, const Cluster& cluster) {
    const auto isAbsent = [&](Symbol name) { return !cluster.indexOf(name); };
    for (Step& each : steps) {
        if (std::holds_alternative<step::AddNodes>(each) || std::holds_alternative<step::PutNodes>(each) ||
            std::holds_alternative<step::ChangePool>(each))
            break;
        if (std::vector<Symbol>* names = nodeNamesIn(each); names && !std::ranges::all_of(*names, isAbsent))
            std::erase_if(*names, isAbsent);
    }
    return steps;
}

/// Whether the action was meant to end with its pods running.
bool triesToPlace(Event::Kind kind) {
    using Kind = Event::Kind;
    return kind != Kind::Removed && kind != Kind::PodsAdded && kind != Kind::Imported;
}

/// The pods that a change leaves pending come last in the queue.
Phrase describePending(std::int64_t count, const Cluster& after) {
    if (const auto refusal = scheduling::AdmissionControl(after).refusalOf(after.pending->back(), after.nodes))
        return phrase("change", "%1 pending: %2").with(count, refusal->brief);
    return phrase("change", "%1 pending").with(count);
}

} // namespace

void replay(Scenario& scenario, std::size_t first) {
    std::optional<Engine> engine;
    for (std::size_t index = first; index < scenario.moments.size(); ++index) {
        Moment& moment = scenario.moments[index];
        const ClusterPtr before = scenario.at(index);
        moment.after = before;
        moment.obstacle = {};
        if (!moment.enabled)
            continue;
        try {
            const Moment fresh =
                perform(engine ? *engine : engine.emplace(*before), withoutAbsentNodes(*moment.steps, *before));
            moment.after = fresh.after;
            if (moment.event.kind != Event::Kind::Imported)
                moment.event = fresh.event;
        } catch (const InputError& error) {
            moment.obstacle = error.cause;
            engine.reset();
        }
    }
}

Scenario withChangeSwitched(Scenario scenario, std::size_t index, bool enabled) {
    scenario.moments.at(index).enabled = enabled;
    replay(scenario, index);
    return scenario;
}

Scenario withChangeEdited(Scenario scenario, std::size_t index, Moment edited) {
    scenario.moments.at(index) = std::move(edited);
    replay(scenario, index + 1);
    return scenario;
}

Scenario withoutChange(Scenario scenario, std::size_t index) {
    const bool mattered = scenario.moments.at(index).inEffect();
    scenario.moments.erase(scenario.moments.begin() + static_cast<std::ptrdiff_t>(index));
    if (scenario.cursor > index)
        --scenario.cursor;
    if (mattered)
        replay(scenario, index);
    return scenario;
}

void recordProposal(Scenario& scenario, const Proposal& proposal) {
    const std::vector<Step> steps = proposal.steps();
    std::span<const Step> rest = steps;
    for (const std::size_t size : proposal.changeSizes) {
        scenario.record(perform(*scenario.current(), rest.first(size)));
        rest = rest.subspan(size);
    }
    if (!rest.empty() || proposal.changeSizes.empty())
        scenario.record(perform(*scenario.current(), rest));
}

Scenario withBaselineCatalog(Scenario scenario, const std::function<void(Catalog&)>& change) {
    Cluster start = *scenario.start;
    Catalog catalog = *start.catalog;
    change(catalog);
    start.catalog = std::make_shared<Catalog>(std::move(catalog));
    scenario.start = std::make_shared<Cluster>(std::move(start));
    replay(scenario, 0);
    return scenario;
}

Scenario withPoolLabel(Scenario scenario, Symbol key) {
    return withBaselineCatalog(std::move(scenario), [key](Catalog& catalog) { catalog.poolLabel = key; });
}

Effect effectBetween(const Cluster& before, const Cluster& after) {
    const auto had = podsNotSharedWith(before, after);
    const auto has = podsNotSharedWith(after, before);
    const auto counts = [](const Cluster::Located& each, const Cluster& cluster, const Cluster& other) {
        return !each.node || !staysWithNode(each.pod) || other.indexOf(cluster.nodes[*each.node]->name());
    };
    Effect effect;
    for (const auto& [key, former] : had)
        if (counts(former, before, after))
            --(former.node ? effect.running : effect.pending);
    for (const auto& [key, now] : has) {
        if (counts(now, after, before))
            ++(now.node ? effect.running : effect.pending);
        const auto former = had.find(key);
        if (former == had.end() || !former->second.node)
            continue;
        if (!now.node)
            ++effect.stopped;
        else if (after.nodes[*now.node]->name() != before.nodes[*former->second.node]->name())
            ++effect.moved;
    }
    return effect;
}

Line describeEffect(const Cluster& before, const Moment& moment) {
    if (!moment.enabled)
        return {phrase("change", "switched off"), Tone::Muted};
    if (!moment.obstacle.empty())
        return {phrase("change", "no longer applies: %1").with(moment.obstacle), Tone::Warning};
    const Effect effect = effectBetween(before, *moment.after);
    const Event::Kind kind = moment.event.kind;
    const bool evicts =
        moment.event.count > 0 && (kind == Event::Kind::Preempted || kind == Event::Kind::PreemptedInVain ||
                                   kind == Event::Kind::PreemptedForMany);
    std::vector<Phrase> parts;
    if (moment.event.blocked > 0)
        parts.push_back(phrase("change", "%n pod(s) blocked by the budget %1", nullptr, moment.event.blocked)
                            .with(moment.event.budget));
    else if (!moment.event.budget.empty())
        parts.push_back(phrase("change", "breaks the budget %1").with(moment.event.budget));
    const InputGap* rollouts = moment.after->catalog->findGap(InputGap::Kind::Rollouts);
    const bool hangs = rollouts && std::ranges::any_of(rollouts->names, [&](Symbol workload) {
                           return !before.catalog->gapHas(InputGap::Kind::Rollouts, workload);
                       });
    if (hangs)
        parts.push_back(phrase("change", "its rollout would hang"));
    if (evicts)
        parts.push_back(phrase("change", "%1 evicted").with(moment.event.count));
    if (effect.moved > 0)
        parts.push_back(phrase("change", "%n pod(s) {moves|move}", nullptr, effect.moved));
    if (effect.running > 0)
        parts.push_back(phrase("change", "%n more {runs|run}", nullptr, effect.running));
    if (effect.running < 0 && effect.running + effect.pending != 0)
        parts.push_back(phrase("change", "%n fewer {runs|run}", nullptr, -effect.running));
    if (effect.pending > 0)
        parts.push_back(describePending(effect.pending, *moment.after));
    if (effect.pending < 0 && effect.running + effect.pending != 0)
        parts.push_back(phrase("change", "%1 fewer pending").with(-effect.pending));
    if (moment.event.misdirected > 0)
        parts.push_back(phrase("change", "%1 first sent to a node that refuses").with(moment.event.misdirected));

    if (parts.empty() && (kind == Event::Kind::Refused || kind == Event::Kind::Unschedulable))
        return {phrase("change", "it stays pending"), Tone::Bad};
    if (parts.empty())
        return {phrase("change", "every pod stays where it is")};
    const bool harms = moment.event.misdirected > 0 || evicts || hangs || !moment.event.budget.empty();
    const Tone tone = moment.event.blocked > 0                   ? Tone::Bad
                      : !triesToPlace(kind)                      ? Tone::Plain
                      : effect.pending > 0 || effect.stopped > 0 ? Tone::Bad
                      : harms                                    ? Tone::Warning
                                                                 : Tone::Good;
    return {listOf(std::move(parts)), tone};
}

} // namespace numascape
