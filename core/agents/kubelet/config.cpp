#include "core/agents/kubelet/config.h"

#include "core/model/input_error.h"
#include "core/model/kept_fields.h"
#include "core/model/ranges.h"
#include "core/model/spelling.h"

namespace numascape::kubelet {
namespace {

[[noreturn]] void rejectName(const Value& field, const std::string& name, std::span<const std::string_view> known) {
    throw InputError(phrase("kubelet", "the kubelet would not start: %1 has no \"%2\"; use one of %3")
                         .with(field.key(), name, listOfNames(known)),
                     field.line());
}

/// The position of the field's value among `choices`, the first of which is the default.
std::size_t readChoice(const Value& field, std::span<const std::string_view> choices) {
    if (field.text().empty())
        return 0;
    const auto found = std::ranges::find(choices, field.text());
    if (found == choices.end())
        rejectName(field, field.text(), choices);
    return found - choices.begin();
}

bool readEither(const Value& field, std::string_view usual, std::string_view other) {
    return readChoice(field, std::array{usual, other}) == 1;
}

bool readOption(const Value& option) {
    if (const auto on = parseSwitch(option.text()))
        return *on;
    throw InputError(
        phrase("kubelet", "the kubelet would not start: the option %1 must be true or false").with(option.key()),
        option.line());
}

CpuOptions readCpuOptions(const Value& block, bool staticCpus) {
    const Value& given = block["cpuManagerPolicyOptions"];
    CpuOptions options;
    for (const Value& option : given.fields()) {
        const auto* known = std::ranges::find(cpuOptionNames, option.key(), &CpuOptionName::name);
        if (known == cpuOptionNames.end())
            rejectName(given, option.key(), mapped(cpuOptionNames, &CpuOptionName::name));
        if (!staticCpus)
            throw InputError(
                phrase("kubelet", "the kubelet would not start: the option %1 needs cpuManagerPolicy: static")
                    .with(option.key()),
                option.line());
        options.*known->flag = readOption(option);
    }
    return options;
}

void readTopologyOptions(const Value& given, Config& config) {
    for (const Value& option : given.fields()) {
        if (option.key() == closestOption)
            config.preferClosest = readOption(option);
        else if (option.key() == numaLimitOption)
            config.numaNodeLimit = option.integer(defaultNumaNodeLimit);
        else
            rejectName(given, option.key(), std::array{closestOption, numaLimitOption});
    }
}

Quantity readReserved(const Value& field) {
    const Quantity amount = field.quantity();
    if (amount < Quantity())
        throw InputError(
            phrase("kubelet", "the kubelet would not start: a reservation of %1 is negative").with(field.key()),
            field.line());
    return amount;
}

Quantity bothReservations(const Value& block, std::string_view name) {
    return readReserved(block["kubeReserved"][name]) + readReserved(block["systemReserved"][name]);
}

std::int64_t evictionThreshold(const Value& block, std::int64_t memory) {
    const Value& threshold = block["evictionHard"]["memory.available"];
    if (threshold.isNull())
        return hasDefaultEviction(block) ? 100 * mebibyte : 0;
    const std::string& text = threshold.text();
    if (!text.ends_with('%'))
        return readReserved(threshold).units();
    if (text == "100%") // upstream's way to switch the threshold off
        return 0;
    Value number = threshold;
    number = text.substr(0, text.size() - 1);
    const double percent = number.decimal();
    if (percent < 0 || percent > 100)
        throw InputError(
            phrase("kubelet", "the kubelet would not start: the eviction threshold %1 is outside 0% to 100%")
                .with(text),
            threshold.line());
    // Upstream holds the fraction in single precision.
    return static_cast<std::int64_t>(static_cast<double>(memory) *
                                     static_cast<double>(static_cast<float>(percent) / 100));
}

} // namespace

std::optional<bool> parseSwitch(std::string_view text) {
    static constexpr std::array<std::string_view, 12> spellings{"1", "t", "T", "true",  "True",  "TRUE",
                                                                "0", "f", "F", "false", "False", "FALSE"};
    const auto* found = std::ranges::find(spellings, text);
    if (found == spellings.end())
        return std::nullopt;
    return found < spellings.begin() + spellings.size() / 2;
}

bool hasDefaultEviction(const Value& block) {
    return block["evictionHard"].isNull() || block["mergeDefaultEvictionSettings"].boolean();
}

std::int64_t memoryReservationOf(const Value& block, const Topology& topology) {
    return saturatingAdd(bothReservations(block, "memory").units(), evictionThreshold(block, topology.memory()));
}

Config readConfig(const Value& block, const Topology& topology) {
    Config config;
    config.staticCpus = readEither(block["cpuManagerPolicy"], "none", "static");
    config.cpuOptions = readCpuOptions(block, config.staticCpus);
    config.topologyPolicy =
        static_cast<TopologyPolicy>(readChoice(block["topologyManagerPolicy"], topologyPolicyNames));
    config.podScope = readEither(block["topologyManagerScope"], "container", "pod");
    readTopologyOptions(block["topologyManagerPolicyOptions"], config);
    config.staticMemory = readEither(block["memoryManagerPolicy"], "None", "Static");
    for (const Value& entry : block["reservedMemory"].items()) {
        const auto id = static_cast<int>(std::clamp<std::int64_t>(entry["numaNode"].integer(), -1, INT32_MAX));
        for (const Value& limit : entry["limits"].fields())
            config.reservedMemory[id][Symbol(limit.key())] += readReserved(limit);
    }
    config.reservedSystemCpus = block["reservedSystemCPUs"].cpus();
    config.cpuReservation = config.reservedSystemCpus.empty() ? bothReservations(block, "cpu")
                                                              : Quantity::fromUnits(config.reservedSystemCpus.size());
    config.memoryReservation = memoryReservationOf(block, topology);
    config.mayReserveNothing = block[unreservedField].boolean();
    if (const Quantity pods = readReserved(block["maxPods"]); pods.isPositive())
        config.maxPods = pods.units();
    return config;
}

Value relevantFields(const Value& block) {
    Value kept = Value::map();
    for (const char* name : {"cpuManagerPolicy", "cpuManagerPolicyOptions", "topologyManagerPolicy",
                             "topologyManagerScope", "topologyManagerPolicyOptions", "memoryManagerPolicy",
                             "reservedMemory", "reservedSystemCPUs", "mergeDefaultEvictionSettings", "maxPods"})
        if (!block[name].isNull())
            kept.set(name, block[name]);
    if (const Value& reserved = block["reservedMemory"]; !reserved.isNull())
        kept.set("reservedMemory", keptFields(reserved, {"numaNode", "limits.*"}));
    if (const Value& pages = block[bootHugepagesField]; !pages.isNull())
        kept.set(bootHugepagesField, keptFields(pages, {"size", "count", "node"}));
    for (const std::string_view name : {unreservedField, partialField, amendsField})
        if (!block[name].isNull())
            kept.set(name, block[name]);

    const auto keepInside = [&](std::string_view name, std::initializer_list<std::string_view> keys) {
        for (const std::string_view key : keys)
            if (const Value& value = block[name][key]; !value.isNull())
                kept.at(name).set(key, value);
    };
    keepInside("kubeReserved", {"cpu", "memory"});
    keepInside("systemReserved", {"cpu", "memory"});
    keepInside("featureGates", {alphaGate, betaGate, topologyBetaGate, podManagersGate, "AllAlpha", "AllBeta"});
    // Any `evictionHard`, even an empty one, replaces the default threshold.
    if (!block["evictionHard"].isNull())
        kept.set("evictionHard", Value::map());
    keepInside("evictionHard", {"memory.available"});
    return kept;
}

Resources allocatableOf(const Config& config, const Topology& topology) {
    Resources allocatable{{resource::pods, config.maxPods}};
    std::int64_t memory = topology.memory();
    for (const NumaNode& node : topology.numaNodes) {
        memory -= node.hugepageBytes();
        for (const auto& [pageBytes, pages] : node.hugepages)
            allocatable[resource::hugepages(pageBytes)] += pageBytes * pages;
    }
    allocatable[resource::memory] = std::max<std::int64_t>(0, memory - config.memoryReservation);
    allocatable[resource::cpu] =
        std::max<std::int64_t>(0, (Quantity::fromUnits(topology.cpus.size()) - config.cpuReservation).milli());
    for (const Device& device : topology.devices)
        ++allocatable[device.resource];
    return allocatable;
}

} // namespace numascape::kubelet
