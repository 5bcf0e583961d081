#include "core/agents/node_changes.h"
#include "core/io/inference/inference.h"

namespace numascape::io {

void GrantInference::addPods(const NodePlan& plan, std::span<const Pod> pods, Node& node) {
    if (!plan.facts.savedState && !plan.facts.checkpoints.empty() && addFromCheckpoints(plan, pods, node))
        return;
    adoptPods(node, pods);
    if (!node.spec->machine)
        return;
    for (const Resident& resident : std::span(node.residents).last(pods.size())) {
        if (resident.provenance == Provenance::Unknown)
            refused_.add(resident.pod.key);
        else
            ++replayed_;
    }
}

/// Returns false, and leaves the node as it was, if the checkpoints cannot be used.
bool GrantInference::addFromCheckpoints(const NodePlan& plan, std::span<const Pod> pods, Node& node) const {
    std::map<std::string, Pod> podsByUid;
    for (const Pod& pod : plan.arrivals)
        if (const auto* stated = assembly_.inventory.find<PodObject>(pod.key))
            podsByUid[stated->content.uid] = pod;
    try {
        if (!plan.spec.machine || plan.spec.machine->agent != "kubelet")
            throw InputError(
                phrase("io", "a checkpoint needs a Machine with the agent kubelet for the node %1").with(node.name()));
        Node read = node;
        for (Phrase& line : kubelet::adoptCheckpoints(read, pods, podsByUid, plan.facts.checkpointFiles()))
            assembly_.note(std::move(line));
        node = std::move(read);
        return true;
    } catch (InputError& error) {
        error.line = 0;
        assembly_.fault(plan.facts.checkpoints.front()->origin, error);
        return false;
    }
}

void GrantInference::report() const {
    if (replayed_ > 0)
        assembly_.infer(phrase(
            "io",
            "What %n running pod(s) {holds|hold} was worked out by replay; only the kubelet's checkpoints can tell for sure",
            nullptr, replayed_));
    if (!refused_.empty())
        assembly_.note(
            phrase("io", "%n running pod(s) would be refused in a replay, so what {it holds|they hold} is unknown: %1",
                   nullptr, refused_.count())
                .with(refused_.names()));
}

} // namespace numascape::io
