#include "core/agents/kubelet/carry_over.h"

#include "core/agents/kubelet/checkpoint.h"
#include "core/agents/kubelet/demand.h"
#include "core/agents/kubelet/kubelet_agent.h"
#include "core/agents/kubelet/replay.h"
#include "core/agents/kubelet/state_check.h"
#include "core/agents/node_changes.h"
#include "core/model/input_error.h"
#include "core/model/ranges.h"

#include <algorithm>

namespace numascape::kubelet {
namespace {

bool hasReadPods(const Node& node) {
    return node.spec->cpusRead || std::ranges::count(node.residents, Provenance::Read, &Resident::provenance) > 0;
}

bool manageAlike(const Setup& left, const Setup& right) {
    const auto sameCpus = [](const NumaNode& one, const NumaNode& other) {
        return one.id == other.id && one.cpus == other.cpus;
    };
    return left.config.staticCpus == right.config.staticCpus && left.config.staticMemory == right.config.staticMemory &&
           left.topology().devices == right.topology().devices &&
           std::ranges::equal(left.topology().numaNodes, right.topology().numaNodes, sameCpus);
}

/// The CPU numbers of a checkpoint are real on any hardware, even if the former hardware was a guess.
void adoptCpus(const Node& former, std::span<const Pod> pods, Node& node) {
    if (!node.spec->cpusRead) {
        auto marked = std::make_shared<NodeSpec>(*node.spec);
        marked->cpusRead = true;
        node.spec = std::move(marked);
    }
    std::map<std::string, Pod> podsByKey;
    Value entries = Value::map();
    CpuSet shared = node.topology()->cpus;
    for (const Pod& pod : pods) {
        podsByKey[pod.key.str()] = pod;
        for (const Grant& grant : former.agent->grantsOf(pod)) {
            if (!grant.cpus.empty())
                entries.at(pod.key.str()).set(grant.container, grant.cpus.str());
            shared -= grant.cpus;
        }
    }
    const Value file = Value::map({{"policyName", "static"}, {"defaultCpuSet", shared.str()}, {"entries", entries}});
    adoptCheckpoints(node, pods, podsByKey, {{CheckpointKind::Cpus, file}});
}

/// Null if other CPUs are reserved now, so that only the amounts can stay.
NodePtr withSameHoldings(const Node& former, const Node& fresh) {
    try {
        NodePtr same = withHoldingsOf(former, fresh);
        if (!hasReadPods(former))
            checkReplayedPods(*same);
        return same;
    } catch (const InputError&) {
        return nullptr;
    }
}

} // namespace

bool holdsFacts(const Node& node) {
    return dynamic_cast<const KubeletAgent*>(node.agent.get()) && (node.spec->zonesReported || hasReadPods(node));
}

bool carryOver(const Node& former, Node& fresh) {
    const auto* was = dynamic_cast<const KubeletAgent*>(former.agent.get());
    const auto* is = dynamic_cast<const KubeletAgent*>(fresh.agent.get());
    if (!was || !is)
        return false;
    if (const NodePtr same = manageAlike(was->setup(), is->setup()) ? withSameHoldings(former, fresh) : nullptr) {
        fresh = *same;
        return true;
    }
    const std::vector<Pod> pods = mapped(former.residents, &Resident::pod);
    Node node = fresh;
    try {
        if (hasReadPods(former) && was->setup().config.staticCpus)
            adoptCpus(former, pods, node);
        else if (former.spec->zonesReported)
            replayPods(node, pods, was->zones());
        else
            return false;
    } catch (const InputError&) {
        return false;
    }
    for (std::size_t position = 0; position < pods.size(); ++position)
        if (Provenance& now = node.residents[position].provenance;
            now != Provenance::Unknown && former.residents[position].provenance == Provenance::Placed)
            now = Provenance::Inferred;
    fresh = std::move(node);
    return true;
}

} // namespace numascape::kubelet
