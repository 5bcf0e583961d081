#pragma once

#include "core/scheduling/plugin.h"
#include "core/scheduling/scheduler_kind.h"

namespace numascape::scheduling {

/// A plugin with its arguments read. It leaves null the stage that it has no part in.
struct Plugin {
    FilterMaker filter;
    ScorerMaker scorer;
    FilterMaker preFilter; ///< Runs before every filter, even if the plugin's own is turned off.
    Phrase preFilterTitle;
    Finisher finish; ///< Runs after the scores, likewise.
    PostFilter postFilter;
    Reserve reserve;
};

/// A resource that nodes offer although their Node objects do not list it.
struct UnlistedResource {
    Symbol name;
    NodeMeasure allocatable; ///< Asked on every node, whatever its agent.
};

/// All that profiles, forms and presets know about one plugin of kube-scheduler.
struct PluginKind {
    std::string name;      ///< As a KubeSchedulerConfiguration spells it.
    Phrase title;          ///< For people, in a word or two.
    Phrase help;           ///< What it does, in a sentence.
    bool standard = false; ///< On unless a profile turns it off.
    std::int64_t weight = 1;
    KubernetesVersion since = oldestModelled; ///< The first version that has it.

    /// `args` is null where the profile gives none, which must work. Throws InputError for arguments that cannot be
    /// used.
    std::function<Plugin(const Value& args)> configure;
    /// All that `configure` reads of `args`, as `keptFields` takes it. The rest is dropped on reading.
    std::vector<std::string> arguments;
    /// Over `args`. The form adds the switches and the weight, and gives each setting its group.
    std::vector<Setting> settings;
    std::vector<SchedulerPreset> presets;
    /// Without a KubeSchedulerConfiguration, NodeResourcesFit checks requests for these against the amounts given here.
    std::vector<UnlistedResource> unlisted;
};

/// Our own field of a profile, and of NodeResourcesFit's arguments, that says whether unlisted resources count. A null
/// config implies it, so presets and forms write it down as they give a profile its first setting.
inline constexpr std::string_view unlistedResourcesField = "countUnlistedResources";

/// The standard ones first, in the order in which their filters run.
std::span<const PluginKind> pluginKinds();
/// Null for an unknown name.
const PluginKind* findPluginKind(std::string_view name);

} // namespace numascape::scheduling
