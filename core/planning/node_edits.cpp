#include "core/planning/node_edits.h"

#include "core/agents/agent_kind.h"

namespace numascape {

std::vector<Taint> untoleratedTaints(const PodSpec& pod, const NodeSpec& node) {
    std::vector<Taint> taints;
    std::ranges::copy_if(node.taints, std::back_inserter(taints), [&](const Taint& taint) {
        return taint.effect != TaintEffect::PreferNoSchedule && !pod.tolerates(taint);
    });
    return taints;
}

bool isCordonedFor(const PodSpec& pod, const NodeSpec& node) {
    return node.unschedulable && !pod.tolerates({.key = cordonTaint});
}

bool isOpenTo(const PodSpec& pod, const NodeSpec& node) {
    return !isCordonedFor(pod, node) && pod.selects(node.name, node.labels) && untoleratedTaints(pod, node).empty();
}

Resources allocatableGain(const NodeSpec& before, const Machine& after, KubernetesVersion version) {
    Resources gain = agentKind(after.agent).start(after, version).allocatable;
    for (const auto& [name, amount] :
         agentKind(before.machine->agent).start(*before.machine, before.kubeletVersion).allocatable)
        gain[name] -= amount;
    return gain;
}

NodeSpec withMachine(NodeSpec node, MachinePtr machine, const Resources& gain) {
    node.machine = std::move(machine);
    if (node.statedAllocatable)
        for (const auto& [name, more] : gain)
            if (more != 0)
                (*node.statedAllocatable)[name] =
                    std::max<std::int64_t>(0, saturatingAdd(node.statedAllocatable->get(name), more));
    return node;
}

} // namespace numascape
