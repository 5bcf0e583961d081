#include "core/agents/node_changes.h"

#include "core/agents/agent_kind.h"
#include "core/agents/general_check.h"

namespace numascape {
namespace {

std::shared_ptr<Node> copyWithRoom(const Node& node, AgentPtr agent) {
    auto copy = std::make_shared<Node>(Node{node.spec,
                                            node.allocatable,
                                            std::move(agent),
                                            {},
                                            node.requested,
                                            node.withPodRequests,
                                            node.claims,
                                            node.hasStandingGpus});
    copy->residents.reserve(node.residents.size() + 1);
    copy->residents.assign(node.residents.begin(), node.residents.end());
    return copy;
}

} // namespace

Node NodeStarter::start(std::shared_ptr<const NodeSpec> spec) {
    Node node{.spec = std::move(spec), .agent = plainAgent()};
    node.allocatable = node.spec->capacity;
    if (const MachinePtr& machine = node.spec->machine) {
        const std::pair key{machine, node.spec->kubeletVersion};
        auto found = started_.find(key);
        if (found == started_.end()) {
            StartedAgent started = agentKind(machine->agent).start(*machine, node.spec->kubeletVersion);
            found = started_.try_emplace(key, std::move(started.agent), std::move(started.allocatable)).first;
        }
        std::tie(node.agent, node.allocatable) = found->second;
        // A machine knows nothing of disks, or of resources that are mere amounts.
        for (const auto& [name, amount] : node.spec->capacity)
            if (!node.allocatable.contains(name))
                node.allocatable[name] = amount;
    }
    if (node.spec->statedAllocatable)
        node.allocatable = *node.spec->statedAllocatable;
    // A device plugin beside the driver offers the same GPUs.
    const auto offersGpus = [](const Resources::Entry& each) { return each.second > 0 && resource::isGpu(each.first); };
    if (const std::int64_t gpus = node.spec->slices.gpus();
        gpus > 0 && std::ranges::none_of(node.allocatable, offersGpus))
        node.allocatable[resource::claimedGpus] = gpus;
    return node;
}

NodeChange admitPod(const Node& node, const Pod& pod, Trace* trace) {
    std::unique_ptr<Agent> agent = node.agent->clone();
    Admission admission = agent->admit(pod, node, trace);
    std::shared_ptr<Node> changed = copyWithRoom(node, std::move(agent));
    if (admission.admitted())
        changed->add({pod, Provenance::Placed});
    return {std::move(changed), std::move(admission)};
}

NodeChange updatePod(const Node& node, const Pod& pod, Trace* trace) {
    auto changed = std::make_shared<Node>(node);
    for (Resident& resident : changed->residents)
        if (resident.pod.key == pod.key)
            resident.pod = pod;
    std::unique_ptr<Agent> agent = node.agent->clone();
    Admission admission = agent->update(pod, *changed, trace);
    if (!admission.admitted()) {
        agent->release(pod);
        changed->remove(pod.key);
    }
    changed->agent = std::move(agent);
    return {std::move(changed), std::move(admission)};
}

NodePtr releasePods(const Node& node, std::span<const Pod> pods) {
    const std::shared_ptr<Agent> agent = node.agent->clone();
    std::shared_ptr<Node> changed = copyWithRoom(node, agent);
    for (const Pod& pod : pods) {
        agent->release(pod);
        changed->remove(pod.key);
    }
    return changed;
}

std::pair<std::size_t, Admission> admitPods(Node& node, std::span<const Pod> pods) {
    const std::shared_ptr<Agent> agent = node.agent->clone();
    node.agent = agent;
    node.residents.reserve(node.residents.size() + pods.size());
    for (std::size_t admitted = 0; admitted < pods.size(); ++admitted) {
        if (Admission admission = agent->admit(pods[admitted], node, nullptr); !admission.admitted())
            return {admitted, std::move(admission)};
        node.add({pods[admitted], Provenance::Placed});
    }
    return {pods.size(), {}};
}

void adoptPods(Node& node, std::span<const Pod> pods) {
    if (pods.empty())
        return;
    const std::shared_ptr<Agent> agent = node.agent->clone();
    node.agent = agent;
    node.residents.reserve(node.residents.size() + pods.size());
    for (const Pod& pod : pods)
        node.add({pod, agent->adopt(pod, node).admitted() ? Provenance::Inferred : Provenance::Unknown});
}

NodePtr withHoldingsOf(const Node& former, Node fresh) {
    fresh.takeResidentsOf(former);
    std::unique_ptr<Agent> agent = fresh.agent->clone();
    agent->restore(former.agent->save(), fresh);
    fresh.agent = std::move(agent);
    return std::make_shared<const Node>(std::move(fresh));
}

} // namespace numascape
