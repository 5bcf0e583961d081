#include "core/agents/node_changes.h"
#include "core/io/assembly/assembly.h"
#include "core/io/assembly/tally.h"

namespace numascape::io {
namespace {

class NodeBuilder {
public:
    explicit NodeBuilder(const Assembly& assembly) : assembly_(assembly) {}

    NodePtr build(const NodePlan& plan) {
        const auto* state = assembly_.inventory.find<NodeState>(plan.spec.name);
        const bool agentStays =
            plan.before && plan.before->spec->machine == plan.spec.machine && plan.checkpoints.empty() && !state;
        if (agentStays && !plan.origin && plan.arrivals.empty() && plan.leavers.empty())
            return plan.before;

        Node node = starter_.start(std::make_shared<const NodeSpec>(plan.spec));
        std::vector<Pod> pods;
        if (agentStays)
            takeOver(plan, node);
        else if (plan.before)
            for (const Resident& resident : plan.before->residents)
                if (!plan.leavers.contains(resident.pod.key))
                    pods.push_back(resident.pod);
        pods.insert(pods.end(), plan.arrivals.begin(), plan.arrivals.end());

        if (state)
            restore(*state, node, pods);
        else if (!plan.checkpoints.empty())
            readCheckpoints(plan, node, pods);
        replay(node, pods);
        return std::make_shared<const Node>(std::move(node));
    }

    void report() const {
        if (replayed_ > 0)
            assembly_.infer(phrase(
                "io",
                "What %n running pod(s) {holds|hold} was worked out by replay; only the kubelet's checkpoints can tell for sure",
                nullptr, replayed_));
        if (!unknown_.empty())
            assembly_.note(
                phrase("io",
                       "%n running pod(s) would be refused in a replay, so what {it holds|they hold} is unknown: %1",
                       nullptr, unknown_.count())
                    .with(unknown_.names()));
        if (!overfull_.empty())
            assembly_.note(phrase("io", "The pods request more than the node has: %1").with(overfull_.names()));
    }

private:
    static void takeOver(const NodePlan& plan, Node& node) {
        NodePtr kept = plan.before;
        for (const Resident& resident : plan.before->residents)
            if (plan.leavers.contains(resident.pod.key))
                kept = releasePod(*kept, resident.pod);
        node.agent = kept->agent;
        node.residents = kept->residents;
        node.requested = kept->requested;
    }

    /// This and the next take from `pods` those that they account for, and on a fault change nothing.
    void restore(const Entry<NodeState>& state, Node& node, std::vector<Pod>& pods) const {
        SpecsByKey specs;
        for (const Pod& pod : pods)
            specs[pod.key] = pod.spec;
        try {
            node = restoredNode(node, state.content, specs);
            for (const auto& [key, provenance] : state.content.pods)
                specs.erase(key);
            std::erase_if(pods, [&](const Pod& pod) { return !specs.contains(pod.key); });
        } catch (const InputError& error) {
            assembly_.fault(state.origin, error);
        }
    }

    void readCheckpoints(const NodePlan& plan, Node& node, std::vector<Pod>& pods) const {
        std::map<std::string, Pod> podsByUid;
        for (const Pod& pod : plan.arrivals)
            if (const auto* stated = assembly_.inventory.find<PodObject>(pod.key))
                podsByUid[stated->content.uid] = pod;
        try {
            if (!plan.spec.machine || plan.spec.machine->agent != "kubelet")
                throw InputError(phrase("io", "a checkpoint needs a Machine with the agent kubelet for the node %1")
                                     .with(node.name()));
            Node read = node;
            for (Phrase& line : kubelet::adoptCheckpoints(read, pods, podsByUid, checkpointsOf(plan)))
                assembly_.note(std::move(line));
            node = std::move(read);
            pods.clear();
        } catch (InputError& error) {
            error.line = 0;
            assembly_.fault(plan.checkpoints.front()->origin, error);
        }
    }

    void replay(Node& node, std::span<const Pod> pods) {
        adoptPods(node, pods);
        for (const Resident& resident : std::span(node.residents).last(node.spec->machine ? pods.size() : 0)) {
            if (resident.provenance == Provenance::Unknown)
                unknown_.add(resident.pod.key);
            else
                ++replayed_;
        }
        const auto isExceeded = [&](Symbol name) { return node.requested.get(name) > node.allocatable.get(name); };
        if (isExceeded(resource::cpu) || isExceeded(resource::memory))
            overfull_.add(node.name());
    }

    const Assembly& assembly_;
    NodeStarter starter_;
    std::int64_t replayed_ = 0;
    Tally unknown_;
    Tally overfull_;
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
    std::unique_ptr<Agent> agent = node.agent->clone();
    agent->restore(state.agent, node);
    node.agent = std::move(agent);
    return node;
}

std::vector<NodePtr> buildNodes(const Assembly& assembly, const NodePlans& plans) {
    NodeBuilder builder(assembly);
    std::vector<NodePtr> nodes;
    for (const auto& [name, plan] : plans) {
        assembly.progress.check();
        nodes.push_back(builder.build(plan));
    }
    builder.report();
    return nodes;
}

} // namespace numascape::io
