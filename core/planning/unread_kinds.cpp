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
            return (hasGroup || std::ranges::count(ownWorkloadKinds, kind.str()) > 0) && catalog.lacksKind(kind.str());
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
    for (const NodePtr& node : cluster.nodes)
        for (const Resident& resident : node->residents)
            if (resident.provenance != Provenance::Placed && seen.insert(resident.pod.spec.get()).second) {
                kinds.erase(resident.pod.spec->owner.kind);
                kinds.erase(workloadOf(resident.pod, catalog).kind);
            }
    return kinds;
}

Scenario withKindsAbsent(Scenario scenario, const std::set<Symbol>& kinds) {
    return withBaselineCatalog(std::move(scenario),
                               [&](Catalog& catalog) { catalog.listedKinds.insert(kinds.begin(), kinds.end()); });
}

} // namespace numascape
