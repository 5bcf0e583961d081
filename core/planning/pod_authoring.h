#pragma once

#include "core/model/cluster.h"

/// The changes that a person makes to a pod in terms of what it should be, rather than field by field.
/// They leave the derived fields to `makePodSpec`.
namespace numascape {

/// A container's request; for cpu and memory, under a reclaimed pod's names too.
Quantity amountOf(const Container& container, Symbol name);
/// 0 takes the resource out. A limit that was equal to the request, or has to be, follows it.
void askFor(Container& container, Symbol name, Quantity amount);
/// Sets or drops cpu and memory limits; a request that the class needs and a container lacks becomes a small one.
void setQosClass(PodSpec& spec, QosClass qos);
/// Moves cpu and memory to the names that Katalyst's reclaimed pods ask under, or back.
void setAsksReclaimed(PodSpec& spec, bool reclaimed);

/// `count` pods named STEM-1, STEM-2 and so on, passing over the names that the cluster has.
std::vector<Pod> numberedPods(const Cluster& cluster, std::string_view stem, const PodSpecPtr& spec, std::size_t count);

} // namespace numascape
