#include "core/planning/questions/variant.h"

#include "core/agents/agent_kind.h"
#include "core/model/input_error.h"
#include "core/model/number.h"
#include "core/model/ranges.h"
#include "core/model/version_rules.h"
#include "core/planning/changes/upgrade_step.h"
#include "core/planning/node_edits.h"
#include "core/planning/questions/reshape.h"
#include "core/scheduling/scheduler_kind.h"

#include <set>

namespace numascape {

namespace {

constexpr const char* schedulerId = "scheduler";
constexpr const char* agentId = "agent";
constexpr const char* numaId = "numa-per-socket";
constexpr const char* smtId = "smt";
constexpr const char* versionId = "kubernetes";

/// Those that belong to no agent or scheduler; they have no `read` or `write`.
std::vector<Setting> ownSettings() {
    const auto choice = [](const char* id, Phrase label) {
        return Setting{
            .id = id, .group = phrase("variant", "Set-up"), .label = std::move(label), .type = Setting::Type::Choice};
    };
    Setting scheduler = choice(schedulerId, phrase("variant", "Scheduler"));
    for (const SchedulerPreset& preset : schedulerPresets())
        scheduler.choices.push_back({preset.id, preset.title});
    for (const SchedulerKind& kind : schedulerKinds())
        if (std::ranges::count(scheduler.choices, kind.name, &Setting::Choice::value) == 0)
            scheduler.choices.push_back({kind.name, kind.title});
    Setting agent = choice(agentId, phrase("variant", "Agent"));
    for (const AgentKind& kind : agentKinds())
        agent.choices.push_back({kind.name, kind.title});
    Setting numa = choice(numaId, phrase("variant", "NUMA nodes per socket (NPS, SNC)"));
    for (const int parts : {1, 2, 3, 4, 6, 8})
        numa.choices.push_back({std::to_string(parts), parts});
    Setting smt = choice(smtId, phrase("variant", "SMT (Hyper-Threading)"));
    smt.choices.push_back({"off", phrase("variant", "off")});
    Setting version = choice(versionId, phrase("variant", "Kubernetes version"));
    version.choices = versionChoices();
    return {scheduler, agent, version, numa, smt};
}

void checkChoice(const Setting& setting, const std::string& value) {
    if (setting.type != Setting::Type::Choice ||
        std::ranges::count(setting.choices, value, &Setting::Choice::value) > 0)
        return;
    throw InputError(phrase("variant", "%1 takes one of %2, not \"%3\"")
                         .with(setting.id, listOf(mapped<Phrase>(setting.choices, &Setting::Choice::value)), value));
}

/// Applies one variant's changes to machines and profiles, and keeps track of those that nothing took.
class Changes {
public:
    explicit Changes(const Variant& variant) : variant_(variant) {
        for (const auto& [id, value] : variant.changes)
            unused_.insert(id);
        for (const Setting& setting : ownSettings())
            if (const std::string* value = valueOf(setting.id))
                checkChoice(setting, setting.id == versionId ? variant.version()->str() : *value);
        unused_.erase(versionId);
    }

    MachinePtr applyTo(const MachinePtr& before, KubernetesVersion kubelet) {
        Machine machine = *before;
        if (const std::string* parts = take(numaId))
            machine.topology = withNumaPerSocket(*machine.topology, parseNumber<int>(*parts).value());
        if (take(smtId))
            machine.topology = withoutSmt(*machine.topology);
        if (const std::string* agent = take(agentId); agent && *agent != machine.agent) {
            machine.agent = *agent;
            machine.settings = agentKind(*agent).suggestedSettings(*machine.topology);
            machine.settingsSource = FactSource::Default;
        }
        const std::vector<Setting> settings = agentKind(machine.agent).settings(*machine.topology);
        const bool reshaped = *machine.topology != *before->topology;
        if (reshaped)
            machine.hardwareSource = FactSource::Guess;
        // Writing a list of CPUs back also lets the agent fit its other settings to the new hardware.
        for (const Setting& setting : settings)
            if (reshaped && setting.type == Setting::Type::CpuList)
                setting.write(machine.settings,
                              (Value(setting.read(machine.settings)).cpus() & machine.topology->cpus).str());
        const Value unwritten = machine.settings;
        write(settings, machine.settings);
        if (machine.settings != unwritten) {
            machine.settingsSource = FactSource::User;
            if (const auto& openGates = agentKind(machine.agent).openGates)
                openGates(machine.settings, kubelet);
        }
        if (!reshaped && machine.agent == before->agent && machine.settings == before->settings)
            return before;
        return std::make_shared<Machine>(std::move(machine));
    }

