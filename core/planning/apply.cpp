#include "core/planning/apply.h"

#include "core/model/api_server.h"
#include "core/model/managed_cluster.h"
#include "core/model/ranges.h"
#include "core/planning/attempts.h"
#include "core/planning/changes/difference.h"
#include "core/planning/changes/node_steps.h"
#include "core/planning/changes/placer.h"
#include "core/planning/changes/upgrade_step.h"
#include "core/planning/changes/workload_steps.h"
#include "core/planning/daemons.h"
#include "core/planning/engine.h"
#include "core/planning/lookup.h"
#include "core/planning/map_edits.h"
#include "core/planning/node_restart.h"
#include "core/planning/under_way.h"

namespace numascape {

namespace {

/// What each step does to the engine's nodes and queue.
struct StepVisitor {
    Engine& engine;
    const Observer& observer;

    void operator()(const step::Place& step) const {
        const auto [pod, node] = require(step.pod);
        if (node)
            throw InputError(phrase("planning", "%1 already runs on %2; remove it before placing it again")
                                 .with(step.pod, engine.node(*node).name()));
        report(attempt(engine, pod, step));
    }

    void operator()(const step::Remove& step) const {
        const auto [pod, node] = require(step.pod);
        if (node) {
            engine.evict(pod, *node);
            engine.queue().push(pod);
        }
        report({StepResult::Action::Remove, pod, nameOf(node)});
    }

    void operator()(const step::Update& step) const {
        const auto [before, node] = require(step.pod);
        PodSpec spec = *before.spec;
        applyEdits(spec.annotations, step.annotations);
        StepResult result{StepResult::Action::Update, {step.pod, makePodSpec(std::move(spec))}, nameOf(node)};
        if (!node)
            engine.queue().replace(step.pod, result.pod);
        else if (result.admission = engine.update(result.pod, *node); !result.admission.admitted())
            engine.queue().push(result.pod);
        report(result);
    }

    void operator()(const step::PlaceAll& step) const { attemptAll(engine, step, observer); }
    void operator()(const step::Preempt& step) const { attemptAll(engine, step, observer); }

    Pod completed(const Pod& pod) const {
        const Catalog& catalog = engine.catalog();
        return catalog.storedPods.contains(pod.key) ? pod : withPluginDefaults(pod, engine.nodes(), catalog);
    }

    void operator()(const step::AddPods& step) const {
        ApiServer server = apiServer();
        for (const Pod& pod : step.pods) {
            requireUnused(pod.key);
            engine.queue().push(completed(server.stored(pod)));
        }
    }

    void operator()(const step::EditPod& step) const {
        const auto [before, node] = require(step.pod);
        if (step.edited.key != step.pod)
            requireUnused(step.edited.key);
        const Pod edited = completed(apiServer().stored(step.edited));
        if (!node) {
            engine.queue().replace(step.pod, edited);
            return;
        }
        engine.evict(before, *node);
        bindOrQueue(edited, *node);
    }

    void operator()(const step::DeletePod& step) const {
        if (const auto [pod, node] = require(step.pod); node)
            engine.evict(pod, *node);
        else
            engine.queue().erase(step.pod);
    }

    void operator()(const step::AddNodes& step) const {
        const std::vector<Pod> daemonSets = allDaemonSets(*engine.publish());
        NodeStarter starter;
        std::vector<NodePtr> nodes = engine.nodes();
        for (const NodeSpec& spec : step.nodes)
            nodes.push_back(std::make_shared<Node>(starter.start(std::make_shared<NodeSpec>(spec))));
        engine.setNodes(std::move(nodes));
        for (const NodeSpec& spec : step.nodes)
            for (const Pod& pod : daemonPodsFor(daemonSets, spec))
                if (!engine.find(pod.key))
                    bindOrQueue(pod, engine.indexOf(spec.name));
    }

    void operator()(const step::RemoveNodes& step) const {
        const auto leaving = setOf(step.nodes, [this](Symbol name) { return engine.indexOf(name); });
        std::vector<NodePtr> nodes = engine.nodes();
        for (const NodeIndex index : leaving) {
            for (const Resident& resident : nodes[index]->residents)
                if (isMovable(resident.pod))
                    engine.queue().push(resident.pod);
            nodes[index] = nullptr;
        }
        for (const PendingQueue::List pending = engine.queue().publish(); const Pod& pod : *pending)
            if (std::ranges::count(step.nodes, awaitedNode(pod)) > 0)
                engine.queue().erase(pod.key);
        std::erase(nodes, nullptr);
        engine.setNodes(std::move(nodes));
    }

