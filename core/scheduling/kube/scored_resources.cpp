#include "core/scheduling/kube/scored_resources.h"

#include <utility>

namespace numascape::scheduling::kube {
namespace {

const Quantities& countedRequests(const Container& container) {
    return container.resized ? *container.resized : container.requests;
}

/// The containers and the overhead, whatever the pod level states.
std::int64_t sumOfContainers(const PodSpec& spec, Symbol name, Quantity standIn) {
    Quantities sum = spec.total([&](const Container& container) {
        const Quantity* stated = countedRequests(container).find(name);
        return Quantities{{name, stated ? *stated : standIn}};
    });
    return toResources(sum += spec.overhead).get(name);
}

Quantity standInFor(Symbol name) {
    return name == resource::cpu ? Quantity::fromMilli(standInMillicores) : Quantity::fromUnits(standInBytes);
}

std::int64_t paddedOnNode(const PodSpec& spec, Symbol name) {
    const auto states = [&](const Container& container) { return countedRequests(container).contains(name); };
    const bool asStated = spec.podRequests.empty() ? std::ranges::all_of(spec.containers, states) &&
                                                         std::ranges::all_of(spec.initContainers, states)
                                                   : spec.request.contains(name);
    return asStated ? spec.request.get(name) : sumOfContainers(spec, name, standInFor(name));
}

} // namespace

std::vector<ResourceOperand> plainOperands(std::span<const ResourceWeight> resources, const PodSpec& spec,
                                           Snapshot& snapshot) {
    std::vector<ResourceOperand> operands;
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
    for (ResourceOperand& operand : operands) {
        const Symbol name = operand.resource.name;
        if (name != resource::cpu && name != resource::memory)
            continue;
        operand.statedUse = std::exchange(operand.used, &snapshot.sum(paddedOnNode, name));
        operand.statedRequest = sumOfContainers(spec, name, {});
        operand.request = sumOfContainers(spec, name, standInFor(name));
    }
    return operands;
}

} // namespace numascape::scheduling::kube
