#pragma once

#include "core/model/pod.h"

/// What a pod counts for, given its pod-level resources, a resize that is under way, and the version that stored it.
namespace numascape {

/// CPU, memory and hugepages.
bool countsAtPodLevel(Symbol resourceName);
/// The containers alone. One that lacks a resource of `standIns` counts as that much of it.
Quantities requestsOfContainers(const PodSpec& spec, const Quantities& standIns = {});
/// With the pod level in their place where it states a request, and with the overhead.
Resources requestOfPod(const PodSpec& spec);

} // namespace numascape
