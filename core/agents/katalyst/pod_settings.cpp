#include "core/agents/katalyst/demand.h"
#include "core/agents/katalyst/hints.h"
#include "core/agents/katalyst/pod_rules.h"
#include "core/agents/katalyst/settings.h"
#include "core/agents/kubelet/settings.h"
#include "core/model/input_error.h"

namespace numascape::katalyst {
namespace {

using Condition = std::function<bool(const Value&)>;

/// An enhancement's key, and the annotation that it belongs in.
struct EnhancementKey {
    Symbol home;
    const char* key;
    bool merged = false; ///< It works in the other two annotations as well.

    std::optional<std::string> read(const Value& annotations) const {
        std::optional<std::string> value;
        for (const Symbol name : enhancementAnnotations) {
            const Enhancement enhancement = Enhancement::parse(annotations[name.str()].text());
            if (const std::string* stated = enhancement.find(key); stated && (merged || name == home))
                value = *stated;
        }
        return value;
    }

    void write(Value& annotations, const std::string& text) const {
        for (const Symbol name : enhancementAnnotations) {
            Enhancement enhancement = Enhancement::parse(annotations[name.str()].text());
            if (name == home && !text.empty())
                enhancement.values[key] = text;
            else if (enhancement.values.erase(key) == 0)
                continue;
            if (enhancement.values.empty())
                annotations.erase(name.str());
            else
                annotations.set(name.str(), enhancement.json());
        }
    }
};

EnhancementKey bindingKey() {
    return {memoryEnhancement, keys::binding, true};
}

KatalystLevel statedLevel(const Value& annotations) {
    return parseKatalystLevel(annotations[annotation::katalystLevel.str()].text());
}

/// A pod that states no level is not taken to be meant for Katalyst.
Condition atLevels(std::vector<KatalystLevel> levels) {
    return [allowed = std::move(levels)](const Value& annotations) {
        return std::ranges::count(allowed, statedLevel(annotations)) > 0;
    };
}

bool hasLevel(const Value& annotations) {
    return statedLevel(annotations) != KatalystLevel::Invalid;
}

/// Throws InputError, naming the setting, for text that its type cannot hold.
void checkTyped(const std::string& id, Setting::Type type, const std::string& text) {
    const Value holder = Value::map({{id, text.empty() ? Value() : Value(text)}});
    if (type == Setting::Type::Switch)
        holder[id].boolean();
    else if (type == Setting::Type::Integer)
        holder[id].integer();
    else if (type == Setting::Type::Decimal)
        holder[id].decimal();
    else if (type == Setting::Type::Quantity)
        holder[id].quantity();
}

Setting enhancementSetting(EnhancementKey enhancementKey, const std::function<std::string(const Value&)>& fallback,
                           Setting setting) {
    setting.id = enhancementKey.key;
    setting.read = [enhancementKey, fallback](const Value& annotations) {
        return enhancementKey.read(annotations).value_or(fallback(annotations));
    };
    setting.write = [enhancementKey, read = setting.read, type = setting.type](Value& annotations,
                                                                               const std::string& text) {
        checkTyped(enhancementKey.key, type, text);
        // A form writes back what it read; that must not spell out every default.
        if (text.empty() || text != read(annotations))
            enhancementKey.write(annotations, text);
    };
    return setting;
}

Setting enhancementSetting(EnhancementKey enhancementKey, std::string fallback, Setting setting) {
    return enhancementSetting(
        enhancementKey, [text = std::move(fallback)](const Value&) { return text; }, std::move(setting));
}

Setting levelSetting() {
    Setting setting = storedAt({annotation::katalystLevel.str()}, "",
                               {.id = "qos_level",
                                .label = phrase("katalyst", "Katalyst level"),
                                .help = phrase("katalyst", "Dedicated pods get CPUs of their own, shared ones a pool, "
                                                           "reclaimed ones what is left, and system ones any CPU. "
                                                           "Without a level, Katalyst treats a pod as shared."),
                                .type = Setting::Type::Choice,
                                .choices = {{"", phrase("katalyst", "not stated")}}});
    for (const auto level :
         {KatalystLevel::Dedicated, KatalystLevel::Shared, KatalystLevel::Reclaimed, KatalystLevel::System})
        setting.choices.push_back({std::string(nameOf(level)), titleOf(classOf(level))});
    setting.write = [store = setting.write](Value& annotations, const std::string& text) {
        const KatalystLevel before = statedLevel(annotations);
        store(annotations, text);
        if (before != KatalystLevel::Dedicated && statedLevel(annotations) == KatalystLevel::Dedicated &&
            !bindingKey().read(annotations))
            bindingKey().write(annotations, "true");
    };
    return setting;
}

Setting poolSetting() {
    Setting setting = enhancementSetting(
        {cpuEnhancement, keys::pool, true}, "",
        {.label = phrase("katalyst", "Pool"),
         .help = phrase("katalyst", "The pool that a shared pod joins; share if this is empty. A system pod runs on "
                                    "every pool whose name begins with this."),
         .applies = atLevels({KatalystLevel::Shared, KatalystLevel::System})});
    setting.write = [store = setting.write](Value& annotations, const std::string& text) {
        if (Phrase error = poolNameError(statedLevel(annotations), text); !error.empty())
            throw InputError(std::move(error));
        store(annotations, text);
    };
    return setting;
}

std::vector<Setting> numaSettings() {
    return {
        enhancementSetting(bindingKey(), "false",
                           {.label = phrase("katalyst", "NUMA binding"),
                            .help = phrase("katalyst", "Keeps a dedicated pod's CPUs and memory on one NUMA node; "
                                                       "Katalyst refuses it without. Keeps a system pod off dedicated "
                                                       "CPUs."),
                            .type = Setting::Type::Switch,
                            .remedy = true,
                            .applies = atLevels({KatalystLevel::Dedicated, KatalystLevel::System})}),
        enhancementSetting({memoryEnhancement, keys::exclusive, true}, "false",
                           {.label = phrase("katalyst", "Whole NUMA nodes"),
                            .help = phrase("katalyst", "The pod takes all the CPUs and memory of its NUMA nodes, and "
                                                       "may span several."),
                            .type = Setting::Type::Switch,
                            .remedy = true,
                            .applies =
                                [](const Value& annotations) {
                                    return statedLevel(annotations) == KatalystLevel::Dedicated &&
                                           bindingKey().read(annotations) == "true";
                                }}),
    };
}

std::vector<Setting> riskSettings() {
    const Condition pooled = atLevels({KatalystLevel::Shared, KatalystLevel::Reclaimed});
    Setting rss =
        storedAt({rssAnnotation.str()}, "",
                 {.id = "rss",
                  .label = phrase("katalyst", "Memory in use"),
                  .help = phrase("katalyst", "Stands in for the pod's measured resident memory, such as 3Gi."),
                  .type = Setting::Type::Quantity,
                  .applies = pooled});
    rss.write = [store = rss.write](Value& annotations, const std::string& text) {
        checkTyped("rss", Setting::Type::Quantity, text);
        store(annotations, text);
    };
    return {
        enhancementSetting(
            {memoryEnhancement, keys::oomPriority},
            [](const Value& annotations) { return std::to_string(lowestOomPriority(statedLevel(annotations))); },
            {.label = phrase("katalyst", "OOM priority"),
             .help = phrase("katalyst", "Higher survives longer when memory runs out. It is held within the level's "
                                        "band of 100; 300 is never killed."),
             .type = Setting::Type::Integer,
             .minimum = lowestOomPriority(KatalystLevel::Reclaimed),
             .maximum = topOomPriority,
             .applies = hasLevel}),
        enhancementSetting(
            {cpuEnhancement, keys::tolerance}, Value(defaultToleranceCap).text(),
            {.label = phrase("katalyst", "Suppression tolerance"),
             .help = phrase("katalyst", "The pod would be evicted once reclaimed pods ask for more cores "
                                        "than this for each CPU of their pool."),
             .type = Setting::Type::Decimal,
             .applies = atLevels({KatalystLevel::Reclaimed})}),
        enhancementSetting(
            {memoryEnhancement, keys::rssThreshold}, Value(defaultRssThreshold).text(),
            {.label = phrase("katalyst", "Memory overuse threshold"),
             .help = phrase("katalyst", "The pod would be evicted once it uses more than this many times "
                                        "its memory request."),
             .type = Setting::Type::Decimal,
             .applies = pooled}),
        std::move(rss),
    };
}

std::vector<Setting> burstSettings() {
    const EnhancementKey policy{cpuEnhancement, keys::burstPolicy};
    const Condition bursts = atLevels({KatalystLevel::Dedicated, KatalystLevel::Shared, KatalystLevel::System});
    return {
        enhancementSetting(
            policy, "default",
            {.label = phrase("katalyst", "CPU burst"),
             .help =
                 phrase("katalyst", "With static, a container that has a CPU limit may briefly exceed it. The other "
                                    "policies give no burst."),
             .type = Setting::Type::Choice,
             .choices =
                 kubelet::choicesNamed(std::array<std::string_view, 4>{"default", "closed", "static", "dynamic"}),
             .applies = bursts}),
        enhancementSetting({cpuEnhancement, keys::burstPercent}, "100",
                           {.label = phrase("katalyst", "Burst (% of the limit)"),
                            .help = phrase("katalyst", "How far it may exceed its CPU limit, up to 100."),
                            .type = Setting::Type::Decimal,
                            .maximum = 100,
                            .applies =
                                [policy, bursts](const Value& annotations) {
                                    return bursts(annotations) && policy.read(annotations) == "static";
                                }}),
    };
}

std::vector<Setting> networkSettings() {
    const EnhancementKey type{networkEnhancement, keys::namespaceType, true};
    return {
        enhancementSetting(type, "",
                           {.label = phrase("katalyst", "NIC namespace"),
                            .help = phrase("katalyst", "Which NICs a pod that requests bandwidth may use, by their "
                                                       "network namespace."),
                            .type = Setting::Type::Choice,
                            .choices = {{"", phrase("katalyst", "any")},
                                        {"host_ns", phrase("katalyst", "only the host's")},
                                        {"host_ns_preferred", phrase("katalyst", "preferably the host's")},
                                        {"anti_host_ns", phrase("katalyst", "never the host's")},
                                        {"anti_host_ns_preferred", phrase("katalyst", "preferably not the host's")}},
                            .applies = hasLevel}),
        enhancementSetting({networkEnhancement, keys::restricted, true}, "false",
                           {.label = phrase("katalyst", "NIC on the same socket"),
                            .help = phrase("katalyst", "Refuses a pod that requests bandwidth, rather than give it a "
                                                       "NIC on another socket than its CPUs."),
                            .type = Setting::Type::Switch,
                            .applies =
                                [type](const Value& annotations) {
                                    return hasLevel(annotations) &&
                                           !isStrictNamespaceType(type.read(annotations).value_or(""));
                                }}),
    };
}

} // namespace

std::vector<Setting> podSettings() {
    std::vector<Setting> settings{levelSetting(), poolSetting()};
    for (const std::vector<Setting>& more : {numaSettings(), riskSettings(), burstSettings(), networkSettings()})
        settings.insert(settings.end(), more.begin(), more.end());
    for (Setting& setting : settings)
        setting.group = std::string("Katalyst");
    return settings;
}

} // namespace numascape::katalyst
