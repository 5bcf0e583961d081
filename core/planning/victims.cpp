#include "core/planning/victims.h"

#include "core/agents/node_changes.h"
#include "core/model/ranges.h"
#include "core/model/spelling.h"
#include "core/planning/daemons.h"

#include <algorithm>

namespace numascape {

bool runsPodBelow(std::span<const NodePtr> nodes, std::int32_t priority) {
    const auto isLower = [priority](const Resident& resident) { return resident.pod.spec->priority < priority; };
    return std::ranges::any_of(nodes,
                               [&](const NodePtr& node) { return std::ranges::any_of(node->residents, isLower); });
}

std::vector<Pod> podsThatEnd(std::span<const Victim> victims) {
    std::vector<Pod> pods;
    for (const Victim& victim : victims)
        if (!victim.pod.spec->mirror)
            pods.push_back(victim.pod);
    return pods;
}

NodePtr vacated(const Node& node, std::span<const Victim> victims) {
    return releasePods(node, podsThatEnd(victims));
}

std::optional<Pod> replacementOf(const Pod& victim, Symbol nodeName) {
    if (hasNoController(victim) || victim.spec->deleting || victim.spec->mirror)
        return std::nullopt;
    return victim.spec->isDaemon() ? tiedToNode(victim, nodeName) : victim;
}

Phrase namesOf(std::span<const Victim> victims) {
    const std::size_t shown = victims.size() <= 4 ? victims.size() : 3;
    auto names = mapped<Phrase>(victims.first(shown), [](const Victim& victim) { return victim.pod.shortName(); });
    return listOfFirst(std::move(names), victims.size());
}

} // namespace numascape
