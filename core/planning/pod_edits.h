#pragma once

#include "core/planning/step.h"

#include <unordered_set>
#include <vector>

namespace numascape {

/// Sets a request, and keeps its limit in step: equal if it was equal, and never below it.
void setRequest(Container& container, Symbol resourceName, Quantity amount);
/// What the pod as a whole requests if it says so, else the most that one of its containers does.
Quantity largestRequest(const PodSpec& spec, Symbol resourceName);
/// The spec with `amount` in each place that holds the `largestRequest`, and nowhere more than that.
PodSpecPtr withLargestRequest(PodSpec spec, Symbol resourceName, Quantity amount);

/// The steps after which the cluster holds `pod`, with this spec, as pending: it may be running, or not be there at
/// all.
std::vector<Step> stepsToMakePending(const Cluster& cluster, const Pod& pod);

/// Makes copies of pods under names that a cluster does not use, with claims of their own where replicas have those.
class PodCopier {
public:
    explicit PodCopier(const Cluster& cluster);
    Pod copyOf(const Pod& original);

private:
    bool isTaken(Symbol key);

    std::shared_ptr<const Catalog> catalog_;
    std::vector<Symbol> keys_;         ///< Of all the cluster's pods, until `taken_` is filled.
    std::unordered_set<Symbol> taken_; ///< Those of them that are named as copies are.
    std::int64_t made_ = 0;
};

} // namespace numascape
