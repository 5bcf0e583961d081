#pragma once

#include "core/model/node.h"

namespace numascape::volcano {

/// A pod's request as Volcano counts it: the larger of its containers' sum and its largest init container.
std::int64_t requestOf(const PodSpec& pod, Symbol resource);

/// One resource of a pod, held against a node.
struct Demand {
    Symbol resource;
    std::int64_t needed = 0;
    std::int64_t used = 0;
    std::int64_t allocatable = 0;

    bool fits() const { return needed <= allocatable - used; }
    std::string reason() const { return "Insufficient " + resource.str(); }
};

/// What is tried, in order, with `needed` alone filled in: cpu, memory, pods, then whatever else the pod asks for.
std::vector<Demand> demandsOf(const PodSpec& pod);

/// The refusal for the first demand that the node cannot meet, if there is one.
std::optional<Admission> shortageOn(const PodSpec& pod, const Node& node);

} // namespace numascape::volcano
