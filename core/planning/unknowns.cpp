#include "core/planning/unknowns.h"

#include "core/agents/node_changes.h"
#include "core/model/ranges.h"
#include "core/planning/devices/claim_alignment.h"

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

} // namespace

bool requestsDevices(const PodSpec& spec) {
    return deviceCount(spec) > 0;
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
                            (severalNumaNodes && mustAlign && hasDevicesOfUnknownPlace(*pod.spec, *machine->topology))};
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

} // namespace numascape
