#pragma once

#include "core/scheduling/plugin_kind.h"

/// Dynamic resource allocation: how kube-scheduler gives devices to resource claims.
namespace numascape::scheduling::dra {

inline constexpr const char* pluginName = "DynamicResources";

PluginKind dynamicResources();
/// Whether the filter's answer for a node rests on that node alone and cannot abort the cycle, so it may be cached.
bool judgesNodesAlone(const Pod& pod, Snapshot& snapshot);
/// Whether their claims ask for the same, and neither has one that is allocated or that other pods may share.
bool claimAlike(const PodSpec& left, const PodSpec& right, const Catalog& catalog);

} // namespace numascape::scheduling::dra
