#include "core/planning/scenario.h"

#include "core/planning/apply.h"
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
    return eventAbout(kind, result.pod, result.node);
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
    return std::nullopt;
}

bool isAttempt(const Event& event) {
    return event.kind == Kind::Placed || event.kind == Kind::Refused || event.kind == Kind::Unschedulable;
}

/// One name for all that an action did.
Event summaryOf(std::vector<Event> events) {
    if (std::ranges::any_of(events, isAttempt)) // a pod that is made in order to be placed
        std::erase_if(events, [](const Event& event) { return event.kind == Kind::PodsAdded; });
    if (events.size() == 1)
        return events.front();
    if (std::ranges::all_of(events, isAttempt)) {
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
    for (const Event& event : std::span(events).subspan(1))
        summary.count += event.count;
    return summary;
}

Moment performIn(Engine& engine, std::span<const Step> steps, const Observer& observer) {
    std::vector<Event> events;
    const Observer note = [&](const StepResult& result) {
        events.push_back(eventAbout(result));
        if (observer)
            observer(result);
    };
    for (const Step& step : steps) {
        if (const auto event = eventOfEdit(step, engine))
            events.push_back(*event);
        applyStep(engine, step, note);
    }
    return {summaryOf(std::move(events)), engine.publish()};
}

} // namespace

Phrase describe(const Event& event) {
    constexpr std::string_view usual = "default/";
    const std::string& key = event.pod.str();
    const std::string pod = key.starts_with(usual) ? key.substr(usual.size()) : key;
    const bool one = event.count == 1;
    switch (event.kind) {
    case Kind::Placed:
        return phrase("event", "Place %1 on %2").with(pod, event.node);
    case Kind::Refused:
        return phrase("event", "%2 refuses %1").with(pod, event.node);
    case Kind::Unschedulable:
        return phrase("event", "No node takes %1").with(pod);
    case Kind::Removed:
        return one && !event.node.empty() ? phrase("event", "Take %1 off %2").with(pod, event.node)
                                          : phrase("event", "Take off %n pod(s)", nullptr, event.count);
    case Kind::Moved:
        return phrase("event", "Move %1 to %2").with(pod, event.node);
    case Kind::Updated:
    case Kind::PodEdited:
        return phrase("event", "Change %1").with(pod);
    case Kind::PlacedMany:
        return phrase("event", "Place %n pod(s)", nullptr, event.count);
    case Kind::PodsAdded:
        return one ? phrase("event", "Add %1").with(pod) : phrase("event", "Add %n pod(s)", nullptr, event.count);
    case Kind::PodsDeleted:
        return one ? phrase("event", "Delete %1").with(pod) : phrase("event", "Delete %n pod(s)", nullptr, event.count);
    case Kind::NodesAdded:
        return one ? phrase("event", "Add %1").with(event.node)
                   : phrase("event", "Add %n node(s)", nullptr, event.count);
    case Kind::NodesRemoved:
        return one ? phrase("event", "Remove %1").with(event.node)
                   : phrase("event", "Remove %n node(s)", nullptr, event.count);
    case Kind::NodesEdited:
        return one ? phrase("event", "Change %1").with(event.node)
                   : phrase("event", "Change %n node(s)", nullptr, event.count);
    case Kind::SchedulersChanged:
        return phrase("event", "Change the scheduler");
    case Kind::PlanApplied:
        return phrase("event", "Apply %n change(s)", nullptr, event.count);
    case Kind::Imported:
        break;
    }
    return phrase("event", "Import files");
}

void Scenario::record(Moment moment) {
    moments.resize(cursor);
    moments.push_back(std::move(moment));
    ++cursor;
}

Moment perform(const Cluster& cluster, std::span<const Step> steps) {
    Engine engine(cluster);
    return performIn(engine, steps, {});
}

void play(Scenario& scenario, std::span<const Step> timeline, const Observer& observer) {
    // Each moment copies the lists of nodes and pending pods; together they may copy about this many entries.
    constexpr std::size_t copyBudget = 500'000;
    const Cluster& start = *scenario.current();
    const std::size_t mostMoments = copyBudget / (start.nodes.size() + start.pending->size() + 500) + 1;
    const std::size_t stride = (timeline.size() + mostMoments - 1) / mostMoments;
    Engine engine(start);
    for (std::size_t first = 0; first < timeline.size(); first += stride)
        scenario.record(
            performIn(engine, timeline.subspan(first, std::min(stride, timeline.size() - first)), observer));
}

} // namespace numascape
