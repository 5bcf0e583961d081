#pragma once

#include "core/model/progress.h"
#include "core/planning/questions/report.h"
#include "core/planning/scenario.h"

/// Next week: the same knowledge and changes on a new baseline.
namespace numascape {

struct RefreshAnswer {
    struct NodeNews {
        Symbol name;
        std::string pool;
    };
    /// A workload that came, went, or asks for something else in all.
    struct WorkloadNews {
        std::string key;
        std::int64_t podsBefore = 0;
        std::int64_t pods = 0;
        Resources requestedBefore; ///< By its running and its pending pods.
        Resources requested;
    };

    Scenario before;
    Scenario scenario;         ///< It has the same changes, in the same order.
    ClusterPtr formerBaseline; ///< With the nodes that added files showed.
    bool sameCluster = true;   ///< As `isDumpOf` sees it.
    std::vector<NodeNews> came;
    std::vector<NodeNews> went;
    std::vector<WorkloadNews> workloads; ///< The largest change in CPU first.
    /// The changes that were switched off, since the new baseline shows for itself what their files added.
    std::vector<std::size_t> superseded;
};

/// `fresh` is the cluster as it was read just now, on no base. Throws InputError if it lacks the nodes, or the pods.
RefreshAnswer refresh(const Scenario& scenario, const Cluster& fresh, Progress& progress);
Report reportOf(const RefreshAnswer& answer);

/// Whether `fresh`, which was read on no base, is a whole dump of the scenario's cluster: it runs most of the same
/// workloads, on mostly the same nodes or on as many in the same pools. Such files call for `refresh`, not for adding.
bool isDumpOf(const Cluster& fresh, const Scenario& scenario);

} // namespace numascape
