#include "core/planning/changes/workload_steps.h"

#include "core/model/managed_cluster.h"
#include "core/model/ranges.h"
#include "core/planning/changes/placer.h"
#include "core/planning/changes/replicas.h"
#include "core/planning/daemons.h"
#include "core/planning/lookup.h"
#include "core/planning/map_edits.h"
#include "core/planning/node_edits.h"

namespace numascape {
namespace {

void checkReplicas(std::int64_t replicas) {
    if (replicas < 0 || replicas > mostReplicas)
        throw InputError(phrase("planning", "a workload can have from 0 to %1 replicas").with(mostReplicas));
}

/// Gives the catalog this template for the workload, or none for a pod without a spec.
void setIdleTemplate(Engine& engine, const WorkloadId& workload, const Pod& idle) {
    Catalog catalog = engine.catalog();
    std::erase_if(catalog.idleWorkloads,
                  [&](const Pod& each) { return workloadOf(each, engine.catalog()) == workload; });
    if (idle.spec)
        catalog.idleWorkloads.push_back(idle);
    engine.setCatalog(std::move(catalog));
}

/// Keeps `InputGap::Kind::Rollouts` true of a Deployment whose old pods still run, and are to make way for `fresh`.
void noteRoomToSurge(Engine& engine, const Replicas& replicas, const Pod& fresh) {
    const Symbol key = keyOf(replicas.id().namespaceName, replicas.id().name.str());
    const std::int64_t* stated = findIn(engine.catalog().mostReplicasThatSurge, key);
    const bool stuck = replicas.count() <= (stated ? *stated : usualReplicasThatSurge) &&
                       engine.rank(makePod(replicas.id().name.str() + "-surge", fresh.spec)).best.empty();
    if (stuck == engine.catalog().gapHas(InputGap::Kind::Rollouts, key))
        return;
    Catalog catalog = engine.catalog();
    if (stuck)
        catalog.widenGap(InputGap::Kind::Rollouts, {&key, 1});
    else
        catalog.narrowGap(InputGap::Kind::Rollouts, key);
    engine.setCatalog(std::move(catalog));
}

/// For a change after which no pod of the former revisions is left.
void endRevisions(Engine& engine, const WorkloadId& workload) {
    const Symbol key = keyOf(workload.namespaceName, workload.name.str());
    if (!engine.catalog().gapHas(InputGap::Kind::Revisions, key))
        return;
    Catalog catalog = engine.catalog();
    catalog.narrowGap(InputGap::Kind::Revisions, key);
    engine.setCatalog(std::move(catalog));
}

using SpecEdit = std::function<void(PodSpec&)>;

/// Replaces each pod that the edit changes by a new one of the same name.
ChangeResult rollOut(Engine& engine, const WorkloadId& workload, const SpecEdit& edit) {
    const ClusterPtr before = engine.publish();
    const Replicas replicas(*before, workload);
    std::unordered_map<PodSpecPtr, PodSpecPtr> editedSpecs;
    const auto edited = [&](const Pod& pod) {
        PodSpecPtr& known = editedSpecs[pod.spec];
        if (!known) {
            PodSpec spec = *pod.spec;
            edit(spec);
            known = makePodSpec(std::move(spec));
            known = *known == *pod.spec ? pod.spec
                                        : withPluginDefaults({pod.key, known}, before->nodes, *before->catalog).spec;
        }
        return Pod{pod.key, known};
    };
    if (replicas.pods().empty())
        setIdleTemplate(engine, replicas.id(), edited(replicas.model()));
    if (replicas.id().kind == "DaemonSet") {
        Catalog catalog = engine.catalog();
        for (Pod& model : catalog.daemonSets)
            if (model.spec->namespaceName == workload.namespaceName && model.name() == workload.name.str())
                model = edited(model);
        engine.setCatalog(std::move(catalog));
    }
    const auto isReplaced = [&](const Cluster::Located& old) { return old.node && edited(old.pod) != old.pod; };
    if (const auto* old = findIf(replicas.pods(), isReplaced); old && replicas.id().kind == "Deployment")
        noteRoomToSurge(engine, replicas, edited(old->pod));

    Placer placer(engine);
    placer.noteStuckPods();
    for (const Cluster::Located& old : replicas.pods()) {
        const Pod fresh = edited(old.pod);
        if (fresh == old.pod)
            continue;
        placer.take(old);
        if (old.node && staysWithNode(fresh))
            placer.startOn(fresh, *old.node);
        else
            placer.add(fresh);
    }
    return placer.finish(replicas.count(), replicas.count());
}

/// A label that the pool's nodes share, and no other node has.
std::optional<Labels::Entry> labelOfPool(const Cluster& cluster, const Pool& pool) {
    const Labels& labels = cluster.nodes[pool.nodes.front()]->spec->labels;
    if (!pool.label.empty())
        return {{pool.label, labels.get(pool.label)}};
    for (const Labels::Entry& entry : pool.nodeTemplate.labels) {
        std::vector<NodeIndex> having;
        for (NodeIndex index = 0; index < cluster.nodes.size(); ++index)
            if (const Symbol* value = cluster.nodes[index]->spec->labels.find(entry.first);
                value && *value == entry.second)
                having.push_back(index);
        if (having == pool.nodes)
            return entry;
    }
    return std::nullopt;
}

/// Makes a pod select the pool, in place of whatever kept it from there.
SpecEdit aimAtPool(const ClusterPtr& cluster, Symbol poolName) {
    const Pool pool = requirePool(*cluster, poolName);
    return [cluster, pool, label = labelOfPool(*cluster, pool)](PodSpec& spec) {
        const auto noNode = [&](const auto& holds) {
            return std::ranges::none_of(pool.nodes,
                                        [&](NodeIndex index) { return holds(*cluster->nodes[index]->spec); });
        };
        for (const Labels::Entry& entry : Labels(spec.nodeSelector))
            if (noNode([&](const NodeSpec& node) {
                    return node.labels.contains(entry.first) && node.labels.get(entry.first) == entry.second;
                }))
                spec.nodeSelector.erase(entry.first);
        if (noNode([&](const NodeSpec& node) { return spec.nodeAffinity.allows(node.name, node.labels); }))
            spec.nodeAffinity.required.reset();
        for (const Taint& taint : untoleratedTaints(spec, pool.nodeTemplate))
            spec.tolerations.push_back({taint.key, taint.value, false, taint.effect});
        if (label) {
            spec.nodeSelector[label->first] = label->second;
        } else if (pool.nodes.size() < cluster->nodes.size()) {
            std::vector<NodeTerm> terms;
            for (const NodeIndex index : pool.nodes)
                if (const NodeSpec& node = *cluster->nodes[index]->spec;
                    spec.nodeAffinity.allows(node.name, node.labels))
                    terms.push_back(termForNode(node.name));
            spec.nodeAffinity.required = std::move(terms);
        }
    };
}

} // namespace

ChangeResult applyChange(Engine& engine, const step::Scale& step) {
    checkReplicas(step.replicas);
    const ClusterPtr before = engine.publish();
    const Replicas replicas(*before, step.workload);
    replicas.requireScalable();
    if ((step.replicas == 0) != (replicas.count() == 0))
        setIdleTemplate(engine, replicas.id(), step.replicas == 0 ? replicas.idleTemplate() : Pod());

    if (step.replicas == 0)
        endRevisions(engine, replicas.id());

    Placer placer(engine);
    if (step.replicas < replicas.count())
        placer.noteStuckPods();
    const std::vector<Pod> made = replicas.make(engine, step.replicas - replicas.count());
    for (const Cluster::Located& ending : replicas.surplus(*before, step.replicas))
        placer.destroy(ending);
    for (const Cluster::Located& each : replicas.pods()) {
        if (!each.node && engine.queue().find(each.pod.key)) {
            placer.take(each);
            placer.add(each.pod);
        }
    }
    for (const Pod& pod : made)
        placer.add(pod);
    return placer.finish(replicas.count(), step.replicas);
}

const Container& resizedContainer(const PodSpec& spec, const step::Resize& step) {
    if (step.container.empty() && spec.containers.size() == 1)
        return spec.containers.front();
    std::vector<Phrase> names;
    for (const auto* containers : {&spec.containers, &spec.initContainers}) {
        for (const Container& container : *containers) {
            if (container.name == step.container)
                return container;
            names.emplace_back(container.name);
        }
    }
    throw InputError(
        phrase("planning", "name one of the containers of %1: %2").with(step.workload.name, listOf(std::move(names))));
}

void resizeContainer(PodSpec& spec, const step::Resize& step) {
    const std::string name = resizedContainer(spec, step).name;
    for (auto* containers : {&spec.containers, &spec.initContainers}) {
        const auto container = std::ranges::find(*containers, name, &Container::name);
        if (container == containers->end())
            continue;
        applyEdits(container->requests, step.requests);
        applyEdits(container->limits, step.limits);
        spec.forgetResize();
        for (const auto& [resourceName, limit] : container->limits)
            if (const Quantity request = container->requests.get(resourceName); request > limit)
                throw InputError(phrase("planning", "the %1 request of %2 would be above its limit: %3 against %4")
                                     .with(resource::title(resourceName), name, request.str(), limit.str()));
    }
}

step::Resize overlaid(const step::Resize& earlier, step::Resize later) {
    for (const auto amounts : {&step::Resize::requests, &step::Resize::limits})
        for (const auto& [name, amount] : earlier.*amounts)
            if (!(later.*amounts).contains(name))
                (later.*amounts)[name] = amount;
    return later;
}

ChangeResult applyChange(Engine& engine, const step::Resize& step) {
    ChangeResult result = rollOut(engine, step.workload, [&](PodSpec& spec) { resizeContainer(spec, step); });
    if (engine.catalog().findGap(InputGap::Kind::Revisions))
        if (const Replicas now(*engine.publish(), step.workload);
            std::ranges::all_of(now.pods(), [&](const Cluster::Located& each) {
                return each.pod.spec->request == now.model().spec->request;
            }))
            endRevisions(engine, now.id());
    return result;
}

ChangeResult applyChange(Engine& engine, const step::MoveWorkload& step) {
    const SpecEdit aim = aimAtPool(engine.publish(), step.pool);
    return rollOut(engine, step.workload, [&](PodSpec& spec) {
        if (spec.isDaemon() || spec.mirror)
            throw InputError(
                phrase("planning", "the pods of %1 belong to their nodes, and cannot move").with(step.workload.name));
        aim(spec);
    });
}

ChangeResult applyChange(Engine& engine, const step::Deploy& step) {
    static const Symbol replicaSet{"ReplicaSet"};
    static const Symbol deployment{"Deployment"};
    const ClusterPtr before = engine.publish();
    const WorkloadId id{step.model.spec->namespaceName, Symbol(step.model.name()), deployment};
    const auto isIdle = [&](const Pod& idle) { return workloadOf(idle, *before->catalog) == id; };
    if (std::ranges::count(workloadsOf(*before), id, &Workload::id) > 0 ||
        std::ranges::any_of(before->catalog->idleWorkloads, isIdle))
        throw InputError(phrase("planning", "there is already a workload \"%1\"").with(step.model.key));

    // The label stands for the hash by which a ReplicaSet tells its pods from others with the same labels.
    const Labels own{{Symbol("pod-template-hash"), id.name}};
    PodSpec spec = *step.model.spec;
    spec.owner = {replicaSet, id.name};
    spec.labels[own.begin()->first] = id.name;
    spec.mirror = spec.deleting = false;
    if (!step.pool.empty())
        aimAtPool(before, step.pool)(spec);
    Catalog catalog = *before->catalog;
    catalog.controllers[{id.namespaceName, replicaSet, id.name}] = Selector::of(own);
    catalog.owners[{id.namespaceName, replicaSet, id.name}] = {deployment, id.name};
    spec.storedBy = catalog.schedulerVersion;
    catalog.idleWorkloads.push_back(
        withPluginDefaults({step.model.key, makePodSpec(std::move(spec))}, before->nodes, *before->catalog));
    engine.setCatalog(std::move(catalog));
    return applyChange(engine, step::Scale{id, step.replicas});
}

} // namespace numascape
