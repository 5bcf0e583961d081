#pragma once

#include "core/model/pool.h"
#include "core/model/progress.h"
#include "core/planning/evictions.h"
#include "core/planning/questions/orders.h"
#include "core/planning/sizing/promises.h"
#include "core/planning/step.h"

#include <set>

namespace numascape::sizing {

/// A pod that the fleet must run.
struct Tenant {
    enum class State {
        Runs,  ///< On `home`.
        Fits,  ///< It is pending, and the scheduler would send it to `home`.
        Waits, ///< It has no room, or growth adds it. Its like runs on `home`, unless that is empty.
    };

    Pod pod;
    Symbol home; ///< A node of today, which decides its pool.
    State state = State::Runs;
};

/// What is to be sized, whatever the types of the nodes.
struct Demand {
    struct Terms {
        std::vector<std::string> pools; ///< None: all.
        double growth = 1;
        int zones = 0;
        Promises promises;
        Orders orders;
    };
    static constexpr std::int64_t podLimit = 500'000;
    static constexpr std::int64_t nodeLimit = 20'000; ///< For each pool.

    Terms terms;
    std::vector<Step> setUp; ///< Starts the pending pods of DaemonSets, and ends those that a growth below 1 drops.
    ClusterPtr start;        ///< After `setUp`.
    std::shared_ptr<const EvictionRules> evictions; ///< In `start`.
    std::vector<Pool> pools;                        ///< Those to size.
    std::vector<Tenant> tenants;
    std::vector<Pod> grown; ///< The pods that growth adds, which `start` lacks.

    std::vector<Symbol> zones;
    bool changesZones = false; ///< They are not the cluster's own.
    std::vector<Pod> impliedDaemonSets;
    std::set<Symbol> selectedKeys; ///< Of the node labels by which some pod or DaemonSet chooses its nodes.
    std::set<Symbol> topologyKeys; ///< Of required rules between pods.
    bool shunsAcrossNodes = false; ///< Some pod's required anti-affinity reaches beyond its node.
};

/// Throws InputError for an unknown pool, or too many pods.
Demand demandOf(const ClusterPtr& cluster, Demand::Terms terms, Progress& progress);

} // namespace numascape::sizing
