#include "core/planning/admission.h"

#include "core/agents/agent_kind.h"
#include "core/agents/general_check.h"

namespace numascape {
namespace {

bool agentMayRefuse(const Node& node, const Pod& pod, const Catalog& catalog) {
    if (!dependsOnScheduler(node))
        return true;
    const AgentKind& agent = agentKind(node.spec->machine->agent);
    const auto profile = std::ranges::find(catalog.schedulers, pod.spec->schedulerName, &SchedulerProfile::name);
    const bool byProfile = catalog.forcedSchedulerKind.empty() && profile != catalog.schedulers.end();
    return std::ranges::count(agent.schedulers, byProfile ? profile->kind : catalog.forcedSchedulerKind) > 0;
}

} // namespace

bool dependsOnScheduler(const Node& node) {
    return node.spec->machine && node.spec->machine->agent == "volcano";
}

NodeChange admitScheduled(const Node& node, const Pod& pod, const Catalog& catalog, Trace* trace) {
    if (agentMayRefuse(node, pod, catalog) || node.agent->probe(pod, node).admitted())
        return admitPod(node, pod, trace);
    NodeChange change{.admission = plainAgent()->clone()->admit(pod, node, trace)};
    auto changed = std::make_shared<Node>(node);
    if (change.admission.admitted())
        changed->add({pod, Provenance::Placed});
    change.node = std::move(changed);
    return change;
}

Admission probeScheduled(const Node& node, const Pod& pod, const Catalog& catalog) {
    Admission admission = node.agent->probe(pod, node);
    if (admission.admitted() || agentMayRefuse(node, pod, catalog))
        return admission;
    return plainAgent()->probe(pod, node);
}

} // namespace numascape
