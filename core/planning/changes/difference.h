#pragma once

#include "core/planning/scenario.h"

#include <unordered_map>

namespace numascape {

/// Steps that lead from one state to the other, for an action of which only the result is known: added files, or a
/// moment of saved format 1. The event tells what the states cannot, such as an attempt that failed.
std::vector<Step> stepsBetween(const Cluster& before, const Cluster& after, const Event& event);

Catalog withObjects(Catalog catalog, const step::AddObjects& step);

/// By key: the running pods of the nodes that `other` does not share, and the pending pods unless it shares those.
/// The states of a scenario share most, so this is much quicker than a look at every pod.
std::unordered_map<Symbol, Cluster::Located> podsNotSharedWith(const Cluster& cluster, const Cluster& other);

} // namespace numascape
