#include "core/scheduling/kube/profile_settings.h"

#include "core/scheduling/kube/profile_config.h"
#include "core/scheduling/resource_arguments.h"

#include <utility>

namespace numascape::scheduling::kube {
namespace {

/// 0 for a plugin that is off.
std::int64_t weightIn(const Value& config, std::string_view stage, const PluginKind& kind) {
    const std::vector<EnabledPlugin> plugins = enabledPlugins(config, stage);
    const auto found = std::ranges::find(plugins, &kind, &EnabledPlugin::kind);
    return found == plugins.end() ? 0 : found->weight;
}

/// Puts `entry` in the place of the one with that name in `map[field]`; a null takes it out.
void replaceEntry(Value& map, std::string_view field, const std::string& name, Value entry) {
    Value list;
    for (const Value& each : std::as_const(map)[field].items())
        if (each["name"].text() != name)
            list.append(each);
        else if (!entry.isNull())
            list.append(std::exchange(entry, {}));
    if (!entry.isNull())
        list.append(std::move(entry));
    if (list.isNull())
        map.erase(field);
    else
        map.set(field, std::move(list));
}

void dropIfEmpty(Value& map, std::string_view field) {
    if (std::as_const(map)[field].fields().empty())
        map.erase(field);
}

/// States no more than it takes for the plugin to have that weight.
void setWeight(Value& config, const std::string& stage, const PluginKind& kind, std::int64_t weight) {
    Value& lists = config.at("plugins").at(stage);
    replaceEntry(lists, "enabled", kind.name, {});
    replaceEntry(lists, "disabled", kind.name, {});
    const std::int64_t inherited = weightIn(config, stage, kind);
    if (stage == "score" ? inherited != weight : (inherited > 0) != (weight > 0)) {
        Value entry = Value::map({{"name", kind.name}});
        if (stage == "score" && weight > 0)
            entry.set("weight", weight);
        replaceEntry(lists, weight > 0 ? "enabled" : "disabled", kind.name, std::move(entry));
    }
    dropIfEmpty(config.at("plugins"), stage);
    dropIfEmpty(config, "plugins");
}

Setting stageSwitch(const PluginKind& kind, const std::string& stage, Phrase label) {
    const std::string id = kind.name + '.' + stage;
    return {
        .id = id,
        .label = std::move(label),
        .help = kind.help,
        .type = Setting::Type::Switch,
        .read = [&kind, stage](const Value& config) { return weightIn(config, stage, kind) > 0 ? "true" : "false"; },
        .write =
            [&kind, stage, id](Value& config, const std::string& text) {
                const bool on = text.empty() ? kind.standard : Value::map({{id, text}})[id].boolean();
                if (on != (weightIn(config, stage, kind) > 0))
                    setWeight(config, stage, kind, on ? kind.weight : 0);
            }};
}

Setting weightSetting(const PluginKind& kind) {
    const std::string id = kind.name + ".weight";
    return {.id = id,
            .label = phrase("scheduler", "Weight"),
            .help = phrase("scheduler", "The plugin's score, from 0 to 100, is multiplied by this."),
            .type = Setting::Type::Integer,
            .minimum = 1,
            .read =
                [&kind](const Value& config) {
                    const std::int64_t weight = weightIn(config, "score", kind);
                    return std::to_string(weight > 0 ? weight : kind.weight);
                },
            .write =
                [&kind, id](Value& config, const std::string& text) {
                    if (!text.empty() || weightIn(config, "score", kind) > 0)
                        setWeight(config, "score", kind,
                                  text.empty() ? kind.weight : integerFromText(id, text, highestPluginWeight));
                },
            .applies = [&kind](const Value& config) { return weightIn(config, "score", kind) > 0; }};
}

/// Turns a setting over the plugin's arguments into one over the profile.
Setting argumentSetting(const PluginKind& kind, const Setting& inner) {
    Setting setting = inner;
    setting.read = [&kind, &inner](const Value& config) { return inner.read(argumentsOf(config, kind.name)); };
    setting.write = [&kind, &inner](Value& config, const std::string& text) {
        Value args = argumentsOf(config, kind.name);
        inner.write(args, text);
        kind.configure(args);
        replaceEntry(config, "pluginConfig", kind.name,
                     args.fields().empty() ? Value() : Value::map({{"name", kind.name}, {"args", args}}));
    };
    setting.applies = [&kind, &inner, filters = bool(kind.configure({}).filter)](const Value& config) {
        const bool on = weightIn(config, "score", kind) > 0 || (filters && weightIn(config, "filter", kind) > 0);
        return on && (!inner.applies || inner.applies(argumentsOf(config, kind.name)));
    };
    return setting;
}

Setting unlistedSetting() {
    return {
        .id = std::string(unlistedResourcesField),
        .label = phrase("scheduler", "Count reclaimable resources"),
        .help = phrase(
            "scheduler",
            "Checks reclaimed CPU and memory against what Katalyst offers on the node, although the Node does not list them."),
        .type = Setting::Type::Switch,
        .read = [](const Value& config) { return countsUnlistedResources(config) ? "true" : "false"; },
        .write = [](Value& config, const std::string& text) { config.set(unlistedResourcesField, text != "false"); }};
}

/// A refused value changes nothing, and so does one that the profile already has.
void guardWrite(Setting& setting) {
    setting.write = [read = setting.read, write = setting.write](Value& config, const std::string& text) {
        Value changed = config.isNull() ? Value::map({{unlistedResourcesField, true}}) : config;
        write(changed, text);
        if (read(changed) != read(config))
            config = std::move(changed);
    };
}

std::vector<Setting> settingsOf(const PluginKind& kind, bool withScores) {
    const Plugin stages = kind.configure({});
    std::vector<Setting> settings;
    if (stages.filter)
        settings.push_back(stageSwitch(kind, "filter", phrase("scheduler", "Filter nodes")));
    if (withScores && stages.postFilter)
        settings.push_back(stageSwitch(kind, "postFilter", phrase("scheduler", "Evict pods of lower priority")));
    if (withScores && stages.scorer) {
        settings.push_back(stageSwitch(kind, "score", phrase("scheduler", "Score nodes")));
        settings.push_back(weightSetting(kind));
    }
    if (withScores)
        for (const Setting& inner : kind.settings)
            settings.push_back(argumentSetting(kind, inner));
    if (kind.name == "NodeResourcesFit")
        settings.push_back(unlistedSetting());
    for (Setting& setting : settings) {
        setting.group = kind.title;
        setting.since = kind.since;
        guardWrite(setting);
    }
    return settings;
}

} // namespace

std::vector<Setting> profileSettings(bool withScores) {
    // The two resource scores are what people come to change, so they lead.
    std::vector<Setting> settings;
    for (const bool leading : {true, false})
        for (const PluginKind& kind : pluginKinds())
            if (kind.name.starts_with("NodeResources") == leading)
                std::ranges::move(settingsOf(kind, withScores), std::back_inserter(settings));
    return settings;
}

} // namespace numascape::scheduling::kube