    step::SetSchedulers applyTo(const Catalog& catalog) {
        step::SetSchedulers wanted{catalog.schedulers, catalog.forcedSchedulerKind};
        const std::string* id = take(schedulerId);
        const std::string* agent = valueOf(agentId);
        for (SchedulerProfile& profile : wanted.schedulers) {
            const std::string& present =
                catalog.forcedSchedulerKind.empty() ? profile.kind : catalog.forcedSchedulerKind;
            std::string kind = present;
            if (id) {
                const auto presets = schedulerPresets();
                const auto preset = std::ranges::find(presets, *id, &SchedulerPreset::id);
                kind = preset == presets.end() ? *id : preset->kind;
                profile.config = preset == presets.end() ? Value() : preset->config;
            } else if (agent && std::ranges::count(agentKind(*agent).schedulers, kind) == 0) {
                kind = agentKind(*agent).schedulers.front();
            }
            if (kind != present) {
                profile.kind = kind;
                wanted.forcedKind = catalog.forcedSchedulerKind.empty() ? "" : kind;
            }
            if (const SchedulerKind* known = findSchedulerKind(kind))
                write(known->settings, profile.config);
        }
        return wanted;
    }

    const std::set<std::string>& unused() const { return unused_; }

private:
    const std::string* valueOf(const std::string& id) const {
        const auto found = std::ranges::find(variant_.changes, id, &std::pair<std::string, std::string>::first);
        return found == variant_.changes.end() ? nullptr : &found->second;
    }

    const std::string* take(const std::string& id) {
        unused_.erase(id);
        return valueOf(id);
    }

    void write(std::span<const Setting> settings, Value& target) {
        for (const auto& [id, value] : variant_.changes) {
            if (const auto setting = std::ranges::find(settings, id, &Setting::id); setting != settings.end()) {
                checkChoice(*setting, value);
                setting->write(target, value);
                unused_.erase(id);
            }
        }
    }

    const Variant& variant_;
    std::set<std::string> unused_;
};

InputError unknownSetting(const Cluster& cluster, const std::string& id) {
    if (std::ranges::none_of(cluster.nodes, &Node::topology))
        return InputError(phrase("variant", "%1 is no setting of the scheduler, and no node's hardware is known; "
                                            "add a hardware file, such as the output of lscpu")
                              .with(id));
    return InputError(phrase("variant", "no scheduler or agent in use has the setting \"%1\"").with(id));
}

Phrase describeChange(const Setting& setting, const std::string& value) {
    const auto choice = std::ranges::find(setting.choices, value, &Setting::Choice::value);
    Phrase shown = choice == setting.choices.end() ? Phrase(value) : choice->label;
    if (const auto version = KubernetesVersion::parse(value); version && setting.id == versionId)
        return "Kubernetes " + version->str();
    return setting.id == schedulerId ? shown : phrase("plan", "%1: %2").with(setting.label, std::move(shown));
}

void prepareForLists(std::vector<Setting>& settings) {
    const auto fixedWords = [](const Setting& setting) {
        const auto* words = std::get_if<Phrase::Template>(&setting.label.content);
        return std::string_view(words && setting.label.operands.empty() ? words->english : "");
    };
    std::multiset<std::string_view> labels;
    for (const Setting& setting : settings)
        labels.insert(fixedWords(setting));
    for (Setting& setting : settings) {
        if (const std::string_view words = fixedWords(setting); !words.empty() && labels.count(words) > 1)
            setting.label = phrase("plan", "%1: %2").with(setting.group, setting.label);
        if (setting.type == Setting::Type::Switch)
            setting.choices = {{"true", phrase("plan", "on")}, {"false", phrase("variant", "off")}};
    }
}

} // namespace

Variant Variant::parse(std::string_view text) {
    Variant variant;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        std::string_view piece = text.substr(start, end - start);
        start = end + 1;
        piece.remove_prefix(std::min(piece.find_first_not_of(' '), piece.size()));
        const std::size_t equals = piece.find('=');
        if (equals == std::string_view::npos && !variant.changes.empty()) {
            variant.changes.back().second.append(",").append(piece);
            continue;
        }
        if (equals == std::string_view::npos || equals == 0)
            throw InputError(
                phrase("variant", "write a variant as ID=VALUE,ID=VALUE, not as \"%1\"").with(std::string(text)));
        const std::string id(piece.substr(0, equals));
        if (std::ranges::count(variant.changes, id, &std::pair<std::string, std::string>::first) > 0)
            throw InputError(phrase("variant", "one variant sets %1 twice").with(id));
        variant.changes.emplace_back(id, piece.substr(equals + 1));
    }
    return variant;
}

