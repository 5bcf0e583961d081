#include "core/agents/katalyst/measured.h"

#include "core/agents/katalyst/enhancement.h"
#include "core/model/counted.h"
#include "core/model/use.h"

#include <algorithm>

namespace numascape::katalyst {

std::optional<Resources> reclaimableByUse(const Node& node, const Catalog& catalog) {
    if (!useOf(node, catalog).known())
        return std::nullopt;
    Resources left;
    for (const auto& [name, reclaimed] : {std::pair(resource::cpu, resource::reclaimedMillicpu),
                                          std::pair(resource::memory, resource::reclaimedMemory)}) {
        std::int64_t taken = 0;
        for (const Resident& resident : node.residents) {
            const PodSpec& spec = *resident.pod.spec;
            const std::int64_t request = spec.request.get(name);
            if (spec.level == KatalystLevel::Dedicated)
                taken = saturatingAdd(taken, request);
            else if (spec.level != KatalystLevel::Reclaimed)
                taken = saturatingAdd(taken, useOf(resident.pod, catalog).of(name).value_or(request));
        }
        left[reclaimed] = std::max<std::int64_t>(0, node.allocatable.get(name) - taken);
    }
    return left;
}

void describeMeasured(const Node& node, const Catalog& catalog, const Config& config, Trace& trace) {
    const std::optional<Resources> left = reclaimableByUse(node, catalog);
    if (!left)
        return;
    trace.open(phrase("katalyst", "By measured use"));
    trace.say(phrase("katalyst",
                     "Up to %1 and %2 could be reclaimed. Pods are judged by the node's setting, which is %3 and %4.")
                  .with(countedCpus(Millicores{left->get(resource::reclaimedMillicpu)}),
                        Bytes{left->get(resource::reclaimedMemory)},
                        countedCpus(Millicores{config.reclaimable.get(resource::reclaimedMillicpu)}),
                        Bytes{config.reclaimable.get(resource::reclaimedMemory)}));
    for (const EvictionTest& test : rssTests(node, config, &catalog))
        if (test.evicts() && !test.pod->spec->annotations.contains(rssAnnotation))
            trace.say(phrase("katalyst", "%1 would be evicted at its peak: it uses %2 of memory, and may use %3.")
                          .with(test.pod->shortName(), Bytes{static_cast<std::int64_t>(std::min(test.measured, 9e18))},
                                Bytes{static_cast<std::int64_t>(test.limit)}),
                      Tone::Warning);
}

void reportMeasured(const Node& node, const Catalog& catalog, const Config& config, Value& report) {
    const std::optional<Resources> left = reclaimableByUse(node, catalog);
    if (!left)
        return;
    report.at("evictions").set("rssOveruse", evictedPods(rssTests(node, config, &catalog)));
    report.set("reclaimableByUse", Value::map({{"millicpu", left->get(resource::reclaimedMillicpu)},
                                               {"memory", left->get(resource::reclaimedMemory)}}));
}

} // namespace numascape::katalyst
