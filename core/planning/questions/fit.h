#pragma once

#include "core/model/progress.h"
#include "core/planning/caveats.h"
#include "core/planning/questions/report.h"
#include "core/planning/questions/usage.h"
#include "core/scheduling/ranking.h"

/// How many more fit?
namespace numascape {

struct FitQuery {
    struct Part {
        Pod pod; ///< Copies of it are placed; it need not be in the cluster.
        int count = 1;
    };

    /// A set is `count` copies of each part. Sets are placed, pod by pod, until one pod finds no node.
    std::vector<Part> mix;
    bool curve = false;    ///< For one pod: also count it at other CPU sizes. That takes some tens of times as long.
    bool preempts = false; ///< Also count with preemption.
};

struct FitAnswer {
    /// Counting stops at these, on one node and in all.
    static constexpr std::int64_t nodeLimit = 2000;
    static constexpr std::int64_t totalLimit = 1'000'000;

    struct OnNode {
        std::int64_t scheduler = 0;
        std::int64_t admitted = 0;
        Phrase limit;         ///< What stops the next copy, in a few words.
        std::string reason;   ///< The same in upstream's words.
        bool refuses = false; ///< It is the agent that stops it.
        Amounts stranded;     ///< Free after the last copy, on a node that is open to the pod.

        void stopAt(const Rejection& rejection);
        void stopAt(const Admission& refusal);
    };
    struct Point {
        std::int64_t cpuMilli = 0;
        std::int64_t scheduler = 0;
        std::int64_t admitted = 0;
    };

    /// The count where copies evict pods of lower priority, which are not placed again.
    struct Evicting {
        std::int64_t admitted = 0;
        std::int64_t evicted = 0;
    };

    ClusterPtr cluster;
    FitQuery query;
    std::int64_t scheduler = 0;        ///< Pods that the scheduler alone would bind.
    std::int64_t admitted = 0;         ///< Pods that would run.
    bool capped = false;               ///< A limit was reached, so the counts are "at least".
    std::vector<OnNode> nodes;         ///< By NodeIndex.
    std::vector<NodeIndex> placements; ///< The node of each copy that runs, in turn.
    Amounts stranded;
    std::vector<Point> curve;
    std::optional<Evicting> withEvictions; ///< If the query asks for it.
    Phrase obstacle;                       ///< As in a Ranking.
    std::optional<Forbidden> forbidden;    ///< If it is the API server that stops the next copy.
    Caveats caveats;

    std::int64_t podsPerSet() const;
    /// The pod of the mix whose copy is placed in that turn, from 0.
    const Pod& podAt(std::int64_t turn) const;
};

/// How many CPUs a NUMA node has, for the few commonest sorts of machine that have several.
std::vector<int> commonNumaSizes(const Cluster& cluster);

/// Every question throws InputError for a query that cannot be answered, and Cancelled.
FitAnswer ask(const ClusterPtr& cluster, const FitQuery& query, Progress& progress);
Report reportOf(const FitAnswer& answer);

} // namespace numascape
