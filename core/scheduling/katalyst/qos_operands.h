#pragma once

#include "core/scheduling/resource_scores.h"

namespace numascape::scheduling::katalyst_plugins {

inline std::vector<Symbol> reclaimedResources() {
    return {resource::reclaimedMillicpu, resource::reclaimedMemory};
}

/// The Machine's `reclaimable`; 0 on a node with another agent.
std::int64_t reclaimableOn(const Node& node, Symbol name);
/// What a reclaimed pod requests; 0 for any other pod.
std::int64_t reclaimedRequest(const PodSpec& spec, Symbol name);

/// The resources that a QoS-aware score weighs: one list for reclaimed pods, and one for all others.
class QosResources {
public:
    enum class Padding { None, StandIns };

    /// From the map that holds `resources` and `reclaimedResources`. Throws InputError.
    explicit QosResources(const Value& block);

    std::vector<ResourceOperand> operands(const PodSpec& spec, Padding padding, Snapshot& snapshot) const;

private:
    std::vector<ResourceWeight> plain_;
    std::vector<ResourceWeight> reclaimed_;
};

} // namespace numascape::scheduling::katalyst_plugins
