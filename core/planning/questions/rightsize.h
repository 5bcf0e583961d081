#pragma once

#include "core/model/progress.h"
#include "core/model/use.h"
#include "core/planning/caveats.h"
#include "core/planning/questions/report.h"

/// What should each workload ask for?
namespace numascape {

struct RightsizeQuery {
    Statistic cpuAt = Statistic::P95;
    int cpuMarginPercent = 0;
    int memoryMarginPercent = 15;       ///< Over the peak.
    Symbol namespaceName;               ///< Empty: all.
    std::int64_t top = 10;              ///< How many of the first resizings are offered as one change.
    std::vector<std::string> workloads; ///< Their keys. Empty: all.
};

/// New amounts for one workload.
struct Resizing {
    struct Amount {
        std::int64_t requested = 0; ///< In millicores or bytes; 0 if there is no request.
        /// The statistic that was asked for, of the busiest replica. Nothing if unknown; then the request stays.
        std::optional<std::int64_t> used;
        std::int64_t proposed = 0;
    };
    struct OfContainer {
        std::string name;
        Amount cpu;
        Amount memory;
    };

    WorkloadId workload;
    std::string key;
    std::int64_t replicas = 0; ///< Those that run.
    bool pinned = false;       ///< It is Guaranteed with whole CPUs, and stays so.
    std::vector<OfContainer> containers;
    Resources freed; ///< CPU and memory, over the running replicas. Negative where it should ask for more.
    /// The freed share of the cluster's CPU plus that of its memory, by which resizings are ranked.
    double weight = 0;
    std::vector<step::Resize> steps; ///< One for each container that changes.
};

struct RightsizeAnswer {
    /// A workload for which nothing is proposed, although it may be of the wrong size.
    struct Skipped {
        std::string key;
        Phrase why;
    };

    ClusterPtr cluster;
    RightsizeQuery query;
    std::vector<Resizing> resizings; ///< What frees most comes first, and what needs most comes last.
    std::int64_t fitting = 0;        ///< Workloads that ask for about what they use.
    std::vector<Skipped> skipped;
    Caveats caveats;

    /// The steps of the first `count` resizings that free something.
    std::vector<Step> stepsOfFirst(std::int64_t count) const;
};

/// The new amounts, with no steps if the present ones are close enough; or why there are none. It has no `weight`.
std::variant<Resizing, Phrase> resizingOf(const Cluster& cluster, const Workload& workload,
                                          const RightsizeQuery& query);
/// Such as "frees 12 CPUs and 30 GiB".
Phrase describeFreed(const Resources& freed);
Phrase titleOf(Statistic statistic);

/// Throws InputError if no use is known.
RightsizeAnswer ask(const ClusterPtr& cluster, const RightsizeQuery& query, Progress& progress);
Report reportOf(const RightsizeAnswer& answer);

} // namespace numascape
