#include "core/agents/katalyst/settings.h"
#include "core/agents/katalyst/setup.h"
#include "core/agents/kubelet/settings.h"
#include "core/agents/kubelet/settings_repair.h"

namespace numascape::katalyst {
namespace {

bool runsDynamic(const Value& root) {
    return root["katalyst"]["cpuPolicy"].text() != "native";
}

Setting ownField(std::string fallback, Setting setting) {
    std::vector<std::string> path{"katalyst", setting.id};
    setting.group = std::string("Katalyst");
    return storedAt(std::move(path), std::move(fallback), std::move(setting));
}

/// Totals over the NUMA nodes that have CPUs, since Katalyst ignores the others.
struct NodesWithCpus {
    explicit NodesWithCpus(const Topology& topology) {
        for (const NumaNode& node : topology.numaNodes)
            if (!node.cpus.empty()) {
                ++nodes;
                cpus += node.cpus.size();
                gib += node.memory / gibibyte;
                leastGib = std::min(leastGib, node.memory / gibibyte);
            }
    }

    int nodes = 0;
    std::int64_t cpus = 0;
    std::int64_t gib = 0;
    std::int64_t leastGib = INT32_MAX;
};

Setting topologyPolicySetting(const NodesWithCpus& usable) {
    const std::size_t possible = usable.nodes > hintedNumaNodeLimit ? 1 : topologyPolicyNames.size();
    return storedAt({"kubelet", "topologyManagerPolicy"}, "none",
                    {.id = "topologyManagerPolicy",
                     .group = std::string("Katalyst"),
                     .label = phrase("kubelet", "Topology policy"),
                     .help = phrase("katalyst", "How the hints of CPU, memory and NICs are merged. numeric is made for "
                                                "Katalyst; under none, no dedicated pod is admitted."),
                     .type = Setting::Type::Choice,
                     .choices = kubelet::choicesNamed(std::span(topologyPolicyNames).first(possible)),
                     .remedy = true});
}

Setting cpuPolicySetting() {
    Setting setting =
        ownField("dynamic", policySetting("cpuPolicy", phrase("katalyst", "dynamic follows the four levels. native "
                                                                          "ignores them, and pins Guaranteed "
                                                                          "containers with whole CPUs.")));
    setting.write = [store = setting.write](Value& root, const std::string& text) {
        store(root, text);
        if (!runsDynamic(root) && !kubelet::reservesCpus(root["kubelet"]))
            root.at("kubelet").at("systemReserved").set("cpu", "1");
    };
    return setting;
}

std::vector<Setting> reservationSettings(const Topology& topology, const NodesWithCpus& usable) {
    const auto firstNic = std::ranges::min_element(topology.nics, {}, &Nic::name);
    const bool hasNics = firstNic != topology.nics.end();
    return {
        ownField("0", {.id = "reservedCPUs",
                       .label = phrase("kubelet", "Reserved CPUs"),
                       .help = phrase("katalyst", "The size of the pool reserve, taken from each NUMA node in turn."),
                       .type = Setting::Type::Integer,
                       .maximum = std::max<std::int64_t>(0, usable.cpus - reclaimFloor),
                       .applies = runsDynamic}),
        ownField("0", {.id = "reservedMemoryGiB",
                       .label = phrase("katalyst", "Reserved memory (GiB)"),
                       .help = phrase("katalyst", "Shared out evenly among the NUMA nodes, rounding up to whole GiB."),
                       .type = Setting::Type::Integer,
                       .maximum = usable.leastGib * usable.nodes}),
        ownField("0", {.id = "reservedBandwidth",
                       .label = phrase("katalyst", "Reserved bandwidth (Mbit/s)"),
                       .help = phrase("katalyst", "Taken from the first NIC by name."),
                       .type = Setting::Type::Integer,
                       .maximum = hasNics ? bookableBandwidth(*firstNic) : 0,
                       .applies = [hasNics](const Value&) { return hasNics; }}),
    };
}

/// A slider over one of the quantities in `reclaimable`, in steps of `unit`.
Setting reclaimableSetting(const std::string& name, std::int64_t unit, std::int64_t most, Phrase label) {
    Setting setting = storedAt(
        {"katalyst", "reclaimable", name}, "0",
        {.id = "reclaimable." + name,
         .group = std::string("Katalyst"),
         .label = std::move(label),
         .help = phrase("katalyst", "What the scheduler may give to reclaimed pods. It stands in for the agent's live "
                                    "estimate of what other pods leave unused."),
         .type = Setting::Type::Integer,
         .maximum = most,
         .slider = true});
    setting.read = [name, unit](const Value& root) {
        return std::to_string(root["katalyst"]["reclaimable"][name].quantity().units() / unit);
    };
    setting.write = [store = setting.write, name, unit](Value& root, const std::string& text) {
        store(root, text);
        if (!text.empty()) {
            Value& amount = root.at("katalyst").at("reclaimable").at(name);
            amount =
                Quantity::fromUnits(std::clamp(amount.integer(), -INT64_MAX / unit, INT64_MAX / unit) * unit).str();
        }
    };
    return setting;
}

std::vector<Setting> reclaimSettings(const NodesWithCpus& usable) {
    return {
        ownField("false", {.id = "enableReclaim",
                           .label = phrase("katalyst", "Reclaim idle CPUs"),
                           .help = phrase("katalyst", "On, the pool reclaim gets every CPU that no other pool asks "
                                                      "for. Off, it keeps four and hands back the rest."),
                           .type = Setting::Type::Switch,
                           .applies = runsDynamic}),
        reclaimableSetting("millicpu", 1000, usable.cpus, phrase("katalyst", "Reclaimable CPUs")),
        reclaimableSetting("memory", gibibyte, usable.gib, phrase("katalyst", "Reclaimable memory (GiB)")),
        ownField(Value(defaultToleranceCap).text(),
                 {.id = "maxSuppressionToleranceRate",
                  .label = phrase("katalyst", "Greatest suppression tolerance"),
                  .help = phrase("katalyst", "The tolerance of a reclaimed pod that states none, and the most that one "
                                             "may state."),
                  .type = Setting::Type::Decimal,
                  .applies = runsDynamic}),
        ownField(Value(defaultRssThreshold).text(),
                 {.id = "rssOveruseRateThreshold",
                  .label = phrase("katalyst", "Memory overuse threshold"),
                  .help = phrase("katalyst", "The threshold of a pod that states none."),
                  .type = Setting::Type::Decimal}),
    };
}

/// The enhancements that admission reads, as the node's defaults.
std::vector<Setting> defaultSettings() {
    constexpr std::array<std::string_view, 5> merged{keys::pool, keys::binding, keys::exclusive, keys::namespaceType,
                                                     keys::restricted};
    std::vector<Setting> settings;
    for (Setting& setting : podSettings()) {
        if (std::ranges::count(merged, setting.id) == 0)
            continue;
        std::vector<std::string> path{"katalyst", "enhancementDefaults", setting.id};
        std::string fallback = setting.read(Value());
        setting.id = "enhancementDefaults." + setting.id;
        setting.group = phrase("katalyst", "Defaults for pods");
        setting.remedy = false;
        setting.applies = nullptr;
        settings.push_back(storedAt(std::move(path), std::move(fallback), std::move(setting)));
    }
    return settings;
}

/// The kubelet's reservations decide the node's allocatable, and the native policy's reserved CPUs.
std::vector<Setting> kubeletReservations(const Topology& topology) {
    constexpr std::array<std::string_view, 7> kept{
        "reservedSystemCPUs",    "kubeReserved.cpu", "systemReserved.cpu",           "kubeReserved.memory",
        "systemReserved.memory", "maxPods",          "evictionHard.memory.available"};
    std::vector<Setting> settings = kubelet::settingsFor(topology);
    std::erase_if(settings, [&](const Setting& setting) { return std::ranges::count(kept, setting.id) == 0; });
    for (Setting& setting : settings)
        setting.group = phrase("katalyst", "The kubelet's reservations");
    return settings;
}

} // namespace

Setting policySetting(std::string id, Phrase help) {
    return {.id = std::move(id),
            .label = phrase("kubelet", "CPU policy"),
            .help = std::move(help),
            .type = Setting::Type::Choice,
            .choices = kubelet::choicesNamed(cpuPolicyNames)};
}

Value suggestedSettings(const Topology& topology) {
    const NodesWithCpus usable(topology);
    const std::int64_t cpus = std::clamp<std::int64_t>(usable.cpus - reclaimFloor, 0, 2);
    const std::int64_t gib = usable.leastGib >= 8 ? usable.nodes : 0;
    Value settings = Value::map({
        {"kubelet",
         Value::map({{"topologyManagerPolicy", usable.nodes > hintedNumaNodeLimit ? "none" : "numeric"},
                     {"systemReserved", Value::map({{"cpu", std::to_string(cpus)},
                                                    {"memory", Quantity::fromUnits(gib * gibibyte).str()}})}})},
        {"katalyst",
         Value::map({{"reservedCPUs", cpus},
                     {"reservedMemoryGiB", gib},
                     {"enableReclaim", true},
                     {"reclaimable", Value::map({{"millicpu", usable.cpus / 2 * 1000},
                                                 {"memory", Quantity::fromUnits(usable.gib / 4 * gibibyte).str()}})}})},
    });
    if (usable.cpus < reclaimFloor)
        cpuPolicySetting().write(settings, "native");
    return settings;
}

std::vector<Setting> machineSettings(const Topology& topology) {
    const NodesWithCpus usable(topology);
    std::vector<Setting> settings{cpuPolicySetting(), topologyPolicySetting(usable)};
    for (const std::vector<Setting>& more : {reservationSettings(topology, usable), reclaimSettings(usable),
                                             defaultSettings(), kubeletReservations(topology)})
        settings.insert(settings.end(), more.begin(), more.end());
    return settings;
}

} // namespace numascape::katalyst
