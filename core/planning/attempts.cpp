#include "core/planning/attempts.h"

#include "core/planning/changes/replicas.h"
#include "core/planning/engine.h"
#include "core/planning/victims.h"

#include <map>
#include <unordered_map>

namespace numascape {
namespace {

Placement placementOf(Engine& engine, const Pod& pod, const step::Place& step) {
    if (step.node.empty()) {
        Placement placement = engine.schedule(pod, OnRefusal::Stop);
        const bool noNode = !placement.node && !placement.refusedBy;
        return noNode && step.preempts ? engine.preempt(pod, OnRefusal::Stop) : placement;
    }
    const NodeIndex index = engine.indexOf(step.node);
    if (step.preempts && !engine.rank(pod).nodes[index].feasible())
        return engine.preempt(pod, OnRefusal::Stop, index);
    Admission admission = engine.bind(pod, index, OnRefusal::Stop, step.allocates);
    return admission.admitted() ? Placement{.node = index, .admission = std::move(admission)}
                                : Placement{.refusedBy = index, .admission = std::move(admission)};
}

/// `pods` are in the queue's order. Each may evict others, whose replacements are tried in their turn. That ends,
/// since a victim's priority is lower than that of the pod which evicted it.
void attemptWithEvictions(Engine& engine, std::span<const Pod> pods, const Observer& observer) {
    std::multimap<std::int32_t, Symbol, std::greater<>> queue;
    for (const Pod& pod : pods)
        queue.emplace(pod.spec->priority, pod.key);
    PodSpecPtr hopeless; // Until something changes, its replicas would find no victims either.
    while (!queue.empty()) {
        const Pod pod = *engine.queue().find(queue.extract(queue.begin()).mapped());
        const StepResult result = attempt(engine, pod, {.pod = pod.key, .preempts = pod.spec != hopeless});
        hopeless = result.node.empty() && pod.nominatedNode().empty() ? pod.spec : nullptr;
        for (const Victim& victim : result.victims)
            if (engine.queue().find(victim.pod.key))
                queue.emplace(victim.pod.spec->priority, victim.pod.key);
        if (observer)
            observer(result);
    }
}

} // namespace

StepResult attempt(Engine& engine, const Pod& pod, const step::Place& step) {
    StepResult result{.pod = pod, .admission = {.outcome = Admission::Outcome::Refused}};
    Placement placement = placementOf(engine, pod, step);
    if (!placement.node && !placement.refusedBy)
        return result;
    result.node = engine.node(placement.node ? *placement.node : *placement.refusedBy).name();
    result.admission = std::move(placement.admission);
    result.victims = std::move(placement.victims);
    if (result.runs())
        engine.queue().erase(pod.key);
    for (const Victim& victim : result.victims)
        if (std::optional<Pod> replacement = replacementOf(victim.pod, result.node))
            engine.queue().push(*std::move(replacement));
    return result;
}

void attemptAll(Engine& engine, const step::PlaceAll& step, const Observer& observer) {
    const std::vector<Pod> pods = queueOrder(*engine.queue().publish());
    if (step.preempts)
        return attemptWithEvictions(engine, pods, observer);
    for (const Pod& pod : pods)
        if (const StepResult result = attempt(engine, pod, {pod.key}); observer)
            observer(result);
}

void attemptAll(Engine& engine, const step::Preempt& step, const Observer& observer) {
    const ClusterPtr cluster = engine.publish();
    std::vector<Pod> pods = step.workload ? std::vector<Pod>() : *cluster->pending;
    if (step.workload) {
        const Replicas replicas(*cluster, *step.workload);
        for (const Cluster::Located& replica : replicas.pods())
            if (!replica.node)
                pods.push_back(replica.pod);
    }
    std::unordered_map<const PodSpec*, bool> mayPreempt;
    std::erase_if(pods, [&](const Pod& pod) {
        const auto [entry, isNew] = mayPreempt.try_emplace(pod.spec.get());
        if (isNew)
            entry->second = engine.rank(pod).preempting == Ranking::Preempting::Possible;
        return !entry->second;
    });
    attemptWithEvictions(engine, queueOrder(pods), observer);
}

} // namespace numascape