std::optional<KubernetesVersion> Variant::version() const {
    const auto found = std::ranges::find(changes, versionId, &std::pair<std::string, std::string>::first);
    return found == changes.end() ? std::nullopt : std::optional(KubernetesVersion::require(found->second));
}

std::string Variant::str() const {
    std::string text;
    for (const auto& [id, value] : changes)
        text.append(text.empty() ? "" : ",").append(id).append("=").append(value);
    return text;
}

Phrase Variant::title(const Cluster& cluster) const {
    const std::vector<Setting> settings = variantSettings(cluster);
    std::vector<Phrase> parts;
    parts.reserve(changes.size());
    for (const auto& [id, value] : changes) {
        const auto setting = std::ranges::find(settings, id, &Setting::id);
        parts.push_back(describeChange(setting == settings.end() ? Setting{.label = id} : *setting, value));
    }
    return parts.empty() ? phrase("variant", "as it is") : listOf(std::move(parts));
}

std::vector<Setting::Choice> versionChoices() {
    std::vector<Setting::Choice> choices;
    for (const KubernetesVersion version : modelledVersions())
        choices.push_back({version.str(), version > newestRecorded
                                              ? phrase("variant", "%1 (from its source code alone)").with(version.str())
                                              : Phrase(version.str())});
    return choices;
}

std::vector<Setting> variantSettings(const Cluster& cluster) {
    std::vector<Setting> settings = ownSettings();
    const auto add = [&](std::span<const Setting> more) {
        for (const Setting& setting : more)
            if (std::ranges::count(settings, setting.id, &Setting::id) == 0)
                settings.push_back(setting);
    };
    std::set<std::pair<std::string, KubernetesVersion>> agents;
    for (const NodePtr& node : cluster.nodes)
        if (const MachinePtr& machine = node->spec->machine;
            machine && agents.emplace(machine->agent, node->spec->kubeletVersion).second)
            add(agentKind(machine->agent).settingsIn(node->spec->kubeletVersion, *machine->topology));
    const Catalog& catalog = *cluster.catalog;
    for (const SchedulerProfile& profile : catalog.schedulers)
        if (const SchedulerKind* kind =
                findSchedulerKind(catalog.forcedSchedulerKind.empty() ? profile.kind : catalog.forcedSchedulerKind))
            add(offeredBy(catalog.schedulerVersion, kind->settings));
    prepareForLists(settings);
    return settings;
}

std::vector<Step> stepsFor(const Cluster& cluster, const Variant& variant, Symbol pool) {
    Changes changes(variant);
    step::EditNodes edits;
    const std::optional<KubernetesVersion> version = variant.version();
    std::map<std::pair<MachinePtr, KubernetesVersion>, std::pair<MachinePtr, Resources>> changed;
    for (const NodePtr& node : cluster.nodes) {
        const MachinePtr& before = node->spec->machine;
        if (!before)
            continue;
        // Settings and version change at once, since either may not start beside the other's former value.
        const KubernetesVersion kubelet = version.value_or(node->spec->kubeletVersion);
        auto& [after, gain] = changed[{before, kubelet}];
        if (!after) {
            after = changes.applyTo(before, kubelet);
            gain = allocatableGain(*node->spec, *after, kubelet);
        }
        if (after != before)
            edits.nodes.push_back(withMachine(*withKubeletVersion(node, kubelet)->spec, after, gain));
    }
    step::SetSchedulers schedulers = changes.applyTo(*cluster.catalog);
    if (!changes.unused().empty())
        throw unknownSetting(cluster, *changes.unused().begin());

    std::vector<Step> steps;
    if (!edits.nodes.empty())
        steps.emplace_back(std::move(edits));
    if (schedulers.schedulers != cluster.catalog->schedulers ||
        schedulers.forcedKind != cluster.catalog->forcedSchedulerKind)
        steps.emplace_back(std::move(schedulers));
    if (version && ClusterVersions::after(cluster, {*version}) != ClusterVersions::of(cluster))
        steps.emplace_back(step::Upgrade{.version = *version, .pool = pool, .placesPods = false});
    return steps;
}

} // namespace numascape
