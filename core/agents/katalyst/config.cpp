#include "core/agents/katalyst/config.h"

#include "core/model/input_error.h"
#include "core/model/kept_fields.h"
#include "core/model/spelling.h"

namespace numascape::katalyst {
namespace {

template <typename Number>
Number notNegative(Number number, const Value& field) {
    if (number < Number())
        throw InputError(phrase("katalyst", "%1 must not be negative").with(field.key()), field.line());
    return number;
}

std::int64_t readCount(const Value& field) {
    return notNegative(field.integer(), field);
}

std::int64_t readAmount(const Value& field) {
    return notNegative(field.quantity(), field).units();
}

double readRate(const Value& field, double fallback) {
    return notNegative(field.decimal(fallback), field);
}

} // namespace

std::size_t readName(const Value& field, std::span<const std::string_view> names) {
    if (field.text().empty())
        return 0;
    if (const auto found = std::ranges::find(names, field.text()); found != names.end())
        return found - names.begin();
    throw InputError(
        phrase("katalyst", "%1 has no \"%2\"; use one of %3").with(field.key(), field.text(), listOfNames(names)),
        field.line());
}

bool isNativePolicy(const Value& field) {
    return readName(field, cpuPolicyNames) == 1;
}

Value relevantSettings(const Value& settings) {
    // Katalyst takes the place of the kubelet's own CPU and memory managers.
    Value kubeletBlock = kubelet::relevantFields(settings["kubelet"]);
    for (const char* name : {"cpuManagerPolicy", "cpuManagerPolicyOptions", "memoryManagerPolicy", "reservedMemory",
                             "topologyManagerPolicyOptions", "featureGates"})
        kubeletBlock.erase(name);
    Value kept = Value::map({{"kubelet", kubeletBlock}});

    const Value& own = settings["katalyst"];
    own.allowOnly({"cpuPolicy", "reservedCPUs", "reservedMemoryGiB", "reservedBandwidth", "enableReclaim",
                   "enhancementDefaults", "reclaimable", "maxSuppressionToleranceRate", "rssOveruseRateThreshold"});
    own["reclaimable"].allowOnly({"millicpu", "memory"});
    if (!own.isNull())
        kept.set("katalyst", own);
    if (const Value& defaults = own["enhancementDefaults"]; !defaults.isNull())
        kept.at("katalyst")
            .set("enhancementDefaults",
                 keptFields(defaults, {keys::pool, keys::tolerance, keys::burstPolicy, keys::burstPercent,
                                       keys::binding, keys::exclusive, keys::oomPriority, keys::rssThreshold,
                                       keys::namespaceType, keys::restricted}));
    return kept;
}

Config readConfig(const Value& settings, const Topology& topology) {
    Value kubeletBlock = relevantSettings(settings)["kubelet"];
    kubeletBlock.erase("topologyManagerPolicy");
    const Value& own = settings["katalyst"];
    Config config{
        .kubelet = kubelet::readConfig(kubeletBlock, topology),
        .topologyPolicy =
            static_cast<TopologyPolicy>(readName(settings["kubelet"]["topologyManagerPolicy"], topologyPolicyNames)),
        .native = isNativePolicy(own["cpuPolicy"]),
        .reservedCpus = readCount(own["reservedCPUs"]),
        .reservedMemoryGib = readCount(own["reservedMemoryGiB"]),
        .reservedBandwidth = readCount(own["reservedBandwidth"]),
        .enableReclaim = own["enableReclaim"].boolean(),
        .reclaimable = {{resource::reclaimedMillicpu, readAmount(own["reclaimable"]["millicpu"])},
                        {resource::reclaimedMemory, readAmount(own["reclaimable"]["memory"])}},
        .toleranceCap = readRate(own["maxSuppressionToleranceRate"], defaultToleranceCap),
        .rssThreshold = readRate(own["rssOveruseRateThreshold"], defaultRssThreshold),
    };
    for (const Value& field : own["enhancementDefaults"].fields())
        config.enhancementDefaults.values[field.key()] = field.text();
    return config;
}

} // namespace numascape::katalyst
