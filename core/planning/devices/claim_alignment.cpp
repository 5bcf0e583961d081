#include "core/planning/devices/claim_alignment.h"

#include "core/model/ranges.h"
#include "core/planning/devices/device_places.h"

#include <algorithm>

namespace numascape {
namespace {

/// In the newest of the node's own slices that lists it; null if none does.
const SliceDevice* findListed(const DeviceId& id, const NodeSpec& node) {
    const SliceDevice* found = nullptr;
    std::int64_t generation = 0;
    for (const ResourceSlice& slice : node.slices.all()) {
        if (slice.driver != id.driver || (found && slice.generation <= generation) ||
            slice.poolOn(node.name) != id.pool)
            continue;
        if (const SliceDevice* device = findBy(slice.devices, id.device, &SliceDevice::name)) {
            found = device;
            generation = slice.generation;
        }
    }
    return found;
}

/// Nothing for a container that runs on shared CPUs.
std::optional<ClaimAlignment> alignmentOf(const Container& container, const CpuSet& cpus,
                                          std::span<const ClaimHold> holds, const Node& node) {
    const Topology* topology = node.topology();
    const bool oneNumaNode = topology && topology->numaNodes.size() == 1;
    std::vector<std::pair<DeviceId, const SliceDevice*>> named;
    for (const ClaimHold& hold : holds)
        for (const AllocatedDevice& device : hold.allocation->devices)
            if (!device.adminAccess && namesDevice(container, hold, device))
                named.emplace_back(device.id, findListed(device.id, *node.spec));
    const auto isCpu = [](const auto& each) { return each.second && kindOf(*each.second) == NodeDevice::Kind::Cpu; };
    if (cpus.empty() && std::ranges::none_of(named, isCpu))
        return std::nullopt;

    ClaimAlignment alignment{.container = container.name, .cpus = cpus};
    if (topology)
        alignment.home = topology->numaNodesOf(cpus);
    const DevicePlaces places(*node.spec);
    bool anyDevice = false;
    for (const auto& each : named) {
        const DevicePlace found = each.second ? places.of(*each.second) : places.ofUnlisted(each.first);
        if (found.place == NodeDevice::Place::None || (isCpu(each) && !cpus.empty()))
            continue;
        anyDevice |= !isCpu(each);
        if (found.numaNode)
            (isCpu(each) ? alignment.home : alignment.devices).insert(*found.numaNode);
        else
            alignment.unknown |= !oneNumaNode || found.place == NodeDevice::Place::Mismatched;
    }
    alignment.unknown &= anyDevice;
    alignment.unread = !oneNumaNode && std::ranges::any_of(container.claims, [&](const ContainerClaim& claim) {
        return std::ranges::find(holds, claim.name, &ClaimHold::entry) == holds.end();
    });
    return alignment;
}

} // namespace

std::vector<const Container*> lastingContainersOf(const PodSpec& spec) {
    std::vector<const Container*> lasting;
    lasting.reserve(spec.initContainers.size() + spec.containers.size());
    for (const Container& container : spec.initContainers)
        if (container.restartsAlways)
            lasting.push_back(&container);
    for (const Container& container : spec.containers)
        lasting.push_back(&container);
    return lasting;
}

bool namesDevice(const Container& container, const ClaimHold& hold, const AllocatedDevice& device) {
    // A request covers its alternatives.
    const std::string_view request = std::string_view(device.request.str()).substr(0, device.request.str().find('/'));
    return std::ranges::any_of(container.claims, [&](const ContainerClaim& claim) {
        return claim.name == hold.entry &&
               (claim.request.empty() || claim.request == request || claim.request == device.request);
    });
}

std::vector<ClaimAlignment> claimAlignmentsOf(const Pod& pod, std::span<const Grant> grants,
                                              std::span<const ClaimHold> holds, const Node& node) {
    std::vector<ClaimAlignment> alignments;
    if (pod.spec->resourceClaims.empty())
        return alignments;
    const std::vector<ClaimHold> held = holds.empty() ? node.claimsOf(pod.key) : std::vector<ClaimHold>();
    for (const Container* container : lastingContainersOf(*pod.spec)) {
        if (container->claims.empty())
            continue;
        const auto grant = std::ranges::find(grants, container->name, &Grant::container);
        if (std::optional<ClaimAlignment> alignment = alignmentOf(
                *container, grant == grants.end() ? CpuSet() : grant->cpus, holds.empty() ? held : holds, node))
            alignments.push_back(*std::move(alignment));
    }
    return alignments;
}

} // namespace numascape
