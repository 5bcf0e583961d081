#include "core/io/assembly/admission_defaults.h"
#include "core/model/claims.h"
#include "core/model/ranges.h"

namespace numascape::io {
namespace {

/// Each of `added` takes the place of the item with its key, or else goes to the end.
template <typename Item, typename KeyOf>
void mergeInto(std::vector<Item>& items, std::vector<Item> added, KeyOf keyOf) {
    std::map<std::decay_t<std::invoke_result_t<KeyOf, const Item&>>, std::size_t> positions;
    for (std::size_t i = 0; i < items.size(); ++i)
        positions[std::invoke(keyOf, items[i])] = i;
    for (Item& item : added) {
        if (const auto found = positions.find(std::invoke(keyOf, item)); found != positions.end())
            items[found->second] = std::move(item);
        else
            items.push_back(std::move(item));
    }
}

void addSchedulers(const Assembly& assembly, Catalog& catalog) {
    std::vector<SchedulerProfile> profiles =
        mapped(assembly.inventory.all<SchedulerProfile>(), &Entry<SchedulerProfile>::content);
    // A configuration lists every profile that there is, unless it is added to a cluster that already has its own.
    if ((!profiles.empty() || assembly.isSaved()) && assembly.base.nodes.empty() && assembly.base.pending->empty())
        catalog.schedulers.clear();
    mergeInto(catalog.schedulers, std::move(profiles), &SchedulerProfile::name);
    for (const auto& [origin, schedulers] : assembly.inventory.all<SchedulersObject>()) {
        catalog.forcedSchedulerKind = schedulers.forcedKind;
        catalog.schedulerVersion = schedulers.version.value_or(catalog.schedulerVersion);
    }
}

void addNamespaces(const Assembly& assembly, Catalog& catalog) {
    std::unordered_map<Symbol, Selector> doubtful;
    for (const auto& [origin, space] : assembly.inventory.all<NamespaceObject>()) {
        catalog.namespaces[origin.name] = space.labels;
        if (!space.nodeSelector.empty())
            catalog.namespaceNodeSelectors[origin.name] = space.nodeSelector;
        else if (origin.stored || !space.selectorNeedsPlugin)
            catalog.namespaceNodeSelectors.erase(origin.name);
        if (!space.nodeSelector.empty() && space.selectorNeedsPlugin)
            doubtful[origin.name] = Selector::of(space.nodeSelector);
    }
    if (doubtful.empty())
        return;
    // A pod that an API server admitted without the selector shows that its plugin is off.
    const auto weigh = [&](const PodSpec& spec) {
        if (const Selector* wanted = findIn(doubtful, spec.namespaceName);
            wanted && !wanted->matches(spec.nodeSelector))
            catalog.namespaceNodeSelectors.erase(spec.namespaceName);
    };
    for (const auto& [origin, pod] : assembly.inventory.all<PodObject>())
        if (origin.stored)
            weigh(*pod.content.spec);
    if (assembly.base.catalog->isOfRealCluster())
        for (const NodePtr& node : assembly.base.nodes)
            for (const Resident& resident : node->residents)
                if (resident.provenance != Provenance::Placed)
                    weigh(*resident.pod.spec);
}

void addWorkloads(const Assembly& assembly, Catalog& catalog) {
    using Kind = WorkloadObject::Kind;
    AdmissionDefaults defaults(assembly, catalog);
    for (Pod& model : catalog.daemonSets)
        model.spec = defaults.complete(model.spec);
    // Only a saved DaemonSet makes no pods, and its template has had its defaults.
    const auto admitted = [&](const PodGroup& group) {
        return group.count == 0 ? group.content.spec : defaults.apply(group.content);
    };
    std::vector<Pod> daemonSets;
    for (const auto& [origin, workload] : assembly.inventory.all<WorkloadObject>()) {
        const Catalog::ControllerKey key{workload.namespaceName, workload.podOwner().kind, workload.name};
        if (const Symbol name = keyOf(workload.namespaceName, workload.name.str());
            workload.kind == Kind::Deployment &&
            (workload.mostReplicasThatSurge != usualReplicasThatSurge || catalog.mostReplicasThatSurge.contains(name)))
            catalog.mostReplicasThatSurge[name] = workload.mostReplicasThatSurge;
        // A saved Deployment states nothing but its strategy.
        if (workload.kind == Kind::Deployment && workload.groups.empty() && workload.selector.empty())
            continue;
        if (workload.kind == Kind::Deployment ||
            (workload.kind == Kind::Other && workload.podOwner().kind == "ReplicaSet"))
            catalog.controllers.emplace(key, workload.selector);
        else if (workload.kind == Kind::ReplicaSet || workload.kind == Kind::ReplicationController ||
                 workload.kind == Kind::StatefulSet)
            catalog.controllers[key] = workload.selector;
        else if (workload.kind == Kind::DaemonSet && !workload.groups.empty())
            daemonSets.push_back(makePod(workload.name.str(), admitted(workload.groups.front())));
    }
    mergeInto(catalog.daemonSets, std::move(daemonSets), &Pod::key);
}

void addIdleWorkloads(const Assembly& assembly, Catalog& catalog) {
    using Kind = WorkloadObject::Kind;
    AdmissionDefaults defaults(assembly, catalog);
    for (Pod& model : catalog.idleWorkloads)
        model.spec = defaults.complete(model.spec);
    std::vector<Pod> idle;
    for (const auto& [origin, saved] : assembly.inventory.all<IdleWorkloadObject>())
        idle.push_back(saved.model);
    for (const auto& [origin, workload] : assembly.inventory.all<WorkloadObject>()) {
        if ((workload.kind != Kind::Deployment && workload.kind != Kind::StatefulSet) || workload.groups.empty() ||
            workload.groups.front().count > 0)
            continue;
        PodSpec spec = *defaults.apply(workload.groups.front().content);
        spec.volumeClaims.insert(spec.volumeClaims.end(), workload.claimTemplates.begin(),
                                 workload.claimTemplates.end());
        nameClaimsAfter(workload.name.str(), spec);
        idle.push_back(makePod(workload.name.str(), assembly.specs.make(std::move(spec))));
    }
    mergeInto(catalog.idleWorkloads, std::move(idle),
              [](const Pod& pod) { return std::pair(pod.key, pod.spec->owner.kind); });
}

void addVolumes(const Inventory& inventory, Catalog& catalog) {
    // Applying a manifest undoes no binding.
    for (const auto& [origin, volume] : inventory.all<Volume>()) {
        if (Volume& kept = catalog.volumes[origin.name];
            volume.phase != Volume::Phase::Manifest || kept.phase == Volume::Phase::Manifest)
            kept = volume;
        if (!volume.claim.empty() && volume.phase != Volume::Phase::Released)
            catalog.claimedVolumes[volume.claim] = origin.name;
    }
    for (const auto& [origin, claim] : inventory.all<VolumeClaim>())
        if (VolumeClaim& kept = catalog.volumeClaims[origin.name];
            claim.phase != VolumeClaim::Phase::Manifest || kept.phase == VolumeClaim::Phase::Manifest)
            kept = claim;
    addByName(inventory, catalog.storageClasses);
    addByName(inventory, catalog.csiDrivers);
    addByName(inventory, catalog.storageCapacities);
    addByName(inventory, catalog.volumeAttachments);
}

void addBudgets(const Inventory& inventory, Catalog& catalog) {
    for (const auto& [origin, budget] : inventory.all<DisruptionBudget>())
        catalog.disruptionBudgets[origin.name] = budget;
    for (const auto& [origin, saved] : inventory.all<ReadinessObject>())
        for (const auto& [key, state] : saved.pods)
            catalog.readiness[key] = state;
    for (const auto& [origin, pod] : inventory.all<PodObject>())
        if (pod.phase == PodObject::Phase::Active && !pod.content.node.empty() &&
            (pod.readiness != Readiness::Ready || (origin.stored && catalog.readiness.contains(pod.key))))
            catalog.readiness[pod.key] = pod.readiness;
}

void addFindings(const Inventory& inventory, Catalog& catalog) {
    // A newer state of the same pod takes the place of its refusal.
    std::erase_if(catalog.refusedPods, [&](const RefusedPod& refused) {
        return inventory.find<PodObject>(refused.pod.key) || inventory.find<RefusedPodObject>(refused.pod.key);
    });
    const auto add = [&](const PodObject& pod) {
        if (pod.refusal)
            catalog.refusedPods.push_back(
                {{pod.key, pod.content.spec}, pod.content.node, pod.refusal->reason, pod.refusal->message});
    };
    for (const auto& [origin, refused] : inventory.all<RefusedPodObject>())
        add(refused.pod);
    for (const auto& [origin, pod] : inventory.all<PodObject>())
        add(pod);
    for (const auto& [origin, stated] : inventory.all<GapsObject>()) {
        for (const InputGap& gap : stated.gaps)
            catalog.widenGap(gap.kind, gap.names);
        catalog.listedKinds.insert(stated.listedKinds.begin(), stated.listedKinds.end());
        catalog.contradictions.insert(stated.contradictions.begin(), stated.contradictions.end());
        catalog.schedulerMessages.insert(stated.schedulerMessages.begin(), stated.schedulerMessages.end());
    }
}

} // namespace

Catalog buildCatalog(const Assembly& assembly) {
    Catalog catalog = *assembly.base.catalog;
    if (assembly.isSaved() && assembly.base.nodes.empty())
        catalog.poolLabel = assembly.inventory.all<ScenarioStart>().front().content.poolLabel;
    addSchedulers(assembly, catalog);
    addNamespaces(assembly, catalog);
    std::vector<Catalog::Service> services;
    for (const auto& [origin, service] : assembly.inventory.all<ServiceObject>())
        services.push_back({service.namespaceName, service.name, service.selector});
    mergeInto(catalog.services, std::move(services),
              [](const Catalog::Service& service) { return std::pair(service.namespaceName, service.name); });
    addAdmissionObjects(assembly, catalog);
    addWorkloads(assembly, catalog);
    addIdleWorkloads(assembly, catalog);
    for (const auto& [origin, controller] : assembly.inventory.all<ControllerObject>())
        catalog.owners[controller.key] = controller.owner;
    addVolumes(assembly.inventory, catalog);
    addDeviceObjects(assembly.inventory, catalog);
    addByName(assembly.inventory, catalog.quotas);
    addByName(assembly.inventory, catalog.autoscalers);
    addBudgets(assembly.inventory, catalog);
    addFindings(assembly.inventory, catalog);
    return catalog;
}

} // namespace numascape::io
