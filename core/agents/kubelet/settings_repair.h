#pragma once

#include "core/agents/kubelet/config.h"

/// Keeps settings startable while they are edited one field at a time. `root` is Machine::settings, and `block` its
/// `kubelet` field.
namespace numascape::kubelet {

inline constexpr std::string_view cpuOptionsField = "cpuManagerPolicyOptions";
inline constexpr std::string_view topologyOptionsField = "topologyManagerPolicyOptions";

bool pinsCpus(const Value& root);
bool alignsTopology(const Value& root);
bool pinsMemory(const Value& root);
bool reservesCpus(const Value& block);
const CpuSet& firstCoreOf(const Topology& topology);
/// Up to `count` of the CPUs, core by core.
CpuSet firstCpusByCore(const Topology& topology, const CpuSet& among, std::int64_t count);

void dropOption(Value& block, std::string_view field, std::string_view name);
/// Sets the policy and the gate that the option needs, and drops what conflicts with it.
void enableCpuOption(Value& block, const CpuOptionName& enabled);
/// Gives `reservedMemory` the total that the kubelet demands, changing the lowest NUMA nodes first.
void matchReservedMemory(Value& block, const Topology& topology, std::optional<int> fixedNode = {});
/// Sets `reservedMemory` to these bytes by NUMA id, and the reservations and the eviction threshold to their sum.
void reserveMemory(Value& block, const std::map<int, std::int64_t>& reserved);
/// What must hold whichever field was written.
void keepStartable(Value& root, const Topology& topology);

} // namespace numascape::kubelet
