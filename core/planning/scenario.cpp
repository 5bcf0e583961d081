#include "core/planning/scenario.h"

#include "core/planning/apply.h"
#include "core/planning/changes/difference.h"
#include "core/planning/changes/node_amendments.h"
#include "core/planning/engine.h"

#include <set>

namespace numascape {

namespace {

using Kind = Event::Kind;

Event eventAbout(Kind kind, const Pod& pod, Symbol node = {}, std::size_t count = 1) {
    return {kind, pod.key, node, pod.spec->podClass, static_cast<std::int64_t>(count)};
}

Event eventAbout(const StepResult& result) {
    Kind kind = result.action == StepResult::Action::Remove ? Kind::Removed : Kind::Updated;
    if (result.action == StepResult::Action::Place)
        kind = result.runs() ? Kind::Placed : result.node.empty() ? Kind::Unschedulable : Kind::Refused;
    if (result.victims.empty())
        return eventAbout(kind, result.pod, result.node);
    return eventAbout(result.runs() ? Kind::Preempted : Kind::PreemptedInVain, result.pod, result.node,
                      result.victims.size());
}

Event eventAbout(Kind kind, const std::vector<NodeSpec>& nodes) {
    return {.kind = kind, .node = nodes.empty() ? Symbol() : nodes.front().name, .count = std::ssize(nodes)};
}

/// The event of a step that has no results, taken before it applies.
std::optional<Event> eventOfEdit(const Step& step, Engine& engine) {
    if (const auto* add = std::get_if<step::AddPods>(&step); add && !add->pods.empty())
        return eventAbout(Kind::PodsAdded, add->pods.front(), {}, add->pods.size());
    if (const auto* edit = std::get_if<step::EditPod>(&step))
        return eventAbout(Kind::PodEdited, edit->edited);
    if (const auto* deletion = std::get_if<step::DeletePod>(&step))
        if (const auto found = engine.find(deletion->pod))
            return eventAbout(Kind::PodsDeleted, found->pod);
    if (const auto* add = std::get_if<step::AddNodes>(&step))
        return eventAbout(Kind::NodesAdded, add->nodes);
    if (const auto* edit = std::get_if<step::EditNodes>(&step))
        return eventAbout(Kind::NodesEdited, edit->nodes);
    if (const auto* removal = std::get_if<step::RemoveNodes>(&step); removal && !removal->nodes.empty())
        return Event{.kind = Kind::NodesRemoved, .node = removal->nodes.front(), .count = std::ssize(removal->nodes)};
    if (std::holds_alternative<step::SetSchedulers>(step))
        return Event{.kind = Kind::SchedulersChanged};
    if (std::holds_alternative<step::AddObjects>(step) || std::holds_alternative<step::PutNodes>(step))
        return Event{.kind = Kind::Imported};
    return std::nullopt;
}

/// The event of a step that has a ChangeResult.
Event eventOfChange(const Step& step, const ChangeResult& result) {
    Event event{.count = result.after, .before = result.before, .misdirected = result.misdirected};
    const auto about = [&](Kind kind, Symbol subject, Symbol target = {}, std::span<const Symbol> nodes = {}) {
        event.kind = kind;
        event.subject = subject;
        event.target = target;
        event.node = nodes.empty() ? Symbol() : nodes.front();
        return event;
    };
    if (const auto* scale = std::get_if<step::Scale>(&step))
        return about(Kind::Scaled, scale->workload.name);
    if (const auto* resize = std::get_if<step::Resize>(&step))
        return about(Kind::Resized, resize->workload.name);
    if (const auto* move = std::get_if<step::MoveWorkload>(&step))
        return about(Kind::WorkloadMoved, move->workload.name, move->pool);
    if (const auto* deploy = std::get_if<step::Deploy>(&step))
        return about(Kind::Deployed, Symbol(deploy->model.name()), deploy->pool);
    if (const auto* pool = std::get_if<step::ChangePool>(&step))
        return about(Kind::PoolChanged, pool->pool, pool->type ? pool->type->name : Symbol());
    if (const auto* upgrade = std::get_if<step::Upgrade>(&step))
        return about(Kind::Upgraded, upgrade->pool, Symbol(upgrade->version.str()));
    if (const auto* cordon = std::get_if<step::Cordon>(&step))
        return about(cordon->cordoned ? Kind::Cordoned : Kind::Uncordoned, {}, {}, cordon->nodes);
    if (const auto* drain = std::get_if<step::Drain>(&step))
        return about(drain->removesNodes ? Kind::NodesRemoved : Kind::Drained, {}, {}, drain->nodes);
    const auto& amend = std::get<step::AmendNodes>(step);
    return about(Kind::NodesEdited, amend.pool, {}, amend.nodes);
}

/// Empty unless every step amends the same pool.
Symbol commonPoolOf(std::span<const Step> steps) {
    std::set<Symbol> pools;
    for (const Step& step : steps) {
        const auto* amend = std::get_if<step::AmendNodes>(&step);
        pools.insert(amend ? amend->pool : Symbol());
    }
    return pools.size() == 1 ? *pools.begin() : Symbol();
}

/// 0 unless every step is a Resize.
std::size_t workloadsResizedBy(std::span<const Step> steps) {
    std::set<WorkloadId> workloads;
    for (const Step& step : steps) {
        const auto* resize = std::get_if<step::Resize>(&step);
        if (!resize)
            return 0;
        workloads.insert(resize->workload);
    }
    return workloads.size();
}

bool hasVictims(const Event& event) {
    return event.kind == Kind::Preempted || event.kind == Kind::PreemptedInVain;
}

/// The events are attempts, and some have victims.
Event summaryOfPreempting(std::span<const Event> events) {
    Event summary = *std::ranges::find_if(events, hasVictims);
    summary.kind = Kind::PreemptedForMany;
    summary.count = 0;
    for (const Event& event : events) {
        summary.count += hasVictims(event) ? event.count : 0;
        summary.before += event.kind == Kind::Placed || event.kind == Kind::Preempted ? 1 : 0;
    }
    return summary;
}

bool isAttempt(const Event& event) {
    return hasVictims(event) || event.kind == Kind::Placed || event.kind == Kind::Refused ||
           event.kind == Kind::Unschedulable;
}

/// One name for all that an action did.
Event summaryOf(std::vector<Event> events) {
    if (std::ranges::any_of(events, isAttempt)) // a pod that is made in order to be placed
        std::erase_if(events, [](const Event& event) { return event.kind == Kind::PodsAdded; });
    if (events.size() == 1)
        return events.front();
    if (std::ranges::all_of(events, isAttempt)) {
        if (std::ranges::any_of(events, hasVictims))
            return summaryOfPreempting(events);
        std::erase_if(events, [](const Event& event) { return event.kind != Kind::Placed; });
        Event many = events.empty() ? Event{} : events.front();
        many.kind = Kind::PlacedMany;
        many.count = std::ssize(events);
        return many;
    }
    Event summary = events.back();
    if (events.size() == 2 && events.front().kind == Kind::Removed && events.front().pod == summary.pod &&
        isAttempt(summary)) {
        summary.kind = summary.kind == Kind::Placed ? Kind::Moved : summary.kind;
        return summary;
    }
    static const std::set countable{Kind::PodsAdded,    Kind::PodsDeleted, Kind::NodesAdded,
                                    Kind::NodesRemoved, Kind::NodesEdited, Kind::Removed};
    if (!countable.contains(summary.kind) ||
        !std::ranges::all_of(events, [&](const Event& event) { return event.kind == summary.kind; })) {
        summary.kind = Kind::PlanApplied;
        summary.count = std::ssize(events);
        return summary;
    }
    summary = events.front();
    for (const Event& event : std::span(events).subspan(1)) {
        summary.count += event.count;
        if (event.subject != summary.subject)
            summary.subject = {};
    }
    return summary;
}

} // namespace

void Scenario::record(Moment moment) {
    moments.resize(cursor);
    moments.push_back(std::move(moment));
    ++cursor;
}

Moment perform(const Cluster& cluster, std::span<const Step> steps) {
    Engine engine(cluster);
    return perform(engine, steps);
}

Moment perform(Engine& engine, std::span<const Step> steps, const Observer& observer,
               const ChangeObserver& changeObserver) {
    std::vector<Event> events;
    const Observer note = [&](const StepResult& result) {
        events.push_back(eventAbout(result));
        if (observer)
            observer(result);
    };
    auto kept = std::make_shared<std::vector<Step>>();
    std::int64_t misdirected = 0;
    std::int64_t blocked = 0;
    Symbol budget;
    for (const Step& step : steps) {
        if (const auto event = eventOfEdit(step, engine))
            events.push_back(*event);
        if (const auto* edit = std::get_if<step::EditNodes>(&step)) {
            std::vector<Step> amendments = amendmentsOf(*engine.publish(), *edit);
            events.back().subject = commonPoolOf(amendments);
            std::ranges::move(amendments, std::back_inserter(*kept));
        } else {
            kept->push_back(step);
        }
        if (const std::optional<ChangeResult> result = applyStep(engine, step, note)) {
            events.push_back(eventOfChange(step, *result));
            misdirected += result->misdirected;
            blocked += std::ssize(result->blocked);
            budget = budget.empty() ? result->budget : budget;
            if (changeObserver)
                changeObserver(step, *result);
        }
    }
    if (events.empty() && steps.size() == 1 && std::holds_alternative<step::Preempt>(steps.front()))
        events.push_back({.kind = Kind::PreemptedForMany, .count = 0});
    const std::size_t resized = workloadsResizedBy(steps);
    const Event whole = resized == 0   ? summaryOf(std::move(events))
                        : resized == 1 ? events.back()
                                       : Event{.kind = Kind::Resized, .count = static_cast<std::int64_t>(resized)};
    Moment moment{whole, engine.publish(), std::move(kept)};
    moment.event.misdirected = misdirected;
    moment.event.blocked = blocked;
    moment.event.budget = budget;
    return moment;
}

Moment imported(const Cluster& before, ClusterPtr after) {
    const Event event{.kind = Kind::Imported};
    auto steps = std::make_shared<std::vector<Step>>(stepsBetween(before, *after, event));
    return {event, std::move(after), std::move(steps)};
}

void play(Scenario& scenario, std::span<const Step> timeline, const Observer& observer,
          const ChangeObserver& changeObserver) {
    // Each moment copies the lists of nodes and pending pods; together they may copy about this many entries.
    constexpr std::size_t copyBudget = 500'000;
    const Cluster& start = *scenario.current();
    const std::size_t mostMoments = copyBudget / (start.nodes.size() + start.pending->size() + 500) + 1;
    const std::size_t stride = (timeline.size() + mostMoments - 1) / mostMoments;
    Engine engine(start);
    const auto isAboutOnePod = [](const Step& step) {
        return std::holds_alternative<step::Place>(step) || std::holds_alternative<step::Remove>(step) ||
               std::holds_alternative<step::Update>(step);
    };
    while (!timeline.empty()) {
        const std::span<const Step> next = timeline.first(std::min(stride, timeline.size()));
        const std::size_t count =
            std::max<std::size_t>(1, std::ranges::find_if_not(next, isAboutOnePod) - next.begin());
        scenario.record(perform(engine, next.first(count), observer, changeObserver));
        timeline = timeline.subspan(count);
    }
}

} // namespace numascape
