#pragma once

#include "core/model/selectors.h"

namespace numascape {

/// A PodDisruptionBudget. core/model/budget_standing.h works out what it allows.
struct DisruptionBudget {
    /// A number of pods, or a percentage of them.
    struct Amount {
        std::int64_t value = 0;
        bool isPercent = false;
        bool operator==(const Amount&) const = default;
    };
    struct Status {
        std::int64_t expectedPods = 0;
        std::int64_t desiredHealthy = 0;
        std::int64_t disruptionsAllowed = 0;
        std::vector<Symbol> disruptedPods; ///< Names in the budget's namespace, sorted.
        bool operator==(const Status&) const = default;
    };
    /// What its workloads amounted to when it was read. Pods that come or go later move its figures with them.
    struct Count {
        std::int64_t replicas = 0; ///< That their controllers wanted.
        std::int64_t pods = 0;     ///< Covered, controlled and not terminating.
        bool broken = false;       ///< It covered a pod whose controller has no replica count, such as a Job.
        bool guessed = false;      ///< A controller was not read, so its pods were counted instead.
        std::int64_t healthy = 0;  ///< Covered, ready and not terminating.
        bool operator==(const Count&) const = default;
    };

    Symbol namespaceName;
    Symbol name;
    std::optional<Selector> selector; ///< Absent: no pod.
    std::optional<Amount> minAvailable;
    std::optional<Amount> maxUnavailable;
    bool alwaysAllowsUnhealthy = false;
    std::optional<Status> status;
    Count counted;

    bool operator==(const DisruptionBudget&) const = default;
};

enum class Readiness {
    Ready,
    Unready,
    Starting, ///< It has a node, but its phase is still Pending.
};

} // namespace numascape
