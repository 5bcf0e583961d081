#include "core/scheduling/kube/scored_resources.h"

#include "core/model/pod_requests.h"
#include "core/model/version_rules.h"

#include <utility>

namespace numascape::scheduling::kube {
namespace {

bool allContainersRequest(const PodSpec& spec, Symbol name) {
    const auto states = [&](const Container& container) { return container.requests.contains(name); };
    return std::ranges::all_of(spec.containers, states) && std::ranges::all_of(spec.initContainers, states);
}

/// The containers and the overhead, whatever the pod level states.
std::int64_t sumOfContainers(const PodSpec& spec, Symbol name, Quantity standIn) {
    if (spec.podRequests.empty() && !spec.resizing && allContainersRequest(spec, name))
        return spec.request.get(name);
    Quantities sum = requestsOfContainers(spec, {{name, standIn}});
    return toResources(sum += spec.overhead).get(name);
}

Quantity standInFor(Symbol name) {
    return name == resource::cpu ? Quantity::fromMilli(standInMillicores) : Quantity::fromUnits(standInBytes);
}

std::int64_t paddedOnNode(const PodSpec& spec, Symbol name) {
    const bool asStated = !spec.podRequests.empty() && spec.request.contains(name);
    return asStated ? spec.request.get(name) : sumOfContainers(spec, name, standInFor(name));
}

/// A sidecar counts only as an init container does, so it is never added to the containers.
std::int64_t paddedOnNodeWithoutSidecars(const PodSpec& spec, Symbol name) {
    if (!spec.podRequests.empty() || std::ranges::none_of(spec.initContainers, &Container::restartsAlways))
        return paddedOnNode(spec, name);
    Quantities peak{{name, {}}};
    for (const Container& container : spec.containers)
        peak[name] += container.requests.contains(name) ? container.requests.get(name) : standInFor(name);
    Quantities sidecars;
    for (const Container& container : spec.initContainers) {
        Quantities meanwhile = sidecars;
        meanwhile += container.requests;
        raiseTo(peak, {{name, meanwhile.contains(name) ? meanwhile.get(name) : standInFor(name)}});
        if (container.restartsAlways)
            sidecars = std::move(meanwhile);
    }
    return toResources(peak += spec.overhead).get(name);
}

} // namespace

std::vector<ResourceOperand> plainOperands(std::span<const ResourceWeight> resources, const PodSpec& spec,
                                           Snapshot& snapshot) {
    std::vector<ResourceOperand> operands;
    operands.reserve(resources.size());
    for (const ResourceWeight& each : resources) {
        const std::int64_t request = spec.request.get(each.name);
        if (request > 0 || each.name == resource::cpu || each.name == resource::memory ||
            each.name == resource::ephemeralStorage)
            operands.push_back({each, &snapshot.allocatable(each.name), &snapshot.requested(each.name), request});
    }
    return operands;
}

std::vector<ResourceOperand> paddedOperands(std::span<const ResourceWeight> resources, const PodSpec& spec,
                                            Snapshot& snapshot) {
    std::vector<ResourceOperand> operands = plainOperands(resources, spec, snapshot);
    const PodMeasure padded =
        applies(VersionRule::SidecarsBarelyScored, snapshot.version()) ? paddedOnNodeWithoutSidecars : paddedOnNode;
    for (ResourceOperand& operand : operands) {
        const Symbol name = operand.resource.name;
        if (resource::isHugepages(name))
            operand.request = sumOfContainers(spec, name, {});
        if (name != resource::cpu && name != resource::memory)
            continue;
        operand.statedUse = std::exchange(operand.used, &snapshot.sum(padded, name));
        operand.statedRequest = sumOfContainers(spec, name, {});
        operand.request = sumOfContainers(spec, name, standInFor(name));
    }
    std::erase_if(operands, [](const ResourceOperand& each) {
        return each.request == 0 && resource::isHugepages(each.resource.name);
    });
    return operands;
}

} // namespace numascape::scheduling::kube
