#pragma once

#include "core/model/progress.h"
#include "ui/base/document/document.h"

/// Nothing in the window evicts a pod before the user has seen who goes.
namespace numascape::ui {

/// Steps that evict pods, and what comes of them.
struct Evicting {
    Moment moment;
    std::vector<Victim> victims;
    std::int64_t helped = 0;  ///< Pods that evict others, and then run.
    std::int64_t refused = 0; ///< Pods that evict others, and are still refused.
};

/// Nothing if the steps evict nobody. Any thread may call it.
std::optional<Evicting> tryEvicting(const Cluster& cluster, std::span<const Step> steps, Progress& progress);
/// The same for the pending replicas of a workload.
std::optional<Evicting> evictingFor(const Cluster& cluster, const WorkloadId& workload, Progress& progress);
/// After the evictions.
std::int64_t runningReplicas(const Evicting& evicting, const WorkloadId& workload);
/// Whether some pending pod has a higher priority than some running one. If not, there is no need to try.
bool anyPendingOutranks(const Cluster& cluster);
/// The body of the question: who goes, and what becomes of them.
QString describeVictims(const Evicting& evicting);
/// Makes `run` do nothing once the document shows another state.
std::function<void()> whileUnchanged(Document& document, std::function<void()> run);

} // namespace numascape::ui
