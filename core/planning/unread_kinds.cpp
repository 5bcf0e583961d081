#include "core/planning/unread_kinds.h"

#include "core/model/workload.h"
#include "core/planning/changes/changes.h"

#include <algorithm>
#include <unordered_set>

namespace numascape {

std::vector<Symbol> unreadWorkloadKinds(const Catalog& catalog) {
    std::vector<Symbol> kinds;
    if (const InputGap* gap = catalog.findGap(InputGap::Kind::Kinds))
        std::ranges::copy_if(gap->names, std::back_inserter(kinds), [&](Symbol kind) {
            const bool hasGroup = kind.str().find('.') != std::string::npos;
            return hasGroup || std::ranges::count(ownWorkloadKinds, kind.str()) > 0;
        });
    return kinds;
}

std::set<Symbol> kindsThatMayBeAbsent(const Cluster& cluster) {
    const Catalog& catalog = *cluster.catalog;
    std::set<Symbol> kinds;
    for (const char* kind : ownWorkloadKinds)
        kinds.emplace(kind);
    for (const char* kind :
         {"PodDisruptionBudget", "ResourceQuota", "LimitRange", "DeviceTaintRule", "HorizontalPodAutoscaler"})
        kinds.emplace(kind);
    std::erase_if(kinds, [&](Symbol kind) { return !catalog.lacksKind(kind.str()); });
    if (kinds.empty())
        return kinds;

    if (catalog.findGap(InputGap::Kind::LimitRanges))
        kinds.erase(Symbol("LimitRange"));
    std::unordered_set<const PodSpec*> seen;
    const auto prove = [&](const Pod& pod) {
        if (!seen.insert(pod.spec.get()).second)
            return;
        kinds.erase(pod.spec->owner.kind);
        kinds.erase(workloadOf(pod, catalog).kind);
    };
    for (const NodePtr& node : cluster.nodes)
        for (const Resident& resident : node->residents)
            if (resident.provenance != Provenance::Placed ||
                catalog.gapHas(InputGap::Kind::Replacements, resident.pod.key))
                prove(resident.pod);
    if (!catalog.storedPods.empty() || catalog.findGap(InputGap::Kind::Replacements))
        for (const Pod& pod : *cluster.pending)
            if (catalog.storedPods.contains(pod.key) || catalog.gapHas(InputGap::Kind::Replacements, pod.key))
                prove(pod);
    return kinds;
}

Scenario withKindsAbsent(Scenario scenario, const std::set<Symbol>& kinds) {
    const auto settle = [&](Catalog& catalog) {
        for (const Symbol kind : kinds)
            catalog.narrowGap(InputGap::Kind::Kinds, kind);
    };
    // A file that was added later has brought its own list.
    for (Moment& moment : scenario.moments) {
        auto steps = std::make_shared<std::vector<Step>>(*moment.steps);
        for (Step& step : *steps) {
            if (auto* added = std::get_if<step::AddObjects>(&step)) {
                auto objects = std::make_shared<Catalog>(*added->objects);
                settle(*objects);
                added->objects = std::move(objects);
            }
        }
        moment.steps = std::move(steps);
    }
    return withBaselineCatalog(std::move(scenario), settle);
}

} // namespace numascape
