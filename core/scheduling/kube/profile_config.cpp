#include "core/scheduling/kube/profile_config.h"

#include "core/model/kept_fields.h"
#include "core/model/ranges.h"
#include "core/scheduling/resource_arguments.h"

#include <array>
#include <set>

namespace numascape {
namespace scheduling::kube {
namespace {

constexpr std::string_view multiPoint = "multiPoint";

const Value* entryNamed(const Value& list, std::string_view name) {
    return findIf(list.items(), [&](const Value& entry) { return entry["name"].text() == name; });
}

std::vector<EnabledPlugin> listedPlugins(const Value& list) {
    std::vector<EnabledPlugin> plugins;
    for (const Value& entry : list.items()) {
        const PluginKind* kind = findPluginKind(entry["name"].text());
        if (kind && std::ranges::count(plugins, kind, &EnabledPlugin::kind) == 0)
            plugins.push_back({kind, std::max<std::int64_t>(readInteger(entry["weight"], 1, highestPluginWeight), 1)});
    }
    return plugins;
}

std::vector<EnabledPlugin> standardPlugins() {
    std::vector<EnabledPlugin> plugins;
    for (const PluginKind& kind : pluginKinds())
        if (kind.standard)
            plugins.push_back({&kind, kind.weight});
    return plugins;
}

/// kube-scheduler's own plugins that decide nothing which is modelled.
bool decidesNothingModelled(std::string_view name) {
    static constexpr std::array names{"AzureDiskLimits", "CinderLimits", "DefaultBinder", "EBSLimits",
                                      "GCEPDLimits",     "NodeName",     "PrioritySort",  "SchedulingGates"};
    return std::ranges::count(names, name) > 0;
}

/// The entries of a list that name modelled plugins. The names of unknown ones go to `unknown`.
Value modelledEntries(const Value& list, std::set<std::string>& unknown) {
    Value kept;
    for (const Value& entry : list.items()) {
        const std::string& name = entry["name"].text();
        if (findPluginKind(name) || name == "*")
            kept.append(entry);
        else if (!decidesNothingModelled(name))
            unknown.insert(name);
    }
    return kept;
}

/// Of each plugin the first entry, which is the one that counts, if it has an argument that is modelled.
Value modelledArguments(const Value& pluginConfig, std::vector<Phrase>& notes) {
    Value kept;
    std::set<const PluginKind*> seen;
    for (const Value& entry : pluginConfig.items()) {
        const PluginKind* kind = findPluginKind(entry["name"].text());
        if (!kind || !seen.insert(kind).second || !entry["args"].isMap())
            continue;
        if (entry["args"]["skipUnpinnedResources"].boolean())
            notes.push_back(phrase("scheduler", "skipUnpinnedResources is ignored, since the real plugin has no such "
                                                "argument: it turns pods away from a single-numa-node node that does "
                                                "not pin both CPUs and memory."));
        if (Value args = keptFields(entry["args"], kind->arguments); !args.fields().empty())
            kept.append(Value::map({{"name", kind->name}, {"args", std::move(args)}}));
    }
    return kept;
}

} // namespace

std::vector<EnabledPlugin> enabledPlugins(const Value& config, std::string_view stage) {
    const Value& lists = config["plugins"][stage];
    std::vector<EnabledPlugin> plugins = stage == multiPoint ? standardPlugins() : enabledPlugins(config, multiPoint);
    std::erase_if(plugins, [&](const EnabledPlugin& each) {
        return entryNamed(lists["disabled"], "*") || entryNamed(lists["disabled"], each.kind->name);
    });
    // One that is listed again keeps its place in multiPoint, and moves to the front of a stage. Others come last.
    std::ptrdiff_t moved = 0;
    for (const EnabledPlugin& listed : listedPlugins(lists["enabled"])) {
        const auto found = std::ranges::find(plugins, listed.kind, &EnabledPlugin::kind);
        if (found == plugins.end()) {
            plugins.push_back(listed);
            continue;
        }
        *found = listed;
        if (stage != multiPoint)
            std::rotate(plugins.begin() + moved++, found, found + 1);
    }
    return plugins;
}

const Value& argumentsOf(const Value& config, std::string_view plugin) {
    static const Value none;
    const Value* entry = entryNamed(config["pluginConfig"], plugin);
    return entry ? (*entry)["args"] : none;
}

bool countsUnlistedResources(const Value& config) {
    return config[unlistedResourcesField].boolean(config.isNull());
}

Profile configureProfile(const Value& config) {
    // Even a plugin that is off has its arguments checked, since a form can turn it on.
    std::map<const PluginKind*, Plugin> plugins;
    for (const PluginKind& kind : pluginKinds()) {
        Value args = argumentsOf(config, kind.name);
        if (kind.name == "NodeResourcesFit")
            args.set(unlistedResourcesField, countsUnlistedResources(config));
        plugins[&kind] = kind.configure(args);
    }

    Profile profile{.honoursNominations = true};
    std::vector<Finisher> finishers;
    for (const auto& [kind, weight] : enabledPlugins(config, multiPoint)) {
        if (plugins[kind].preFilter)
            profile.filters.push_back({kind->name, plugins[kind].preFilterTitle, plugins[kind].preFilter});
        if (plugins[kind].finish)
            finishers.push_back(plugins[kind].finish);
        if (plugins[kind].reserve)
            profile.reserves.push_back(plugins[kind].reserve);
    }
    for (const auto& [kind, weight] : enabledPlugins(config, "filter"))
        if (plugins[kind].filter)
            profile.filters.push_back({kind->name, kind->title, plugins[kind].filter});
    for (const auto& [kind, weight] : enabledPlugins(config, "postFilter"))
        if (plugins[kind].postFilter)
            profile.postFilters.push_back(plugins[kind].postFilter);
    std::vector<EnabledPlugin> scoring = enabledPlugins(config, "score");
    std::ranges::sort(scoring, {}, &EnabledPlugin::kind);
    for (const auto& [kind, weight] : scoring)
        if (plugins[kind].scorer)
            profile.scorers.push_back({{kind->name, kind->title, weight}, plugins[kind].scorer});
    profile.finish = [finishers](const Pod& pod, Snapshot& snapshot, Ranking& ranking) {
        for (const Finisher& finish : finishers)
            finish(pod, snapshot, ranking);
    };
    return profile;
}

} // namespace scheduling::kube

Value relevantProfile(const Value& profile, std::vector<Phrase>& notes) {
    namespace kube = scheduling::kube;
    Value kept = Value::map();
    std::set<std::string> unknown;
    std::set<std::string> atWork;
    for (const Value& stage : profile["plugins"].fields()) {
        kube::modelledEntries(stage["enabled"], atWork);
        const bool modelled = stage.key() == kube::multiPoint || stage.key() == "filter" ||
                              stage.key() == "postFilter" || stage.key() == "score";
        for (const char* list : {"enabled", "disabled"})
            if (Value entries = kube::modelledEntries(stage[list], unknown); modelled && !entries.isNull())
                kept.at("plugins").at(stage.key()).set(list, keptFields(entries, {"name", "weight"}));
    }
    if (Value entries = kube::modelledArguments(kube::modelledEntries(profile["pluginConfig"], unknown), notes);
        !entries.isNull())
        kept.set("pluginConfig", std::move(entries));
    if (!profile[scheduling::unlistedResourcesField].isNull())
        kept.set(scheduling::unlistedResourcesField, profile[scheduling::unlistedResourcesField]);
    for (const Value& name : profile[SchedulerProfile::unmodelledField].items())
        if (!atWork.contains(name.text()))
            kept.at(SchedulerProfile::unmodelledField).append(name.text());
    for (const std::string& name : atWork)
        kept.at(SchedulerProfile::unmodelledField).append(name);
    for (const std::string& name : unknown)
        notes.push_back(phrase("scheduler", "The scheduler plugin %1 is not modelled, and is left out.").with(name));
    // The whole, since a mistake may lie in what was left out.
    kube::configureProfile(profile);
    return kept;
}

} // namespace numascape
