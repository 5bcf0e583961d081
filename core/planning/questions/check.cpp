#include "core/planning/questions/check.h"

#include "core/model/counted.h"
#include "core/model/pool.h"
#include "core/model/ranges.h"
#include "core/model/workload.h"
#include "core/planning/admission.h"
#include "core/planning/claims/claim_trouble.h"
#include "core/planning/claims/stranded_gpus.h"
#include "core/planning/daemons.h"
#include "core/planning/engine.h"
#include "core/planning/parallel.h"
#include "core/planning/qos_explanation.h"
#include "core/planning/sorting.h"
#include "core/planning/splits.h"
#include "core/planning/under_way.h"
#include "core/planning/unknowns.h"
#include "core/planning/victims.h"

#include <unordered_set>

namespace numascape {

namespace {

using Severity = Finding::Severity;
using FindingKind = Finding::Kind;

/// Why a pod that looks meant to be pinned is not; empty for any other pod.
Phrase nearMissOf(const PodSpec& spec) {
    if (!spec.podRequests.empty())
        return {};
    for (const Container& container : spec.containers) {
        const Quantity cpus = container.requests.get(resource::cpu);
        if (cpus < Quantity::fromUnits(1) || cpus != container.limits.get(resource::cpu))
            continue;
        if (spec.qos == QosClass::Guaranteed && !cpus.isWhole())
            return phrase("check", "Container %1 asks for %2, and only a whole number is pinned.")
                .with(container.name, countedCpus(Millicores{cpus.milli()}));
        if (spec.qos == QosClass::Burstable && cpus.isWhole())
            return phrase("check", "It asks for whole CPUs, but is not Guaranteed. %1").with(qosSpoiler(spec));
    }
    return {};
}

Finding findingOf(const Split& split, const Topology& topology) {
    Finding finding{.text = describe(split).text};
    const auto cpusIn = [](const NumaNode& numa) { return numa.cpus.size(); };
    if (split.kind == Split::Kind::Devices || split.kind == Split::Kind::Nic || split.kind == Split::Kind::Claimed) {
        finding.kind = FindingKind::RemoteDevice;
    } else if (split.kind == Split::Kind::HalfCores) {
        finding.kind = FindingKind::SharedCore;
        finding.severity = Severity::Note;
    } else if (split.kind != Split::Kind::Memory && split.kind != Split::Kind::Spill &&
               split.cpus.size() > cpusIn(*std::ranges::max_element(topology.numaNodes, {}, cpusIn))) {
        finding.severity = Severity::Note;
        finding.text = phrase("check", "%1 No single NUMA node is large enough.").with(std::move(finding.text));
    }
    return finding;
}

void checkPools(const Node& node, const Occupancy& occupancy, std::vector<Finding>& findings) {
    CpuSet reserved;
    for (const CpuGroup& group : occupancy.groups)
        if (group.kind == CpuGroup::Kind::Reserved)
            reserved |= group.cpus;
    for (const CpuGroup& pool : occupancy.groups) {
        if (pool.kind != CpuGroup::Kind::Pool || pool.pods.empty() || pool.podClass == PodClass::System)
            continue;
        const Phrase name =
            pool.name.empty() ? phrase("check", "The shared pool") : phrase("check", "Pool %1").with(pool.name);
        // Reclaimed pods are meant to live on what is left.
        const Severity severity = pool.podClass == PodClass::Reclaimed ? Severity::Note : Severity::Warning;
        Phrase text;
        if (pool.demandMilli > std::int64_t{1000} * pool.cpus.size())
            text = phrase("check", "%1 has %n CPU(s), but its pods request %2.", nullptr, pool.cpus.size())
                       .with(name, Millicores{pool.demandMilli});
        else if (reserved.contains(pool.cpus))
            text = phrase("check", "%1 has only the system's reserved CPUs left for %n pod(s).", nullptr,
                          std::ssize(pool.pods))
                       .with(name);
        if (!text.empty())
            findings.push_back({severity, FindingKind::PoolSqueezed, node.name(), {}, std::move(text)});
    }
}

void checkTotals(const Node& node, std::vector<Finding>& findings) {
    for (const auto& [name, amount] : node.requested)
        if (const std::int64_t* allocatable = node.allocatable.find(name); allocatable && amount > *allocatable)
            findings.push_back({Severity::Error,
                                FindingKind::Overfull,
                                node.name(),
                                {},
                                phrase("check", "Its pods request more %1 than it has: %2 of %3.")
                                    .with(resource::title(name), resource::amount(name, amount),
                                          resource::amount(name, *allocatable))});
}

/// A contradiction ends with its pod, or when the node gets other hardware.
void checkContradictions(const Cluster& cluster, std::vector<Finding>& findings) {
    for (const auto& [name, pod] : cluster.catalog->contradictions) {
        const NodePtr node = cluster.findNode(name);
        if (!node || !node->find(pod) || (node->topology() && node->spec->machine->hardwareSource != FactSource::Guess))
            continue;
        findings.push_back({Severity::Warning, FindingKind::ContradictsHardware, name, pod,
                            phrase("check", "It runs here, but the node's hardware file and kubelet settings would "
                                            "refuse it, so the file was set aside. One of them is from another node, "
                                            "or newer than the pod.")});
    }
}

struct NodeCheck {
    std::vector<Finding> findings;
    std::int64_t inferredPods = 0;
    Caveats caveats;
};

NodeCheck checkNode(const Node& node, bool pins) {
    NodeCheck check;
    checkTotals(node, check.findings);
    if (isDeparting(*node.spec)) {
        const auto leaving = std::ssize(movablePodsOn(node));
        check.findings.push_back(
            {Severity::Warning,
             FindingKind::Departing,
             node.name(),
             {},
             leaving == 0 ? phrase("check", "It is down or about to be removed.")
                          : phrase("check", "It is down or about to be removed, so %n pod(s) will need another node.",
                                   nullptr, leaving)});
    }
    if (!node.topology()) {
        for (const Resident& resident : node.residents) {
            check.caveats.noteAdmission(resident.pod, node, {});
            for (const Split& split : findSplits(resident.pod, Admission(), node))
                check.findings.push_back({Severity::Warning, FindingKind::RemoteDevice, node.name(), resident.pod.key,
                                          describe(split).text});
        }
        return check;
    }
    const Occupancy occupancy = node.agent->occupancy(node);
    checkPools(node, occupancy, check.findings);
    bool holdsCpus = false;
    for (const auto& [pod, provenance, startTime] : node.residents) {
        if (provenance == Provenance::Unknown) {
            check.findings.push_back({Severity::Note, FindingKind::HoldingsUnknown, node.name(), pod.key,
                                      phrase("check", "It runs here, but a replay of the node's pods refuses it.")});
            continue;
        }
        const Admission held{.grants = node.agent->grantsOf(pod)};
        const std::vector<Grant>& grants = held.grants;
        check.caveats.noteAdmission(pod, node, held);
        holdsCpus |= !heldCpus(grants).empty();
        std::vector<Split> splits = findSplits(pod, grants, *node.topology(), [&] { return pinnedCpus(occupancy); });
        addClaimSplits(splits, pod, grants, {}, node);
        for (const Split& split : splits) {
            Finding& finding = check.findings.emplace_back(findingOf(split, *node.topology()));
            finding.node = node.name();
            finding.pod = pod.key;
        }
        check.inferredPods += !splits.empty() && provenance == Provenance::Inferred ? 1 : 0;
        if (pins && heldCpus(grants).empty())
            if (Phrase why = nearMissOf(*pod.spec); !why.empty())
                check.findings.push_back(
                    {Severity::Warning, FindingKind::MissesPinning, node.name(), pod.key, std::move(why)});
    }
    if (const NumaSet full = holdsCpus ? numaNodesShortOfMemory(node) : NumaSet(); !full.empty())
        check.findings.push_back({Severity::Warning,
                                  FindingKind::ShortOfMemory,
                                  node.name(),
                                  {},
                                  phrase("check", "The pods with CPUs on NUMA %1 request more memory than it has, so "
                                                  "part of it will be far.")
                                      .with(full)});
    return check;
}

/// Judges the first of `alike` pending pods that share a spec. Returns whether they wait for want of claimed devices.
bool checkPending(Engine& engine, const Pod& pod, std::int64_t alike, CheckAnswer& answer) {
    const auto add = [&](Severity severity, FindingKind kind, Symbol node, Phrase text) {
        if (alike > 1)
            text = phrase("check", "%1 The same goes for %n more pod(s).", nullptr, alike - 1).with(std::move(text));
        answer.findings.push_back({severity, kind, node, pod.key, std::move(text)});
    };
    const Ranking ranking = engine.rank(pod);
    answer.caveats.note(ranking.unchecked);
    const std::optional<ClaimTrouble> trouble = claimTroubleOf(pod, *answer.cluster, ranking);
    const bool lacksDevices = trouble && trouble->kind == ClaimTrouble::Kind::Shortage;
    if (!ranking.best.empty()) {
        answer.caveats.noteScheduling(*pod.spec, *answer.cluster->catalog);
        if (trouble)
            add(Severity::Warning, FindingKind::RemoteDevice, engine.node(*trouble->node).name(), trouble->cause);
    } else if (const Preemption found = engine.preemption(pod, ranking); !found.candidates.empty()) {
        const Candidate& chosen = found.candidates.front();
        const NodePtr cleared = vacated(engine.node(chosen.node), chosen.victims);
        const Admission admission = probeScheduled(*cleared, pod, engine.catalog());
        answer.caveats.noteAdmission(pod, *cleared, admission);
        if (!admission.admitted())
            add(Severity::Error, FindingKind::EvictsInVain, cleared->name(),
                phrase("check", "The scheduler evicts %1 for it, and the node still refuses it with %2 (%3).")
                    .with(namesOf(chosen.victims), admission.reason, admission.brief));
        add(Severity::Warning, FindingKind::Unschedulable, {},
            phrase("check", "%1 The scheduler would evict %2 from %3 for it.")
                .with(ranking.message, namesOf(chosen.victims), cleared->name()));
    } else if (lacksDevices) {
        add(Severity::Warning, FindingKind::Unschedulable, {}, trouble->cause);
    } else {
        add(Severity::Warning, FindingKind::Unschedulable, {},
            ranking.obstacle.empty() ? Phrase(ranking.message) : ranking.obstacle);
    }

    std::unordered_set<const Agent*> emptyAsked;
    for (const NodeIndex index : ranking.best) {
        const Node& node = *answer.cluster->nodes[index];
        if (!node.topology())
            answer.caveats.noteAdmission(pod, node, {});
        if (!node.topology() || (node.residents.empty() && !emptyAsked.insert(node.agent.get()).second))
            continue;
        const Admission admission = probeScheduled(node, pod, *answer.cluster->catalog);
        answer.caveats.noteAdmission(pod, node, admission);
        if (!admission.admitted()) {
            Phrase text =
                ranking.best.size() == 1
                    ? phrase("check", "The scheduler sends the pod here, and the node refuses it with %1 (%2).")
                    : phrase("check", "The scheduler may send the pod here, and the node refuses it with %1 (%2).");
            add(Severity::Error, FindingKind::AttractsAndRefuses, node.name(),
                std::move(text).with(admission.reason, admission.brief));
            break;
        }
    }
    return lacksDevices;
}

/// The pods that must start anew may each fit alone, and yet not all together.
void checkRollouts(const ClusterPtr& cluster, std::vector<Finding>& findings) {
    const Settled finished = settleWhatIsUnderWay(cluster);
    std::unordered_map<const PodSpec*, std::int64_t> left;
    for (const Pod& pod : finished.leftPending)
        ++left[pod.spec.get()];
    std::optional<Engine> engine;
    for (const Pod& pod : finished.leftPending)
        if (const std::int64_t count = std::exchange(left[pod.spec.get()], 0);
            count > 0 && !(engine ? *engine : engine.emplace(*cluster)).rank(pod).best.empty())
            findings.push_back(
                {Severity::Warning,
                 FindingKind::Unschedulable,
                 {},
                 pod.key,
                 phrase(
                     "check",
                     "Once the others that must start anew have taken their room, %n pod(s) of its workload {finds|find} no node.",
                     nullptr, count)});
}

void checkHangingRollouts(const Cluster& cluster, std::vector<Finding>& findings) {
    if (!cluster.catalog->findGap(InputGap::Kind::Rollouts))
        return;
    for (const Workload& workload : workloadsOf(cluster))
        if (rolloutHangs(workload.id, *cluster.catalog) && !workload.pods.empty())
            findings.push_back({Severity::Warning,
                                FindingKind::RolloutHangs,
                                {},
                                workload.pods.front().pod.key,
                                describeHangingRollout()});
}

void checkVerdicts(const Cluster& cluster, std::vector<Finding>& findings) {
    const Catalog& catalog = *cluster.catalog;
    std::set<std::pair<const PodSpec*, Symbol>> told;
    for (const Pod& pod : *cluster.pending)
        if (const Symbol* message = findIn(catalog.schedulerMessages, pod.key);
            message && catalog.gapHas(InputGap::Kind::Unexplained, pod.key) &&
            told.emplace(pod.spec.get(), *message).second)
            findings.push_back(
                {Severity::Warning,
                 FindingKind::Unschedulable,
                 {},
                 pod.key,
                 phrase("check",
                        "The real scheduler found no node for it, and nothing that was read explains that. It said: %1")
                     .with(*message)});
}

} // namespace

std::string_view nameOf(Finding::Severity severity) {
    static constexpr std::array names{"error", "warning", "note"};
    return names.at(static_cast<std::size_t>(severity));
}

std::string_view nameOf(Finding::Kind kind) {
    static constexpr std::array names{
        "refused",         "attracts-and-refuses", "evicts-in-vain", "overfull",      "contradicts-hardware",
        "departing",       "pool-squeezed",        "unschedulable",  "rollout-hangs", "remote-device",
        "split",           "short-of-memory",      "misses-pinning", "stranded-gpus", "shared-core",
        "holdings-unknown"};
    return names.at(static_cast<std::size_t>(kind));
}

CheckAnswer ask(const ClusterPtr& cluster, const CheckQuery& /*query*/, Progress& progress) {
    constexpr std::size_t nodesPerBatch = 64;
    CheckAnswer answer{.cluster = cluster, .findings = findRefusals(*cluster), .caveats = Caveats::ofAllPods(*cluster)};
    checkContradictions(*cluster, answer.findings);
    checkVerdicts(*cluster, answer.findings);
    checkRollouts(cluster, answer.findings);
    checkHangingRollouts(*cluster, answer.findings);
    std::map<MachinePtr, bool> pins{{nullptr, false}};
    for (const NodePtr& node : cluster->nodes)
        if (!pins.contains(node->spec->machine))
            pins[node->spec->machine] = !grantToGuaranteedPod(*node).cpus.empty();
    std::vector<NodeCheck> checks(cluster->nodes.size());
    inParallel(checks.size(), nodesPerBatch, [&](std::size_t index, std::size_t) {
        progress.check();
        const Node& node = *cluster->nodes[index];
        checks[index] = checkNode(node, pins.at(node.spec->machine));
    });
    for (NodeCheck& check : checks) {
        std::ranges::move(check.findings, std::back_inserter(answer.findings));
        answer.inferredPods += check.inferredPods;
        answer.caveats += check.caveats;
    }

    const std::vector<Pod> queue = queueOrder(*cluster->pending);
    std::unordered_map<const PodSpec*, std::int64_t> alike;
    for (const Pod& pod : queue)
        ++alike[pod.spec.get()];
    Engine engine(*cluster);
    bool somePodLacksDevices = false;
    for (std::size_t position = 0; position < queue.size(); ++position) {
        progress.report(position, queue.size());
        if (const std::int64_t count = std::exchange(alike[queue[position].spec.get()], 0); count > 0)
            somePodLacksDevices |= checkPending(engine, queue[position], count, answer);
    }
    if (std::ranges::any_of(cluster->nodes,
                            [](const NodePtr& node) { return node->allocatable.get(resource::claimedGpus) > 0; }))
        answer.caveats.noteDeviceTaints(*cluster->catalog);
    for (StrandedGpus& gpus : findStrandedGpus(*cluster, somePodLacksDevices, progress))
        answer.findings.push_back({gpus.whilePodsWait ? Severity::Warning : Severity::Note,
                                   FindingKind::StrandedGpus,
                                   cluster->nodes[gpus.node]->name(),
                                   {},
                                   std::move(gpus.text)});
    sortKeepingTies(answer.findings, [](const Finding& finding) { return std::pair(finding.severity, finding.kind); });
    return answer;
}

} // namespace numascape
