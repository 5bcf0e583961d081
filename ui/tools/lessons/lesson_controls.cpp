#include "ui/tools/lessons/lesson_controls.h"

#include "core/agents/agent_kind.h"
#include "core/model/input_error.h"
#include "core/planning/questions/variant.h"
#include "core/scheduling/scheduler_kind.h"
#include "ui/commands/forms/scheduler_dialog.h"

#include <algorithm>

namespace numascape::ui {
namespace {

std::optional<std::string> valueInScheduler(const Catalog& catalog, const std::string& id) {
    for (const SchedulerProfile& profile : effectiveProfiles(catalog)) {
        if (id == "scheduler") {
            for (const SchedulerPreset& preset : schedulerPresets())
                if (preset.kind == profile.kind && preset.config == profile.config)
                    return preset.id;
            return profile.kind;
        }
        if (const SchedulerKind* kind = findSchedulerKind(profile.kind))
            for (const Setting& setting : kind->settings)
                if (setting.id == id)
                    return setting.read(profile.config);
    }
    return std::nullopt;
}

std::optional<std::string> valueOnNodes(const Cluster& cluster, const std::string& id) {
    for (const NodePtr& node : cluster.nodes)
        if (const MachinePtr& machine = node->spec->machine)
            for (const Setting& setting : agentKind(machine->agent).settings(*machine->topology))
                if (setting.id == id)
                    return setting.read(machine->settings);
    return std::nullopt;
}

} // namespace

Control requireControl(const Cluster& cluster, const std::string& id) {
    const std::vector<Setting> settings = variantSettings(cluster);
    const auto setting = std::ranges::find(settings, id, &Setting::id);
    const std::optional<std::string> ofScheduler = valueInScheduler(*cluster.catalog, id);
    const std::optional<std::string> value = ofScheduler ? ofScheduler : valueOnNodes(cluster, id);
    if (setting == settings.end() || setting->choices.empty() || !value)
        throw InputError(
            phrase("guide", "\"%1\" is no switch or choice of the scheduler or of a node's agent").with(id));
    return {*setting, *value, ofScheduler.has_value()};
}

} // namespace numascape::ui
