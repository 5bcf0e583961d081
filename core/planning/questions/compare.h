#pragma once

#include "core/model/progress.h"
#include "core/planning/caveats.h"
#include "core/planning/questions/orders.h"
#include "core/planning/questions/report.h"
#include "core/planning/questions/variant.h"

#include <map>

/// Which setting is better?
namespace numascape {

/// Every running and pending pod is placed afresh, on the cluster as it is and under each variant.
struct CompareQuery {
    std::vector<Variant> variants;
    Orders orders;
    Symbol pool; ///< If there is one, only its nodes change and take pods, and only its pods are placed.
};

struct CompareAnswer {
    struct Fate {
        enum class Kind { Pending, Split, Shared, Aligned };

        Kind kind = Kind::Pending;
        Symbol node;
        bool operator==(const Fate&) const = default;
    };
    struct Result {
        Variant variant;
        Phrase title;
        std::vector<Step> setUp;
        Range admitted;
        Range aligned; ///< Pods with CPUs of their own, in one piece.
        Range split;
        Range pending;
        Range misdirected;
        Range nodesUsed;
        Range strandedCpuMilli; ///< As `Usage` defines it.
        Range strandedMemory;
        Range strandedGpus;
        bool booked = false;                        ///< Some CPUs that count as aligned or split are not pinned.
        std::vector<Fate> fates;                    ///< Of `pods`, in the first order.
        std::map<PodSpecPtr, Phrase> pendingCauses; ///< For the first few kinds of pod that stay pending in that order.
    };

    ClusterPtr cluster;
    Orders orders;
    Symbol pool;
    std::vector<NodeIndex> nodes; ///< Those of the pool, or all.
    std::vector<Pod> pods;
    std::vector<Result> results; ///< The cluster as it is, then the variants.
    Caveats caveats;

    /// Takes every pod off that is placed afresh.
    std::vector<Step> stepsToEmpty() const;
};

CompareAnswer ask(const ClusterPtr& cluster, const CompareQuery& query, Progress& progress);
Report reportOf(const CompareAnswer& answer);

} // namespace numascape
