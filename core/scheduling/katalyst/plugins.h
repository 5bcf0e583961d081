#pragma once

#include "core/scheduling/plugin_kind.h"

/// The scheduler plugins of katalyst-core v0.5.3.
namespace numascape::scheduling::katalyst_plugins {

inline constexpr const char* fitName = "QoSAwareNodeResourcesFit";
inline constexpr const char* balanceName = "QoSAwareNodeResourcesBalancedAllocation";
inline constexpr const char* topologyName = "NodeResourceTopology";

PluginKind qosAwareFit();
PluginKind qosAwareBalance();
PluginKind nodeResourceTopology();

} // namespace numascape::scheduling::katalyst_plugins
