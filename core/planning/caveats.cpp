#include "core/planning/caveats.h"

#include "core/model/claims.h"
#include "core/model/described.h"
#include "core/model/device_claims.h"
#include "core/planning/unknowns.h"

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

bool isSameTemplate(const Phrase& left, const Phrase& right) {
    return std::string_view(std::get<Phrase::Template>(left.content).english) ==
           std::get<Phrase::Template>(right.content).english;
}

} // namespace

Caveats Caveats::ofInput(const Catalog& catalog) {
    Caveats caveats;
    caveats.noteGap(Topic::Pods, Gap::Pods, catalog);
    caveats.noteGap(Topic::Nodes, Gap::Nodes, catalog);
    for (const auto& [node, pod] : catalog.contradictions)
        caveats.contradicted_.insert(node);
    return caveats;
}

Caveats Caveats::ofCluster(const Cluster& cluster) {
    Caveats caveats = ofInput(*cluster.catalog);
    const auto reads = [](const Resident& resident) { return readsNamespaceLabels(*resident.pod.spec); };
    if (cluster.catalog->namespaces.empty() && std::ranges::any_of(cluster.nodes, [&](const NodePtr& node) {
            return std::ranges::any_of(node->residents, reads);
        }))
        caveats.names_[Topic::Namespaces];
    return caveats;
}

Caveats Caveats::ofAllPods(const Cluster& cluster) {
    const Catalog& catalog = *cluster.catalog;
    Caveats caveats = ofCluster(cluster);
    caveats.noteGap(Topic::Workloads, Gap::Workloads, catalog);
    caveats.noteGap(Topic::Rollouts, Gap::Rollouts, catalog);
    // Replicas have the same caveats, unless only some of them were read from an API server.
    std::pair<const PodSpec*, bool> last;
    for (const Pod& pod : *cluster.pending) {
        const std::pair traits{pod.spec.get(), catalog.storedPods.contains(pod.key)};
        if (std::exchange(last, traits) != traits)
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
    if (const InputGap* gap = catalog.findGap(Gap::LimitRanges);
        gap && std::ranges::count(gap->names, spec.namespaceName) > 0)
        names_[Topic::LimitRanges].insert(spec.namespaceName);
    if (const std::string* name = spec.annotations.find(missingPriorityClass))
        names_[Topic::PriorityClasses].emplace(*name);
    else if (spec.priorityClass.empty() && spec.priority == 0 && catalog.lacksKind("PriorityClass"))
        names_[Topic::DefaultPriority];
    if (const std::string* name = spec.annotations.find(missingRuntimeClass))
        names_[Topic::RuntimeClasses].emplace(*name);
}

void Caveats::notePendingPod(const Pod& pod, const Catalog& catalog) {
    if (!catalog.storedPods.contains(pod.key))
        noteNewPod(*pod.spec, catalog);
    else
        noteCapacity(*pod.spec, catalog);
}

void Caveats::noteReplacement(const PodSpec& spec, const Catalog& catalog) {
    if (mayHaveUnread("LimitRange", catalog.limitRanges, spec.namespaceName, catalog))
        names_[Topic::LimitRanges].insert(spec.namespaceName);
    if (mayHaveUnread("ResourceQuota", catalog.quotas, spec.namespaceName, catalog))
        names_[Topic::ResourceQuotas].insert(spec.namespaceName);
    noteCapacity(spec, catalog);
}

void Caveats::noteCapacity(const PodSpec& spec, const Catalog& catalog) {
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
             std::ranges::count(deviceClaimsOf(spec, catalog), DeviceClaimState::Standing::Unchecked,
                                &DeviceClaimState::standing) > 0)
        names_[Topic::ResourceClaims];
}

void Caveats::noteScheduling(const PodSpec& spec, const Catalog& catalog) {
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

void Caveats::noteAdmission(const Pod& pod, const Node& node, const Admission& admission) {
    const auto isRow = [](const Resident& resident) { return described::isRow(*resident.pod.spec); };
    if ((dependsOnNeighbours(*pod.spec) || (node.spec->machine && pinningCouldMatter(*pod.spec))) &&
        std::ranges::any_of(node.residents, isRow))
        names_[Topic::ListedPods];
    const NumaUnknowns unknowns = unknownsOf(pod, node, admission);
    for (const auto& [topic, applies] : {std::pair{Topic::Hardware, unknowns.hardware},
                                         {Topic::GuessedHardware, unknowns.guessedHardware},
                                         {Topic::Settings, unknowns.settings},
                                         {Topic::DevicePlaces, unknowns.devicePlaces},
                                         {Topic::Undecided, admission.outcome == Admission::Outcome::Undecided}})
        if (applies)
            names_[topic].insert(node.name());
}

void Caveats::noteCandidate(const Pod& pod, const Node& node) {
    const Machine* machine = node.spec->machine.get();
    const bool known = machine && !machine->hardwareAssumed() && !machine->settingsAssumed();
    if (pinningCouldMatter(*pod.spec) && (!known || requestsDevices(*pod.spec)))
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
        if (topic >= Topic::Hardware && topic <= Topic::Undecided)
            names = {type};
}

Caveats& Caveats::operator+=(const Caveats& more) {
    for (const auto& [topic, names] : more.names_)
        names_[topic].insert(names.begin(), names.end());
    note(more.unmodelled_);
    wouldEvict_.insert(more.wouldEvict_.begin(), more.wouldEvict_.end());
    contradicted_.insert(more.contradicted_.begin(), more.contradicted_.end());
    countsTypes_ |= more.countsTypes_;
    return *this;
}

} // namespace numascape
