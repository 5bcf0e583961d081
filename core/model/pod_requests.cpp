#include "core/model/pod_requests.h"

#include "core/model/version_rules.h"

#include <algorithm>

namespace numascape {
namespace {

template <typename AmountsOf>
Quantities paddedTotal(const PodSpec& spec, const Quantities& standIns, const AmountsOf& amountsOf) {
    return spec.total([&](const Container& container) {
        Quantities amounts = amountsOf(container);
        for (const auto& [name, standIn] : standIns)
            if (!amounts.contains(name))
                amounts[name] = standIn;
        return amounts;
    });
}

/// The largest of what is asked for, allocated and running. An infeasible request is left out.
Quantities largestOf(const Quantities& asked, const ResizeStatus& status, bool infeasible) {
    Quantities counted = status.running.value_or(Quantities());
    raiseTo(counted, status.allocated.value_or(Quantities()));
    if (!infeasible)
        raiseTo(counted, asked);
    return counted;
}

Quantities resizedByContainer(const PodSpec& spec, const Quantities& standIns) {
    return paddedTotal(spec, standIns, [&](const Container& container) {
        const bool ends =
            !container.restartsAlways && std::ranges::count(spec.initContainers, container.name, &Container::name) > 0;
        return container.resized && container.resized->running && !ends
                   ? largestOf(container.requests, *container.resized, spec.resizeInfeasible)
                   : container.requests;
    });
}

Quantities resizedByTotals(const PodSpec& spec, const Quantities& standIns) {
    const auto asked = [&](const Container& container) {
        return spec.resizeInfeasible ? Quantities() : container.requests;
    };
    const auto allocated = [&](const Container& container) {
        return container.resized && container.resized->allocated ? *container.resized->allocated : asked(container);
    };
    const auto running = [&](const Container& container) {
        return container.resized && container.resized->running && !container.resized->running->empty()
                   ? *container.resized->running
                   : allocated(container);
    };
    const bool byPod = spec.resized && spec.resized->allocated && spec.resized->running;
    Quantities largest = paddedTotal(spec, standIns, asked);
    raiseTo(largest, byPod ? *spec.resized->allocated : paddedTotal(spec, standIns, allocated));
    raiseTo(largest, byPod ? *spec.resized->running : paddedTotal(spec, standIns, running));
    return largest;
}

} // namespace

bool countsAtPodLevel(Symbol resourceName) {
    return resourceName == resource::cpu || resourceName == resource::memory || resource::isHugepages(resourceName);
}

Quantities requestsOfContainers(const PodSpec& spec, const Quantities& standIns) {
    if (!spec.resizing)
        return paddedTotal(spec, standIns, [](const Container& container) { return container.requests; });
    return applies(VersionRule::ResizingByTotals, spec.storedBy) ? resizedByTotals(spec, standIns)
                                                                 : resizedByContainer(spec, standIns);
}

Resources requestOfPod(const PodSpec& spec) {
    Quantities sum = requestsOfContainers(spec);
    const bool resized =
        spec.resizing && spec.resized && spec.resized->running && applies(VersionRule::PodResizing, spec.storedBy);
    const Quantities counted =
        resized ? largestOf(spec.podRequests, *spec.resized, spec.resizeInfeasible) : spec.podRequests;
    for (const auto& [name, amount] : spec.podRequests)
        if (countsAtPodLevel(name))
            sum[name] = counted.get(name);
    return toResources(sum += spec.overhead);
}

} // namespace numascape
