#include "core/planning/unknowns.h"

#include "core/agents/node_changes.h"
#include "core/model/ranges.h"
#include "core/planning/devices/claim_alignment.h"
#include "core/planning/splits.h"

#include <algorithm>

namespace numascape {

namespace {

bool isDeviceResource(Symbol name) {
    return name != resource::cpu && name != resource::memory && resource::isExtended(name) &&
           name != resource::reclaimedMillicpu && name != resource::reclaimedMemory && name != resource::netBandwidth;
}

bool hasDevicesOfUnknownPlace(const PodSpec& spec, const Topology& topology) {
    return std::ranges::any_of(spec.request, [&](const Resources::Entry& request) {
        const auto placed = [&](const Device& device) { return device.resource == request.first && device.numaNode; };
        return request.second > 0 && isDeviceResource(request.first) && std::ranges::none_of(topology.devices, placed);
    });
}

std::int64_t deviceCount(const PodSpec& spec) {
    std::int64_t count = 0;
    for (const auto& [name, amount] : spec.request)
        count = saturatingAdd(count, isDeviceResource(name) ? amount : 0);
    return count;
}

bool asksForWholeCpus(const PodSpec& spec) {
    return spec.qos == QosClass::Guaranteed && std::ranges::any_of(spec.containers, [](const Container& container) {
               return container.requests.get(resource::cpu).isWhole();
           });
}

/// Whether the pod's CPUs might fit one NUMA node or not, as the other pods lie. The roomiest has at least its share.
bool arrangementMatters(const Pod& pod, const Node& node, const Admission& admission) {
    const auto pinsMore = [](const Grant& grant) { return !grant.memoryNodes.empty() || !grant.devices.empty(); };
    if (std::ranges::any_of(admission.grants, pinsMore))
        return true;
    if (!asksForWholeCpus(*pod.spec) || (admission.admitted() && heldCpus(admission.grants).empty()))
        return !admission.admitted() && requestsDevices(*pod.spec);
    std::int64_t free = node.allocatable.get(resource::cpu);
    for (const Resident& resident : node.residents)
        if (resident.pod.key != pod.key && asksForWholeCpus(*resident.pod.spec))
            free -= resident.pod.spec->request.get(resource::cpu);
    return !admission.admitted() ||
           pod.spec->request.get(resource::cpu) > free / std::ssize(node.topology()->numaNodes);
}

} // namespace

bool holdingsAreInferred(const Node& node) {
    // Only a kubelet gives a pod its start time, so a scenario that was written by hand states everything.
    const auto isReplayed = [&](const Resident& resident) {
        return resident.provenance == Provenance::Inferred && resident.startTime != 0 &&
               asksForWholeCpus(*resident.pod.spec) && !heldCpus(node.agent->grantsOf(resident.pod)).empty();
    };
    return node.topology() && node.topology()->numaNodes.size() > 1 && !node.spec->zonesReported &&
           !node.spec->cpusRead && std::ranges::any_of(node.residents, isReplayed);
}

bool requestsDevices(const PodSpec& spec) {
    return deviceCount(spec) > 0;
}

bool mayNotRunOn(const PodSpec& spec, const NodeSpec& node) {
    if (node.labels.get(label::os) != "windows" || spec.isDaemon())
        return false;
    // A pod is meant for Windows if it would not select the same node under Linux.
    Labels asLinux = node.labels;
    asLinux[label::os] = asLinux[Symbol("beta.kubernetes.io/os")] = Symbol("linux");
    return spec.selects(node.name, asLinux) && node.taints.empty();
}

bool pinningCouldMatter(const PodSpec& spec) {
    // The name of a class that was not read means nothing to an agent.
    const auto isForAgent = [](const auto& entry) { return !entry.first.str().starts_with("numascape/missing-"); };
    return spec.qos == QosClass::Guaranteed || spec.qosOfContainers == QosClass::Guaranteed ||
           std::ranges::any_of(spec.annotations, isForAgent) || requestsDevices(spec);
}

Grant grantToGuaranteedPod(const Node& node) {
    const Quantities core{{resource::cpu, Quantity::fromUnits(node.topology()->cores.front().size())},
                          {resource::memory, Quantity::fromUnits(mebibyte)}};
    const Pod probe = makePod("probe", makePodSpec({.containers = {{.name = "probe", .limits = core}}}));
    const Node empty = NodeStarter().start(node.spec);
    const Admission admission = empty.agent->probe(probe, empty);
    return admission.grants.empty() ? Grant() : admission.grants.front();
}

NumaUnknowns unknownsOf(const Pod& pod, const Node& node, const Admission& admission) {
    const Machine* machine = node.spec->machine.get();
    const bool claimedAnywhere =
        std::ranges::any_of(claimAlignmentsOf(pod, admission.grants, admission.claims, node), &ClaimAlignment::unknown);
    if (!pinningCouldMatter(*pod.spec))
        return {.devicePlaces = claimedAnywhere};
    if (!machine)
        return {.hardware = true};
    const bool severalNumaNodes = machine->topology->numaNodes.size() > 1;
    const bool pinned = std::ranges::any_of(
        admission.grants, [](const Grant& grant) { return !grant.cpus.empty() || !grant.memoryNodes.empty(); });
    // One device beside CPUs that may run anywhere is as near on one NUMA node as on another.
    const bool mustAlign = pinned || deviceCount(*pod.spec) > 1;
    return {.guessedHardware = machine->hardwareSource == FactSource::Guess && (mustAlign || !admission.admitted()),
            .settings = machine->settingsAssumed() && (severalNumaNodes || pod.spec->qos == QosClass::Guaranteed),
            .devicePlaces = claimedAnywhere ||
                            (severalNumaNodes && mustAlign && hasDevicesOfUnknownPlace(*pod.spec, *machine->topology)),
            .holdings = severalNumaNodes && arrangementMatters(pod, node, admission) && holdingsAreInferred(node)};
}

const RefusedPod* findRefusal(const Catalog& catalog, Symbol podKey) {
    return findBy(catalog.refusedPods, podKey, [](const RefusedPod& refused) { return refused.pod.key; });
}

std::optional<Admission> witnessedRefusal(const RefusedPod* record, const Pod& pod, const Node& node) {
    if (!record || record->node != node.name() || *record->pod.spec != *pod.spec)
        return std::nullopt;
    // The other reasons, such as OutOfcpu, tell only how full the node was then.
    const bool aboutNuma = record->reason.ends_with("Error");
    const Machine* machine = node.spec->machine.get();
    if (!aboutNuma || (machine && !machine->hardwareAssumed() && !machine->settingsAssumed()))
        return std::nullopt;
    return Admission{
        .outcome = Admission::Outcome::Refused,
        .reason = record->reason,
        .message = record->message,
        .brief = phrase("judge", "refused before"),
        .cause = phrase("judge", "The pod's status says so, and what is known of the node does not explain it. Add the "
                                 "node's lscpu output and kubelet configuration to see why.")};
}

std::map<NodeIndex, Admission> witnessedRefusalsOf(const Pod& pod, const Cluster& cluster) {
    std::map<NodeIndex, Admission> refusals;
    if (!findRefusal(*cluster.catalog, pod.key))
        return refusals;
    for (const RefusedPod& record : cluster.catalog->refusedPods)
        if (const std::optional<NodeIndex> index = cluster.indexOf(record.node))
            if (std::optional<Admission> refusal = witnessedRefusal(&record, pod, *cluster.nodes[*index]))
                refusals.try_emplace(*index, *std::move(refusal));
    return refusals;
}

} // namespace numascape
