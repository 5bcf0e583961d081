#include "core/planning/admission.h"

#include "core/agents/agent_kind.h"
#include "core/agents/general_check.h"

namespace numascape {
namespace {

bool agentMayRefuse(const Node& node, const Pod& pod, const Catalog& catalog) {
    if (!dependsOnScheduler(node))
        return true;
    const AgentKind& agent = agentKind(node.spec->machine->agent);
    return std::ranges::count(agent.schedulers, catalog.schedulerKindOf(*pod.spec)) > 0;
}

} // namespace

bool dependsOnScheduler(const Node& node) {
    const Machine* machine = node.spec->machine.get();
    return machine && (machine->agent == "volcano" || machine->agent == "cloudpods");
}

NodeChange admitScheduled(const Node& node, const Pod& pod, const Catalog& catalog, Trace* trace) {
    if (agentMayRefuse(node, pod, catalog) || node.agent->probe(pod, node).admitted())
        return admitPod(node, pod, trace);
    NodeChange change{.admission = plainAgent()->clone()->admit(pod, node, trace)};
    auto changed = std::make_shared<Node>(node);
    if (change.admission.admitted() && agentKind(node.spec->machine->agent).runsVms) {
        // A host counts whatever runs on it, whoever put it there.
        adoptPods(*changed, {&pod, 1});
        if (Provenance& provenance = changed->residents.back().provenance; provenance != Provenance::Unknown)
            provenance = Provenance::Placed;
    } else if (change.admission.admitted()) {
        changed->add({pod, Provenance::Placed});
    }
    change.node = std::move(changed);
    return change;
}

std::pair<std::size_t, Admission> admitAllScheduled(Node& node, std::span<const Pod> pods, const Catalog& catalog) {
    if (std::ranges::all_of(pods, [&](const Pod& pod) { return agentMayRefuse(node, pod, catalog); }))
        return admitPods(node, pods);
    for (std::size_t admitted = 0; admitted < pods.size(); ++admitted) {
        NodeChange change = admitScheduled(node, pods[admitted], catalog);
        node = *change.node;
        if (!change.admission.admitted())
            return {admitted, std::move(change.admission)};
    }
    return {pods.size(), {}};
}

Admission probeScheduled(const Node& node, const Pod& pod, const Catalog& catalog) {
    Admission admission = node.agent->probe(pod, node);
    if (admission.admitted() || agentMayRefuse(node, pod, catalog))
        return admission;
    return plainAgent()->probe(pod, node);
}

} // namespace numascape
