#pragma once

#include "core/scheduling/plugin_kind.h"

/// Reads the profile of a KubeSchedulerConfiguration. Everything here throws InputError for one that cannot be used.
namespace numascape::scheduling::kube {

inline constexpr std::int64_t highestPluginWeight = INT32_MAX;

struct EnabledPlugin {
    const PluginKind* kind;
    std::int64_t weight;
};

/// The plugins that take part in "multiPoint", "filter" or "score", in order, whether or not they have such a stage.
std::vector<EnabledPlugin> enabledPlugins(const Value& config, std::string_view stage);
/// Null where the profile gives none.
const Value& argumentsOf(const Value& config, std::string_view plugin);
bool countsUnlistedResources(const Value& config);

Profile configureProfile(const Value& config);

} // namespace numascape::scheduling::kube
