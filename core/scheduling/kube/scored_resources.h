#pragma once

#include "core/scheduling/resource_scores.h"

namespace numascape::scheduling::kube {

/// What is scored unless a profile says otherwise.
inline std::vector<Symbol> usualResources() {
    return {resource::cpu, resource::memory};
}

/// The resources that count for this pod: hugepages and extended ones do only if it requests them.
std::vector<ResourceOperand> plainOperands(std::span<const ResourceWeight> resources, const PodSpec& spec,
                                           Snapshot& snapshot);
/// The same as NodeResourcesFit scores them: a container without a request for CPU or memory counts as a stand-in.
std::vector<ResourceOperand> paddedOperands(std::span<const ResourceWeight> resources, const PodSpec& spec,
                                            Snapshot& snapshot);

} // namespace numascape::scheduling::kube
