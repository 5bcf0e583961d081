#include "core/planning/caveats.h"

#include "core/model/claims.h"
#include "core/model/described.h"
#include "core/model/device_claims.h"
#include "core/model/pool.h"
#include "core/model/ranges.h"
#include "core/planning/daemons.h"
#include "core/planning/unknowns.h"
#include "core/planning/unread_kinds.h"

#include <algorithm>
#include <utility>

namespace numascape {

namespace {

using Gap = InputGap::Kind;

/// A manifest of that kind in the namespace is the user's word on what it has.
template <typename Policy>
bool mayHaveUnread(std::string_view kind, const std::map<Symbol, Policy>& known, Symbol namespaceName,
                   const Catalog& catalog) {
    return catalog.lacksKind(kind) &&
           std::ranges::none_of(known, [&](const auto& entry) { return entry.second.namespaceName == namespaceName; });
}

bool awaitsNewVolume(const ClaimState& state) {
    return state.standing == ClaimState::Standing::Waiting && state.storageClass->provisions();
}

/// Whether an affinity term picks namespaces by a label that only their Namespace objects state.
bool readsNamespaceLabels(const PodSpec& spec) {
    const auto reads = [](const PodTerm& term) {
        return term.namespaceSelector &&
               std::ranges::any_of(term.namespaceSelector->requirements,
                                   [](const Requirement& each) { return each.key != "kubernetes.io/metadata.name"; });
    };
    const auto anyReads = [&](const PodAffinity& terms) {
        return std::ranges::any_of(terms.required, reads) ||
               std::ranges::any_of(terms.preferred, [&](const Weighted<PodTerm>& each) { return reads(each.term); });
    };
    return anyReads(spec.affinity) || anyReads(spec.antiAffinity);
}

/// Default spreading joins the selectors of Services to the controller's, and a ReplicaSet's is the narrowest already.
bool mightSpreadByService(const PodSpec& spec) {
    return spec.spread.empty() && !spec.labels.empty() && spec.owner.kind != "ReplicaSet" && !spec.isDaemon();
}

/// Whether more than the totals of the pods beside it may decide where it goes.
bool dependsOnNeighbours(const PodSpec& spec) {
    const auto hasPorts = [](const Container& container) { return !container.hostPorts.empty(); };
    return spec.affinity != PodAffinity() || spec.antiAffinity != PodAffinity() || !spec.spread.empty() ||
           std::ranges::any_of(spec.containers, hasPorts);
}

} // namespace

Caveats Caveats::ofInput(const Catalog& catalog) {
    Caveats caveats;
    caveats.noteGap(Topic::Pods, Gap::Pods, catalog);
    caveats.noteGap(Topic::Nodes, Gap::Nodes, catalog);
    caveats.noteGap(Topic::Twins, Gap::Twins, catalog);
    caveats.noteGap(Topic::Templates, Gap::Templates, catalog);
    for (const auto& [node, pod] : catalog.contradictions)
        caveats.contradicted_.insert(node);
    return caveats;
}

Caveats Caveats::ofCluster(const Cluster& cluster) {
    Caveats caveats = ofInput(*cluster.catalog);
    caveats.noteGap(Topic::Restarts, Gap::Restarts, *cluster.catalog);
    caveats.noteGap(Topic::Revisions, Gap::Revisions, *cluster.catalog);
    caveats.mayBeAbsent_ = numascape::kindsThatMayBeAbsent(cluster);
    const auto reads = [](const Resident& resident) { return readsNamespaceLabels(*resident.pod.spec); };
    if (cluster.catalog->namespaces.empty() && std::ranges::any_of(cluster.nodes, [&](const NodePtr& node) {
            return std::ranges::any_of(node->residents, reads);
        }))
        caveats.names_[Topic::Namespaces];
    return caveats;
}

Caveats Caveats::ofRunningPods(const Cluster& cluster) {
    const Catalog& catalog = *cluster.catalog;
    Caveats caveats = ofInput(catalog);
    const auto claims = [](const Resident& resident) { return !resident.pod.spec->resourceClaims.empty(); };
    if ((catalog.lacksKind("ResourceClaim") || catalog.lacksKind("ResourceSlice") ||
         catalog.lacksKind("DeviceClass")) &&
        std::ranges::any_of(cluster.nodes,
                            [&](const NodePtr& node) { return std::ranges::any_of(node->residents, claims); }))
        caveats.names_[Topic::ResourceClaims];
    return caveats;
}

Caveats Caveats::ofAllPods(const Cluster& cluster) {
    const Catalog& catalog = *cluster.catalog;
    Caveats caveats = ofCluster(cluster);
    caveats += ofRunningPods(cluster);
    caveats.noteGap(Topic::Workloads, Gap::Workloads, catalog);
    caveats.noteGap(Topic::Rollouts, Gap::Rollouts, catalog);
    for (const Symbol kind : unreadWorkloadKinds(catalog))
        caveats.names_[Topic::WorkloadKinds].insert(kind);
    // Replicas have the same caveats, unless only some of them were read from an API server.
    std::pair<const PodSpec*, bool> last;
    for (const Pod& pod : *cluster.pending) {
        if (pod.spec->gated)
            caveats.names_[Topic::Gated].insert(pod.key);
        const std::pair traits{pod.spec.get(), catalog.storedPods.contains(pod.key)};
        if (std::exchange(last, traits) != traits || catalog.gapHas(Gap::Unexplained, pod.key))
            caveats.notePendingPod(pod, catalog);
    }
    return caveats;
}

void Caveats::noteGap(Topic topic, Gap kind, const Catalog& catalog) {
    if (const InputGap* gap = catalog.findGap(kind))
        names_[topic].insert(gap->names.begin(), gap->names.end());
}

void Caveats::noteNewPod(const PodSpec& spec, const Catalog& catalog) {
    noteReplacement(spec, catalog);
    if (catalog.gapHas(Gap::LimitRanges, spec.namespaceName))
        names_[Topic::LimitRanges].insert(spec.namespaceName);
    if (const std::string* name = spec.annotations.find(missingPriorityClass))
        names_[Topic::PriorityClasses].emplace(*name);
    else if (spec.priorityClass.empty() && spec.priority == 0 && catalog.lacksKind("PriorityClass"))
        names_[Topic::DefaultPriority];
    if (catalog.lacksKind("Namespace"))
        names_[Topic::NodeSelectors];
    if (const std::string* name = spec.annotations.find(missingRuntimeClass))
        names_[Topic::RuntimeClasses].emplace(*name);
}

void Caveats::notePendingPod(const Pod& pod, const Catalog& catalog) {
    if (catalog.gapHas(Gap::Unexplained, pod.key))
        names_[Topic::Unexplained].insert(pod.key);
    if (!catalog.storedPods.contains(pod.key))
        noteNewPod(*pod.spec, catalog);
    else
        noteObstacles(*pod.spec, catalog);
}

void Caveats::noteReplacement(const PodSpec& spec, const Catalog& catalog) {
    if (mayHaveUnread("LimitRange", catalog.limitRanges, spec.namespaceName, catalog))
        names_[Topic::LimitRanges].insert(spec.namespaceName);
    if (mayHaveUnread("ResourceQuota", catalog.quotas, spec.namespaceName, catalog))
        names_[Topic::ResourceQuotas].insert(spec.namespaceName);
    noteObstacles(spec, catalog);
}

void Caveats::noteResizing(const PodSpec& spec, const Catalog& catalog) {
    noteReplacement(spec, catalog);
    if (!spec.isDaemon() && mayHaveUnread("HorizontalPodAutoscaler", catalog.autoscalers, spec.namespaceName, catalog))
        names_[Topic::Autoscalers];
}

void Caveats::noteObstacles(const PodSpec& spec, const Catalog& catalog) {
    if (const SchedulerProfile* profile = findBy(catalog.schedulers, spec.schedulerName, &SchedulerProfile::name);
        profile && profile->standsIn && catalog.forcedSchedulerKind.empty())
        names_[Topic::StandIns].insert(profile->name);
    if (!spec.resourceClaims.empty())
        noteGap(Topic::SkippedSlices, Gap::Slices, catalog);
    for (const auto& [name, deviceClass] : catalog.deviceClasses)
        if (spec.request.contains(deviceClass.extendedResource))
            names_[Topic::BackedResources].insert(deviceClass.extendedResource);
    for (const ClaimState& state : claimsOf(spec, catalog))
        if (awaitsNewVolume(state) &&
            catalog.lacksKind(tracksCapacity(*state.storageClass, catalog) ? "CSIStorageCapacity" : "CSIDriver"))
            names_[Topic::StorageCapacity];
}

void Caveats::noteEviction(const PodSpec& spec, const Catalog& catalog) {
    if (described::isRow(spec))
        names_[Topic::ListedPods];
    if (mayHaveUnread("PodDisruptionBudget", catalog.disruptionBudgets, spec.namespaceName, catalog))
        names_[Topic::DisruptionBudgets].insert(spec.namespaceName);
}

void Caveats::noteVolumes(const PodSpec& spec, const Catalog& catalog) {
    for (const ClaimState& state : claimsOf(spec, catalog)) {
        if (state.standing == ClaimState::Standing::Unchecked || awaitsUnreadVolumes(state, catalog))
            names_[Topic::Volumes].insert(state.key);
        else if ((awaitsNewVolume(state) || (state.volume && !state.driver().empty())) &&
                 (catalog.lacksKind("CSINode") || catalog.lacksKind("VolumeAttachment")))
            names_[Topic::AttachLimits];
    }
}

void Caveats::noteDeviceClaims(const PodSpec& spec, const Catalog& catalog) {
    if (catalog.schedulerKindOf(spec) != "kube")
        names_[Topic::ClaimsOfOtherSchedulers];
    else if (catalog.lacksKind("ResourceClaim") ||
             (catalog.lacksKind("ResourceClaimTemplate") &&
              std::ranges::any_of(spec.resourceClaims,
                                  [](const PodResourceClaim& entry) { return !entry.claimTemplate.empty(); })) ||
             std::ranges::count(deviceClaimsOf(spec, catalog), DeviceClaimState::Standing::Unchecked,
                                &DeviceClaimState::standing) > 0)
        names_[Topic::ResourceClaims];
    else
        noteDeviceTaints(catalog);
}

void Caveats::noteDeviceTaints(const Catalog& catalog) {
    // Such rules came with Kubernetes 1.33, behind a gate.
    if (catalog.lacksKind("DeviceTaintRule") && catalog.schedulerVersion >= KubernetesVersion{1, 33} &&
        !catalog.closedFeatureGates.contains(Symbol("DRADeviceTaints")))
        names_[Topic::DeviceTaints];
}

void Caveats::noteScheduling(const PodSpec& spec, const Catalog& catalog) {
    noteObstacles(spec, catalog);
    noteVolumes(spec, catalog);
    if (described::isDescribed(spec))
        names_[described::isRow(spec) ? Topic::ListedPods : Topic::DescribedPods];
    for (const SchedulerProfile& profile : catalog.schedulers)
        if (profile.name == spec.schedulerName && catalog.forcedSchedulerKind.empty())
            for (const Value& name : profile.config[SchedulerProfile::unmodelledField].items())
                names_[Topic::SchedulerPlugins].insert(name.symbol());
    if (!spec.resourceClaims.empty())
        noteDeviceClaims(spec, catalog);
    if (catalog.findGap(Gap::Services) && mightSpreadByService(spec))
        names_[Topic::Services];
    if (catalog.namespaces.empty() && readsNamespaceLabels(spec))
        names_[Topic::Namespaces];
}

void Caveats::noteHost(const Pod& pod, const Node& node) {
    if (mayNotRunOn(*pod.spec, *node.spec))
        names_[Topic::Windows].insert(node.name());
    if (isDeparting(*node.spec) && isMovable(pod))
        names_[Topic::Departing].insert(node.name());
}

void Caveats::noteAdmission(const Pod& pod, const Node& node, const Admission& admission) {
    const auto isRow = [](const Resident& resident) { return described::isRow(*resident.pod.spec); };
    if ((dependsOnNeighbours(*pod.spec) || (node.spec->machine && pinningCouldMatter(*pod.spec))) &&
        std::ranges::any_of(node.residents, isRow))
        names_[Topic::ListedPods];
    noteHost(pod, node);
    const NumaUnknowns unknowns = unknownsOf(pod, node, admission);
    for (const auto& [topic, applies] : {std::pair{Topic::Hardware, unknowns.hardware},
                                         {Topic::GuessedHardware, unknowns.guessedHardware},
                                         {Topic::Settings, unknowns.settings},
                                         {Topic::DevicePlaces, unknowns.devicePlaces},
                                         {Topic::Holdings, unknowns.holdings},
                                         {Topic::Undecided, admission.outcome == Admission::Outcome::Undecided}})
        if (applies)
            names_[topic].insert(node.name());
}

void Caveats::noteCandidate(const Pod& pod, const Node& node) {
    noteHost(pod, node);
    const Machine* machine = node.spec->machine.get();
    const bool known = machine && !machine->hardwareAssumed() && !machine->settingsAssumed();
    if (pinningCouldMatter(*pod.spec) && (!known || requestsDevices(*pod.spec) || holdingsAreInferred(node)))
        noteAdmission(pod, node, machine ? node.agent->probe(pod, node) : Admission());
}

void Caveats::noteNewMachines(std::span<const Pod> impliedDaemonSets, const Catalog& catalog) {
    for (const Pod& daemonSet : impliedDaemonSets)
        names_[Topic::DaemonSets].insert(daemonSet.key);
    if (catalog.lacksKind("DaemonSet"))
        for (const Pod& daemonSet : catalog.daemonSets)
            names_[Topic::DaemonSets].insert(daemonSet.key);
}

void Caveats::note(std::span<const Phrase> unmodelled) {
    for (const Phrase& topic : unmodelled)
        if (std::ranges::none_of(unmodelled_, [&](const Phrase& known) { return isSameTemplate(known, topic); }))
            unmodelled_.push_back(topic);
}

void Caveats::countAsMachineType(Symbol type) {
    countsTypes_ = true;
    for (auto& [topic, names] : names_)
        if (topic >= Topic::Hardware && topic <= Topic::Holdings)
            names = {type};
}

std::set<Symbol> Caveats::kindsThatMayBeAbsent() const {
    std::set<Symbol> kinds;
    if (const auto* workloads = findIn(names_, Topic::WorkloadKinds))
        kinds.insert(workloads->begin(), workloads->end());
    for (const auto& [topic, kind] : {std::pair{Topic::DisruptionBudgets, "PodDisruptionBudget"},
                                      {Topic::ResourceQuotas, "ResourceQuota"},
                                      {Topic::LimitRanges, "LimitRange"},
                                      {Topic::DeviceTaints, "DeviceTaintRule"},
                                      {Topic::Autoscalers, "HorizontalPodAutoscaler"}})
        if (names_.contains(topic))
            kinds.emplace(kind);
    std::erase_if(kinds, [this](Symbol kind) { return !mayBeAbsent_.contains(kind); });
    return kinds;
}

Caveats& Caveats::operator+=(const Caveats& more) {
    for (const auto& [topic, names] : more.names_)
        names_[topic].insert(names.begin(), names.end());
    note(more.unmodelled_);
    wouldEvict_.insert(more.wouldEvict_.begin(), more.wouldEvict_.end());
    contradicted_.insert(more.contradicted_.begin(), more.contradicted_.end());
    mayBeAbsent_.insert(more.mayBeAbsent_.begin(), more.mayBeAbsent_.end());
    countsTypes_ |= more.countsTypes_;
    return *this;
}

} // namespace numascape
