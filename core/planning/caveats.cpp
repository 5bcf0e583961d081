#include "core/planning/caveats.h"

#include "core/model/claims.h"
#include "core/model/described.h"
#include "core/planning/unknowns.h"

#include <algorithm>
#include <utility>

namespace numascape {

namespace {

using Gap = InputGap::Kind;

const InputGap* findGap(const Catalog& catalog, Gap kind) {
    const auto found = std::ranges::find(catalog.gaps, kind, &InputGap::kind);
    return found == catalog.gaps.end() ? nullptr : &*found;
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
    const PodSpec* last = nullptr;
    for (const Pod& pod : *cluster.pending)
        if (!catalog.storedPods.contains(pod.key) && std::exchange(last, pod.spec.get()) != pod.spec.get())
            caveats.noteNewPod(*pod.spec, catalog);
    return caveats;
}

void Caveats::noteGap(Topic topic, Gap kind, const Catalog& catalog, Symbol onlyName) {
    const InputGap* gap = findGap(catalog, kind);
    if (gap && onlyName.empty())
        names_[topic].insert(gap->names.begin(), gap->names.end());
    else if (gap && std::ranges::count(gap->names, onlyName) > 0)
        names_[topic].insert(onlyName);
}

void Caveats::noteNewPod(const PodSpec& spec, const Catalog& catalog) {
    noteGap(Topic::LimitRanges, Gap::LimitRanges, catalog, spec.namespaceName);
    noteGap(Topic::ResourceQuotas, Gap::ResourceQuotas, catalog, spec.namespaceName);
    noteGap(Topic::PriorityClasses, Gap::PriorityClasses, catalog);
    noteGap(Topic::RuntimeClasses, Gap::RuntimeClasses, catalog);
}

void Caveats::noteEviction(const PodSpec& spec, const Catalog& catalog) {
    if (described::isRow(spec))
        names_[Topic::ListedPods];
    noteGap(Topic::DisruptionBudgets, Gap::DisruptionBudgets, catalog, spec.namespaceName);
}

void Caveats::noteScheduling(const PodSpec& spec, const Catalog& catalog) {
    for (const ClaimState& state : claimsOf(spec, catalog)) {
        if (state.standing == ClaimState::Standing::Unchecked || awaitsUnreadVolumes(state, catalog))
            names_[Topic::Volumes].insert(state.key);
        // A node may well have no CSINode, but a dump without a class has most likely left out both.
        else if (!state.driver().empty() && catalog.storageClasses.empty() && state.claim && !state.claim->uid.empty())
            names_[Topic::AttachLimits];
    }
    if (described::isDescribed(spec))
        names_[described::isRow(spec) ? Topic::ListedPods : Topic::DescribedPods];
    for (const SchedulerProfile& profile : catalog.schedulers)
        if (profile.name == spec.schedulerName && catalog.forcedSchedulerKind.empty())
            for (const Value& name : profile.config[SchedulerProfile::unmodelledField].items())
                names_[Topic::SchedulerPlugins].insert(name.symbol());
    if (spec.hasResourceClaims)
        names_[Topic::ResourceClaims];
    if (findGap(catalog, Gap::Services) && mightSpreadByService(spec))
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

void Caveats::noteImpliedDaemonSets(std::span<const Pod> daemonSets) {
    for (const Pod& daemonSet : daemonSets)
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
    countsTypes_ |= more.countsTypes_;
    return *this;
}

} // namespace numascape