    void operator()(const step::EditNodes& step) const {
        NodeStarter starter;
        std::vector<NodePtr> nodes = engine.nodes();
        for (const NodeSpec& spec : step.nodes) {
            NodePtr& node = nodes[engine.indexOf(spec.name)];
            RestartedNode restarted = restartNode(*node, spec, engine.catalog(), starter);
            node = std::move(restarted.node);
            for (Pod& pod : restarted.refused)
                engine.queue().push(std::move(pod));
        }
        engine.setNodes(std::move(nodes));
    }

    void operator()(const step::SetSchedulers& step) const {
        Catalog changed = engine.catalog();
        changed.schedulers = step.schedulers;
        changed.forcedSchedulerKind = step.forcedKind;
        engine.setCatalog(std::move(changed));
    }

    void operator()(const step::AddObjects& step) const {
        engine.setCatalog(apiServer().stored(withObjects(engine.catalog(), step)));
    }

    void operator()(const step::PutNodes& step) const {
        for (const NodePtr& node : step.nodes) {
            for (const Resident& resident : node->residents) {
                if (engine.find(resident.pod.key))
                    (*this)(step::DeletePod{resident.pod.key});
            }
        }
        const ClusterPtr before = engine.publish();
        std::vector<NodePtr> nodes = before->nodes;
        for (const NodePtr& node : step.nodes) {
            const std::optional<NodeIndex> index = before->indexOf(node->name());
            if (index)
                for (const Pod& pod : movablePodsOn(*nodes[*index]))
                    engine.queue().push(pod);
            (index ? nodes[*index] : nodes.emplace_back()) = apiServer().stored(node);
        }
        engine.setNodes(std::move(nodes));
    }

    /// A step may have been made under another version than the one that it is replayed under.
    ApiServer apiServer() const { return ApiServer(engine.catalog().schedulerVersion); }

    Cluster::Located require(Symbol podKey) const {
        if (auto found = engine.find(podKey))
            return *std::move(found);
        throw unknownPod(podKey);
    }

    void requireUnused(Symbol podKey) const {
        if (engine.find(podKey))
            throw InputError(phrase("planning", "there is already a pod \"%1\"").with(podKey));
    }

    Symbol nameOf(std::optional<NodeIndex> node) const { return node ? engine.node(*node).name() : Symbol(); }

    void bindOrQueue(const Pod& pod, NodeIndex node) const {
        if (!engine.bind(pod, node, OnRefusal::Stop).admitted())
            engine.queue().push(pod);
    }

    void report(const StepResult& result) const {
        if (observer)
            observer(result);
    }
};

} // namespace

std::optional<ChangeResult> applyStep(Engine& engine, const Step& step, const Observer& observer) {
    for (const Step& first : stepsToSettleBefore(step, engine))
        applyStep(engine, first);
    const bool mayEndRollouts =
        engine.catalog().findGap(InputGap::Kind::Rollouts) &&
        (std::holds_alternative<step::Scale>(step) || std::holds_alternative<step::ChangePool>(step) ||
         std::holds_alternative<step::AddNodes>(step));
    const std::vector<NodePtr> former = mayEndRollouts ? engine.publish()->nodes : std::vector<NodePtr>();
    std::optional<ChangeResult> result = std::visit(
        [&](const auto& each) -> std::optional<ChangeResult> {
            if constexpr (requires { applyChange(engine, each); }) {
                return applyChange(engine, each);
            } else {
                StepVisitor{engine, observer}(each);
                return std::nullopt;
            }
        },
        step);
    if (mayEndRollouts)
        recheckRollouts(engine, former);
    return result;
}

ClusterPtr applied(const Cluster& cluster, std::span<const Step> steps) {
    Engine engine(cluster);
    for (const Step& step : steps)
        applyStep(engine, step);
    return engine.publish();
}

} // namespace numascape
