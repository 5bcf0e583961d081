#pragma once

#include "core/scheduling/preemption.h"

/// What becomes of the scheduler's victims.
namespace numascape {

/// If not, a pod of that priority has nobody to evict.
bool runsPodBelow(std::span<const NodePtr> nodes, std::int32_t priority);
/// Without static pods: the scheduler deletes only their mirrors, and the kubelet runs them on.
std::vector<Pod> podsThatEnd(std::span<const Victim> victims);
/// The node once they have ended.
NodePtr vacated(const Node& node, std::span<const Victim> victims);
/// The pending pod that a controller makes for a victim from that node, under the same name. Nothing if none does.
std::optional<Pod> replacementOf(const Pod& victim, Symbol nodeName);
/// The first few names, and how many more there are.
Phrase namesOf(std::span<const Victim> victims);

} // namespace numascape
