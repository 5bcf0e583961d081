#include "core/agents/kubelet/carry_over.h"
#include "core/agents/kubelet/state_check.h"
#include "core/agents/node_changes.h"
#include "core/io/assembly/assembly.h"
#include "core/io/inference/inference.h"
#include "core/model/ranges.h"
#include "core/planning/latency/measured_machine.h"

namespace numascape::io {
namespace {

class NodeBuilder {
public:
    NodeBuilder(const Assembly& assembly, Catalog& catalog) : assembly_(assembly), grants_(assembly, catalog) {}

    NodePtr build(const NodePlan& plan) {
        const auto* state = plan.facts.savedState;
        const bool agentStays = plan.before && atMostRemeasured(plan.before->spec->machine, plan.spec.machine) &&
                                plan.before->spec->kubeletVersion == plan.spec.kubeletVersion &&
                                plan.facts.checkpoints.empty() && !plan.facts.zones && !state;
        if (agentStays && !plan.origin && plan.arrivals.empty() && plan.leavers.empty() &&
            plan.before->spec->machine == plan.spec.machine &&
            plan.before->spec->kubeletSettings == plan.spec.kubeletSettings &&
            plan.before->spec->volumeLimits == plan.spec.volumeLimits && plan.before->spec->slices == plan.spec.slices)
            return plan.before;

        Node node = starter_.start(std::make_shared<const NodeSpec>(plan.spec));
        std::vector<Pod> pods;
        if (const NodePtr kept = plan.before ? withoutLeavers(plan) : nullptr; agentStays) {
            node.agent = kept->agent;
            node.takeResidentsOf(*kept);
        } else if (kept && !keepsFacts(plan, *kept, node)) {
            pods = mapped(kept->residents, &Resident::pod);
        }
        const StartTimes started = addByStartTime(plan.arrivals, pods);

        if (state)
            restore(*state, node, pods);
        grants_.addPods(plan, pods, node);
        if (plan.before && !agentStays)
            node.setStartTimes(plan.before->startTimes());
        if (plan.before && !state)
            node.hold(plan.before->claims);
        node.setStartTimes(started);
        const auto isExceeded = [&](Symbol name) { return node.requested.get(name) > node.allocatable.get(name); };
        if (isExceeded(resource::cpu) || isExceeded(resource::memory))
            overfull_.add(node.name());
        return std::make_shared<const Node>(std::move(node));
    }

    void report() const {
        grants_.report();
        assembly_.noteAny(
            factsLost_,
            phrase(
                "io",
                "What a checkpoint or a NodeResourceTopology showed does not fit the new hardware or settings, and was set aside: %1"));
        assembly_.noteAny(overfull_, phrase("io", "The pods request more than the node has: %1"));
    }

private:
    /// Pods that have not started come last, and ties keep the input's order.
    StartTimes addByStartTime(std::span<const Pod> arrivals, std::vector<Pod>& pods) const {
        std::vector<std::pair<std::int64_t, std::size_t>> order;
        order.reserve(arrivals.size());
        for (const Pod& pod : arrivals) {
            const auto* stated = assembly_.inventory.find<PodObject>(pod.key);
            const std::int64_t time = stated ? stated->content.startTime : 0;
            order.emplace_back(time == 0 ? INT64_MAX : time, order.size());
        }
        std::ranges::sort(order);
        StartTimes started;
        for (const auto& [time, index] : order) {
            pods.push_back(arrivals[index]);
            if (time != INT64_MAX)
                started.emplace_back(arrivals[index].key, secondsOf(time));
        }
        return started;
    }

    static NodePtr withoutLeavers(const NodePlan& plan) {
        NodePtr kept = plan.before;
        for (const Resident& resident : plan.before->residents)
            if (plan.leavers.contains(resident.pod.key))
                kept = releasePod(*kept, resident.pod);
        return kept;
    }

    /// Settings or hardware that are read later tell more about the same node, so what was known to be held stays so.
    bool keepsFacts(const NodePlan& plan, const Node& kept, Node& node) {
        if (!kubelet::holdsFacts(kept) || plan.facts.savedState || plan.facts.zones || !plan.facts.checkpoints.empty())
            return false;
        const bool carried = kubelet::carryOver(kept, node);
        if (!carried)
            factsLost_.add(node.name());
        return carried;
    }

    /// Moves the pods that the saved state lists from `pods` to the node. Changes nothing if the state cannot be used.
    void restore(const Entry<NodeState>& state, Node& node, std::vector<Pod>& pods) const {
        SpecsByKey specs;
        for (const Pod& pod : pods)
            specs[pod.key] = pod.spec;
        try {
            Node restored = restoredNode(node, state.content, specs);
            if (assembly_.savedFormat() >= 4 &&
                !(state.content.agent.isMap() && state.content.agent[kubelet::holdsReservedField].boolean()))
                kubelet::checkReplayedPods(restored);
            node = std::move(restored);
            for (const auto& [key, provenance] : state.content.pods)
                specs.erase(key);
            std::erase_if(pods, [&](const Pod& pod) { return !specs.contains(pod.key); });
        } catch (const InputError& error) {
            assembly_.fault(state.origin, error);
        }
    }

    const Assembly& assembly_;
    NodeStarter starter_;
    GrantInference grants_;
    Tally overfull_;
    Tally factsLost_;
};

} // namespace

Node restoredNode(Node node, const NodeState& state, const SpecsByKey& specs) {
    std::set<Symbol> seen;
    for (const auto& [key, provenance] : state.pods) {
        const auto spec = specs.find(key);
        if (spec == specs.end() || !seen.insert(key).second)
            throw InputError(phrase("io", "it lists the pod %1, which does not run on that node").with(key));
        node.add({{key, spec->second}, provenance});
    }
    node.setStartTimes(state.startTimes);
    node.hold(state.claims);
    std::unique_ptr<Agent> agent = node.agent->clone();
    agent->restore(state.agent, node);
    node.agent = std::move(agent);
    return node;
}

std::vector<NodePtr> buildNodes(const Assembly& assembly, const NodePlans& plans, Catalog& catalog) {
    NodeBuilder builder(assembly, catalog);
    std::vector<NodePtr> nodes;
    for (const auto& [name, plan] : plans) {
        assembly.progress.check();
        nodes.push_back(builder.build(plan));
    }
    builder.report();
    return nodes;
}

} // namespace numascape::io
