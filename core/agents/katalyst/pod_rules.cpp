#include "core/agents/katalyst/pod_rules.h"

#include "core/agents/katalyst/demand.h"

namespace numascape::katalyst {
namespace {

/// An optional sign and digits; one that is far out of range is cut to a million.
std::optional<int> parsePriority(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+'))
        text.remove_prefix(1);
    if (text.empty() || text.find_first_not_of("0123456789") != std::string_view::npos)
        return std::nullopt;
    int number = 0;
    for (const char digit : text)
        number = std::min(number * 10 + (digit - '0'), 1'000'000);
    return negative ? -number : number;
}

std::int64_t reclaimedMilli(const PodSpec& pod) {
    return pod.request.get(pod.request.contains(resource::cpu) ? resource::cpu : resource::reclaimedMillicpu);
}

std::optional<double> rssLimit(const PodSpec& pod, const Config& config) {
    const Enhancement own = Enhancement::of(pod, memoryEnhancement);
    double threshold = config.rssThreshold;
    if (const std::string* stated = own.find(keys::rssThreshold)) {
        threshold = parseDecimal(*stated).value_or(0);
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
    const std::optional<int> priority = stated ? parsePriority(*stated) : lowest;
    return !priority || priority == topOomPriority ? priority : std::clamp(*priority, lowest, lowest + 99);
}

std::int64_t cpuBurst(const PodSpec& pod, const Container& container) {
    const Enhancement own = Enhancement::of(pod, cpuEnhancement);
    const Quantity limit = container.limits.get(resource::cpu);
    if (own.get(keys::burstPolicy) != "static" || pod.level == KatalystLevel::Reclaimed || !limit.isPositive())
        return 0;
    const std::string* stated = own.find(keys::burstPercent);
    const double percent = std::clamp(stated ? parseDecimal(*stated).value_or(0) : 100, 0.0, 100.0);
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
        const auto tolerance = parseDecimal(Enhancement::of(pod, cpuEnhancement).get(keys::tolerance));
        test.limit = std::min(tolerance.value_or(config.toleranceCap), config.toleranceCap);
        test.measured = static_cast<double>(divideUp(remaining, 1000)) / reclaimSize;
        if (test.evicts())
            remaining = std::max<std::int64_t>(0, remaining - reclaimedMilli(pod));
    }
    return tests;
}

std::vector<EvictionTest> rssTests(const Node& node, const Config& config) {
    std::vector<EvictionTest> tests;
    for (const Resident& resident : node.residents) {
        const PodSpec& pod = *resident.pod.spec;
        const std::optional<Quantity> rss = Quantity::parse(pod.annotations.get(rssAnnotation));
        if (!rss || (pod.level != KatalystLevel::Shared && pod.level != KatalystLevel::Reclaimed))
            continue;
        if (const auto limit = rssLimit(pod, config))
            tests.push_back({&resident.pod, static_cast<double>(rss->units()), *limit});
    }
    std::ranges::sort(tests, {}, [](const EvictionTest& test) { return test.pod->key; });
    return tests;
}

} // namespace numascape::katalyst
