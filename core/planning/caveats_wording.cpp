#include "core/model/ranges.h"
#include "core/model/spelling.h"
#include "core/planning/caveats.h"

#include <algorithm>

namespace numascape {

namespace {

Phrase firstFewOf(const std::unordered_set<Symbol>& names) {
    std::vector<Symbol> first(std::min<std::size_t>(names.size(), 3));
    std::ranges::partial_sort_copy(names, first);
    return listOfFirst({first.begin(), first.end()}, names.size());
}

Phrase qualification() {
    return phrase("caveats", "%1 This could change with what is not known: %2.");
}

std::string asKubectlList(const std::unordered_set<Symbol>& kinds) {
    std::string list;
    for (const Symbol kind : std::set(kinds.begin(), kinds.end()))
        list += (list.empty() ? "" : ",") + kind.str();
    return list;
}

} // namespace

Caveats::Entry Caveats::entryOf(Topic topic, const std::unordered_set<Symbol>& names) const {
    const std::int64_t count = std::ssize(names);
    const Phrase nodes = countsTypes_ ? phrase("caveats", "%n machine type(s)", nullptr, count)
                                      : phrase("caveats", "%n node(s)", nullptr, count);
    switch (topic) {
    case Topic::Pods:
        return {phrase("caveats", "pods that were not read"),
                phrase("caveats", "the pods of %n node(s), since none was read; add kubectl get pods -A -o json",
                       nullptr, count)};
    case Topic::Nodes:
        return {phrase("caveats", "nodes that were not read"),
                phrase("caveats", "%n node(s) that pods run on; add kubectl get nodes -o json", nullptr, count)};
    case Topic::Workloads:
        return {phrase("caveats", "workloads that were skipped"),
                phrase("caveats", "the pods that %1 would make").with(firstFewOf(names))};
    case Topic::Rollouts:
        return {phrase("caveats", "whether a rollout has room to start"),
                phrase("caveats", "the rollout of %1, which ends no old pod until a new one runs, and has no room for "
                                  "that; make room, or set maxUnavailable")
                    .with(firstFewOf(names))};
    case Topic::Twins:
        return {
            phrase("caveats", "what the manifests really change"),
            phrase("caveats",
                   "what applying %1 changes, since only its pods were read; add kubectl get deploy,sts,ds -A -o json")
                .with(firstFewOf(names))};
    case Topic::Templates:
        return {
            phrase("caveats", "whether some workloads are about to change"),
            phrase(
                "caveats",
                "%1, whose template asks for other things than its pods have; to apply it as a change, remove its metadata.uid")
                .with(firstFewOf(names))};
    case Topic::Restarts:
        return {
            phrase("caveats", "whether ending pods come back"),
            phrase("caveats", "whether %1 will start again; add kubectl get sts -A -o json").with(firstFewOf(names))};
    case Topic::Revisions:
        return {
            phrase("caveats", "how the rollouts under way will end"),
            phrase(
                "caveats",
                "the end of the rollout of %1, whose old and new pods request different amounts; add its manifest, or read the cluster again afterwards")
                .with(firstFewOf(names))};
    case Topic::Gated:
        return {phrase("caveats", "when the gated pods will be let in"),
                phrase("caveats", "the room that %1 will need once their scheduling gates are lifted")
                    .with(firstFewOf(names))};
    case Topic::Unexplained:
        return {phrase("caveats", "why the real scheduler turned some pods down"),
                phrase("caveats", "why the real scheduler found no node for %1; check quotes what it said")
                    .with(firstFewOf(names))};
    case Topic::Hardware:
        return {phrase("caveats", "what hardware some nodes have"),
                phrase("caveats", "NUMA on %1 of unknown hardware").with(nodes)};
    case Topic::GuessedHardware:
        return {phrase("caveats", "whether the guessed hardware is right"),
                phrase("caveats", "the guessed hardware of %1; add the output of lscpu").with(nodes)};
    case Topic::ContradictedHardware:
        return {phrase("caveats", "why a hardware file contradicts a running pod"),
                phrase("caveats", "the hardware of %1, where a pod runs that the hardware file would refuse; make sure "
                                  "that the file and the kubelet settings come from there")
                    .with(firstFewOf(names))};
    case Topic::Settings:
        return {phrase("caveats", "how the kubelets are set up"),
                phrase("caveats", "the assumed kubelet settings of %1; add a KubeletConfiguration").with(nodes)};
    case Topic::DevicePlaces:
        return {phrase("caveats", "which CPUs the devices are near"),
                phrase("caveats", "the NUMA nodes of the devices on %1; add the output of lstopo --of xml or of "
                                  "nvidia-smi topo -m")
                    .with(nodes)};
    case Topic::Undecided:
        return {phrase("caveats", "whether some nodes would admit a pod"),
                phrase("caveats", "undecided admissions on %1, counted as refused").with(nodes)};
    case Topic::Holdings:
        return {phrase("caveats", "which CPUs the running pods really hold"),
                phrase("caveats",
                       "what the pods on %1 hold, which was worked out by replay; add the kubelet's cpu_manager_state")
                    .with(nodes)};
    default:
        return schedulingEntryOf(topic, names);
    }
}

Caveats::Entry Caveats::schedulingEntryOf(Topic topic, const std::unordered_set<Symbol>& names) {
    switch (topic) {
    case Topic::Windows:
        return {
            phrase("caveats", "whether the pods can run on Windows"),
            phrase(
                "caveats",
                "whether pods that select no operating system can run on %1; taint the Windows nodes, or select kubernetes.io/os")
                .with(firstFewOf(names))};
    case Topic::Departing:
        return {phrase("caveats", "whether pods can run on nodes that are down or leaving"),
                phrase("caveats", "whether pods can run on %1, whose taints say that it is down or being removed")
                    .with(firstFewOf(names))};
    case Topic::DescribedPods:
        return {phrase("caveats", "some pods' affinity rules"),
                phrase("caveats", "affinity, which kubectl describe pod does not show; add kubectl get pod -o yaml")};
    case Topic::ListedPods:
        return {phrase("caveats", "the details of running pods"),
                phrase("caveats", "the pods of which kubectl describe node shows only totals; add kubectl get pods -A "
                                  "-o json")};
    case Topic::Volumes:
        return {phrase("caveats", "which nodes reach the volumes"),
                phrase("caveats",
                       "the {volume of the claim|volumes of the claims} %1; add kubectl get pv,pvc,sc -A -o json",
                       nullptr, std::ssize(names))
                    .with(firstFewOf(names))};
    case Topic::AttachLimits:
        return {phrase("caveats", "how many volumes a node can attach"),
                phrase("caveats",
                       "how many volumes a node can attach; add kubectl get csinodes,volumeattachments -o json")};
    case Topic::StorageCapacity:
        return {phrase("caveats", "where new volumes fit"),
                phrase("caveats", "where there is room for new volumes; add kubectl get "
                                  "csidrivers,csistoragecapacities -A -o json")};
    case Topic::ResourceClaims:
        return {phrase("caveats", "which devices the resource claims get"),
                phrase("caveats", "the devices of resource claims; add kubectl get "
                                  "deviceclasses,resourceslices,resourceclaims,resourceclaimtemplates -A -o json")};
    case Topic::ClaimsOfOtherSchedulers:
        return {phrase("caveats", "what this scheduler makes of resource claims"),
                phrase("caveats", "resource claims, which are modelled for kube-scheduler alone")};
    case Topic::BackedResources:
        return {phrase("caveats", "which devices a class gives for a plain request"),
                phrase("caveats", "requests for %1 that a DeviceClass fills, which is not modelled")
                    .with(firstFewOf(names))};
    case Topic::SkippedSlices:
        return {phrase("caveats", "devices that were skipped"),
                phrase("caveats", "the devices of the ResourceSlices %1, which were skipped").with(firstFewOf(names))};
    case Topic::StandIns:
        return {phrase("caveats", "what the cluster's other schedulers would do"),
                phrase("caveats",
                       "the scheduler %1, for which kube-scheduler stands in; add its KubeSchedulerConfiguration")
                    .with(firstFewOf(names))};
    case Topic::SchedulerPlugins:
        return {phrase("caveats", "what some scheduler plugins would do"),
                phrase("caveats", "these parts of the scheduler, which are not modelled: %1").with(firstFewOf(names))};
    case Topic::Services:
        return {
            phrase("caveats", "which pods share a Service"),
            phrase("caveats", "Services, by which the scheduler spreads pods; add kubectl get services -A -o json")};
    case Topic::Namespaces:
        return {phrase("caveats", "the labels of namespaces"),
                phrase("caveats", "the labels of Namespaces, which pod affinity reads; add kubectl get namespaces -o "
                                  "json")};
    case Topic::DaemonSets:
        return {phrase("caveats", "which DaemonSets new nodes would run"),
                phrase("caveats", "which new machines would run %1; add kubectl get daemonsets -A -o json")
                    .with(firstFewOf(names))};
    default:
        return policyEntryOf(topic, names);
    }
}

Caveats::Entry Caveats::policyEntryOf(Topic topic, const std::unordered_set<Symbol>& names) {
    switch (topic) {
    case Topic::LimitRanges:
        return {phrase("caveats", "whether there are limit ranges"),
                phrase("caveats", "the LimitRanges in %1; add kubectl get --raw /api/v1/limitranges")
                    .with(firstFewOf(names))};
    case Topic::PriorityClasses:
        return {
            phrase("caveats", "some pods' priorities"),
            phrase("caveats", "the priority of %1; add kubectl get priorityclasses -o json").with(firstFewOf(names))};
    case Topic::DefaultPriority:
        return {phrase("caveats", "the default priority"),
                phrase("caveats", "the priority of new pods without a class; add kubectl get priorityclasses -o json")};
    case Topic::RuntimeClasses:
        return {phrase("caveats", "what some pods' runtimes need"),
                phrase("caveats", "the overhead and the nodes of %1; add kubectl get runtimeclasses -o json")
                    .with(firstFewOf(names))};
    case Topic::DisruptionBudgets:
        return {phrase("caveats", "whether there are disruption budgets"),
                phrase("caveats",
                       "the disruption budgets in %1; add kubectl get --raw /apis/policy/v1/poddisruptionbudgets")
                    .with(firstFewOf(names))};
    case Topic::GuessedBudgets:
        return {phrase("caveats", "how many replicas some budgets expect"),
                phrase("caveats",
                       "the replica counts behind the disruption budgets %1; add kubectl get deploy,rs,sts -A -o json")
                    .with(firstFewOf(names))};
    case Topic::NodeSelectors:
        return {phrase("caveats", "which nodes a namespace keeps to"),
                phrase("caveats", "the node selectors of Namespaces; add kubectl get namespaces -o json")};
    case Topic::Autoscalers:
        return {
            phrase("caveats", "whether there are autoscalers"),
            phrase("caveats", "autoscalers, which add replicas when requests shrink; add kubectl get hpa -A -o json")};
    case Topic::DeviceTaints:
        return {phrase("caveats", "whether there are taints on devices"),
                phrase("caveats", "rules that take devices out of use; add kubectl get devicetaintrules -o json")};
    case Topic::WorkloadKinds:
        return {phrase("caveats", "whether there are workloads that lack pods"),
                phrase("caveats", "pods that workloads have yet to make; add kubectl get %1 -A -o json")
                    .with(asKubectlList(names))};
    default:
        break;
    }
    return {phrase("caveats", "whether there are quotas"),
            phrase("caveats", "the ResourceQuotas in %1; add kubectl get --raw /api/v1/resourcequotas")
                .with(firstFewOf(names))};
}

std::vector<Caveats::Entry> Caveats::entries() const {
    // Where a hardware file was set aside, it would not help to ask for one.
    auto topics = names_;
    for (const Topic topic : {Topic::Hardware, Topic::GuessedHardware}) {
        const auto nodes = topics.find(topic);
        if (nodes == topics.end())
            continue;
        for (const Symbol node : contradicted_)
            if (nodes->second.erase(node) > 0)
                topics[Topic::ContradictedHardware].insert(node);
        if (nodes->second.empty())
            topics.erase(nodes);
    }
    std::vector<Entry> all = mapped(topics, [this](const auto& topic) { return entryOf(topic.first, topic.second); });
    for (const Phrase& topic : unmodelled_)
        all.push_back({topic, topic});
    return all;
}

std::vector<Phrase> Caveats::lines() const {
    auto all =
        mapped(entries(), [](const Entry& entry) { return phrase("verdict", "unchecked: %1").with(entry.detail); });
    if (!wouldEvict_.empty())
        all.push_back(
            phrase("caveats", "not counted: preemption, by which a pod such as %1 would evict pods of lower priority")
                .with(firstFewOf(wouldEvict_)));
    return all;
}

Line Caveats::qualify(Line headline) const {
    if (!wouldEvict_.empty())
        headline.text =
            phrase("caveats", "%1 That is without evicting pods of lower priority.").with(std::move(headline.text));
    // Many dumps lack several of these, so they share their words.
    Caveats rest = *this;
    std::vector<Phrase> policies;
    for (const auto& [topic, name] : {std::pair{Topic::DisruptionBudgets, phrase("caveats", "disruption budgets")},
                                      {Topic::ResourceQuotas, phrase("caveats", "quotas")},
                                      {Topic::LimitRanges, phrase("caveats", "limit ranges")},
                                      {Topic::DeviceTaints, phrase("caveats", "taints on devices")},
                                      {Topic::Autoscalers, phrase("caveats", "autoscalers")},
                                      {Topic::WorkloadKinds, phrase("caveats", "workloads that lack pods")}})
        if (rest.names_.erase(topic) > 0)
            policies.push_back(name);
    std::vector<Phrase> names = mapped(rest.entries(), &Entry::name);
    if (!policies.empty())
        names.push_back(phrase("caveats", "whether there are %1").with(listOfAlternatives(std::move(policies))));
    if (names.empty())
        return headline;
    headline.text = qualification().with(std::move(headline.text), listOf(std::move(names)));
    if (headline.tone == Tone::Good)
        headline.tone = Tone::Plain;
    return headline;
}

bool Caveats::isQualified(const Phrase& headline) {
    return isSameTemplate(headline, qualification());
}

} // namespace numascape
