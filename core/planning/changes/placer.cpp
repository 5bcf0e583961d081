#include "core/planning/changes/placer.h"

#include "core/model/api_server.h"
#include "core/planning/admission.h"
#include "core/planning/changes/pool_nodes.h"
#include "core/planning/daemons.h"

#include <unordered_set>

namespace numascape {
namespace {

bool couldRun(Engine& engine, const Pod& pod) {
    const Ranking ranking = engine.rank(pod);
    for (NodeIndex index = 0; index < ranking.nodes.size(); ++index)
        if (ranking.nodes[index].feasible() && probeScheduled(engine.node(index), pod, engine.catalog()).admitted())
            return true;
    return false;
}

} // namespace

void Placer::noteStuckPods() {
    std::unordered_map<const PodSpec*, bool> stuckSpecs;
    for (const Pod& pod : queueOrder(*engine_.queue().publish())) {
        const auto [entry, isNew] = stuckSpecs.try_emplace(pod.spec.get());
        if (isNew)
            entry->second = !couldRun(engine_, pod);
        if (entry->second)
            stuck_.push_back(pod);
    }
}

void Placer::followStuckPods(ApiServer& server) {
    for (Pod& pod : stuck_)
        pod = server.stored(pod);
}

void Placer::take(const Cluster::Located& found) {
    if (found.node)
        engine_.evict(found.pod, *found.node);
    else
        engine_.queue().erase(found.pod.key);
}

void Placer::destroy(const Cluster::Located& found) {
    take(found);
    noteDeleted(found.pod.key);
}

void Placer::displace(const Resident& resident) {
    if (!isMovable(resident.pod))
        noteDeleted(resident.pod.key);
    else if (isLostWithNode(resident))
        leavePending(resident.pod);
    else
        add(resident.pod);
}

void Placer::startOn(const Pod& pod, NodeIndex node) {
    const Symbol name = engine_.node(node).name();
    StepResult& tried = result_.tried.emplace_back(StepResult{.pod = pod});
    tried.admission = engine_.bind(pod, node, OnRefusal::TryNextNode);
    if (tried.admission.admitted())
        tried.node = name;
    else
        engine_.queue().push(tiedToNode(pod, name));
}

bool Placer::schedule(const Pod& pod) {
    if (pod.spec == lastFailed_)
        return false;
    Placement placement = engine_.schedule(pod, OnRefusal::TryNextNode);
    lastFailed_ = placement.node ? nullptr : pod.spec;
    if (!placement.node)
        return false;
    result_.misdirected += placement.refusedBy ? 1 : 0;
    result_.tried.push_back({.pod = pod,
                             .node = engine_.node(*placement.node).name(),
                             .admission = std::move(placement.admission),
                             .misdirected = placement.refusedBy.has_value()});
    return true;
}

void Placer::leavePending(const Pod& pod) {
    engine_.queue().push(pod);
    result_.tried.push_back({.pod = pod, .admission = {.outcome = Admission::Outcome::Refused}});
}

ChangeResult Placer::finish(std::int64_t before, std::int64_t after) {
    // The step's own pods go first, as the replacements of a rolling update each take the room of the pod before.
    std::unordered_set<Symbol> tried;
    for (const Pod& pod : queueOrder(waiting_)) {
        tried.insert(pod.key);
        if (!schedule(pod))
            leavePending(pod);
    }
    for (const Pod& pod : waiting_)
        if (!tried.contains(pod.key)) // no scheduler looks at a gated pod
            leavePending(pod);
    for (const Pod& pod : stuck_)
        if (const Pod* pending = engine_.queue().find(pod.key);
            pending && *pending == pod && !tried.contains(pod.key) && schedule(pod))
            engine_.queue().erase(pod.key);
    result_.before = before;
    result_.after = after;
    return std::move(result_);
}

Symbol awaitedNode(const Pod& pod) {
    const auto& terms = pod.spec->nodeAffinity.required;
    if (!staysWithNode(pod) || !terms || terms->size() != 1)
        return {};
    for (const Requirement& field : terms->front().fields)
        if (field.op == Requirement::Operator::In && field.values.size() == 1)
            return field.values.front();
    return {};
}

} // namespace numascape
