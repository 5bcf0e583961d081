#pragma once

#include "core/agents/katalyst/enhancement.h"
#include "core/agents/kubelet/config.h"

namespace numascape::katalyst {

/// The stock policies, in the kubelet's order, and the one that Katalyst's kubelet adds.
enum class TopologyPolicy { None, BestEffort, Restricted, SingleNumaNode, Numeric };
inline constexpr std::array<std::string_view, 5> topologyPolicyNames{"none", "best-effort", "restricted",
                                                                     "single-numa-node", "numeric"};

inline std::string nameOf(TopologyPolicy policy) {
    return std::string(topologyPolicyNames[static_cast<std::size_t>(policy)]);
}

inline constexpr std::array<std::string_view, 2> cpuPolicyNames{"dynamic", "native"};
inline constexpr double defaultToleranceCap = 5;
inline constexpr double defaultRssThreshold = 1.05;

struct Config {
    kubelet::Config kubelet; ///< Only its reservations, `maxPods` and, for the scheduler, its scope count.
    TopologyPolicy topologyPolicy = TopologyPolicy::None;
    bool native = false;
    std::int64_t reservedCpus = 0;
    std::int64_t reservedMemoryGib = 0;
    std::int64_t reservedBandwidth = 0;
    bool enableReclaim = false;
    Enhancement enhancementDefaults;
    Resources reclaimable; ///< As the resources reclaimed_millicpu and reclaimed_memory.
    double toleranceCap = defaultToleranceCap;
    double rssThreshold = defaultRssThreshold;
};

/// Reads Machine::settings. Throws InputError.
Config readConfig(const Value& settings, const Topology& topology);
/// The fields of Machine::settings that `readConfig` reads. Throws InputError for a misspelt one of Katalyst's.
Value relevantSettings(const Value& settings);
/// Whether a CPU policy is `native` rather than `dynamic`. Throws InputError for any other.
bool isNativePolicy(const Value& field);
/// The position of the field's value among `names`; 0 if it is absent. Throws InputError.
std::size_t readName(const Value& field, std::span<const std::string_view> names);

} // namespace numascape::katalyst
