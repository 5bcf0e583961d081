#include "core/agents/katalyst/pod_rules.h"

#include "core/agents/katalyst/demand.h"
#include "core/model/number.h"
#include "core/model/use.h"

namespace numascape::katalyst {
namespace {

/// An integer of any size, since one that is out of range is clamped and not refused.
std::optional<double> parsePriority(std::string_view text) {
    return text.find_first_of(".eE") == std::string_view::npos ? parseNumber<double>(text) : std::nullopt;
}

std::int64_t reclaimedMilli(const PodSpec& pod) {
    return pod.request.get(pod.request.contains(resource::cpu) ? resource::cpu : resource::reclaimedMillicpu);
}

std::optional<double> rssLimit(const PodSpec& pod, const Config& config) {
    const Enhancement own = Enhancement::of(pod, memoryEnhancement);
    double threshold = config.rssThreshold;
    if (const std::string* stated = own.find(keys::rssThreshold)) {
        threshold = parseNumber<double>(*stated).value_or(0);
        if (threshold <= 0)
            return std::nullopt;
    }
    Quantity requests;
    for (const Container& container : pod.containers) {
        if (!container.requests.get(resource::memory).isPositive())
            return std::nullopt;
        requests += container.requests.get(resource::memory);
    }
    return threshold * static_cast<double>(requests.units());
}

} // namespace

int lowestOomPriority(KatalystLevel level) {
    switch (level) {
    case KatalystLevel::Reclaimed:
        return -100;
    case KatalystLevel::Dedicated:
        return 100;
    case KatalystLevel::System:
        return 200;
    default:
        return 0;
    }
}

std::optional<int> oomPriority(const PodSpec& pod) {
    if (pod.level == KatalystLevel::Invalid)
        return std::nullopt;
    const int lowest = lowestOomPriority(pod.level);
    const Enhancement own = Enhancement::of(pod, memoryEnhancement);
    const std::string* stated = own.find(keys::oomPriority);
    const std::optional<double> priority = stated ? parsePriority(*stated) : lowest;
    if (!priority)
        return std::nullopt;
    return *priority == topOomPriority ? topOomPriority
                                       : static_cast<int>(std::clamp<double>(*priority, lowest, lowest + 99));
}

std::int64_t cpuBurst(const PodSpec& pod, const Container& container) {
    const Enhancement own = Enhancement::of(pod, cpuEnhancement);
    const Quantity limit = container.limits.get(resource::cpu);
    if (own.get(keys::burstPolicy) != "static" || pod.level == KatalystLevel::Reclaimed || !limit.isPositive())
        return 0;
    const std::string* stated = own.find(keys::burstPercent);
    const double percent = std::clamp(stated ? parseNumber<double>(*stated).value_or(0) : 100, 0.0, 100.0);
    const double quota = std::clamp(100 * static_cast<double>(limit.milli()), 1000.0, 1e18);
    return static_cast<std::int64_t>(quota * percent / 100);
}

std::vector<EvictionTest> suppressionTests(const Node& node, const Config& config, int reclaimSize) {
    std::vector<EvictionTest> tests;
    std::int64_t remaining = 0;
    for (const Resident& resident : node.residents)
        if (resident.pod.spec->level == KatalystLevel::Reclaimed) {
            tests.push_back({.pod = &resident.pod});
            remaining = saturatingAdd(remaining, reclaimedMilli(*resident.pod.spec));
        }
    std::ranges::sort(tests, std::greater(), [](const EvictionTest& test) {
        return std::tuple(reclaimedMilli(*test.pod->spec), -std::int64_t{test.pod->spec->priority}, test.pod->key);
    });
    for (EvictionTest& test : tests) {
        const PodSpec& pod = *test.pod->spec;
        const auto tolerance = parseNumber<double>(Enhancement::of(pod, cpuEnhancement).get(keys::tolerance));
        test.limit = std::min(tolerance.value_or(config.toleranceCap), config.toleranceCap);
        test.measured = static_cast<double>(divideUp(remaining, 1000)) / reclaimSize;
        if (test.evicts())
            remaining = std::max<std::int64_t>(0, remaining - reclaimedMilli(pod));
    }
    return tests;
}

std::vector<EvictionTest> rssTests(const Node& node, const Config& config, const Catalog* catalog) {
    std::vector<EvictionTest> tests;
    for (const Resident& resident : node.residents) {
        const PodSpec& pod = *resident.pod.spec;
        std::optional<Quantity> rss = Quantity::parse(pod.annotations.get(rssAnnotation));
        if (const auto peak = catalog && !rss ? useOf(resident.pod, *catalog, Statistic::Peak).memory : std::nullopt)
            rss = Quantity::fromUnits(*peak);
        if (!rss || (pod.level != KatalystLevel::Shared && pod.level != KatalystLevel::Reclaimed))
            continue;
        if (const auto limit = rssLimit(pod, config))
            tests.push_back({&resident.pod, static_cast<double>(rss->units()), *limit});
    }
    std::ranges::sort(tests, {}, [](const EvictionTest& test) { return test.pod->key; });
    return tests;
}

Value evictedPods(const std::vector<EvictionTest>& tests) {
    Value evicted = Value::list();
    for (const EvictionTest& test : tests)
        if (test.evicts())
            evicted.append(test.pod->key);
    return evicted;
}

} // namespace numascape::katalyst
