#pragma once

#include "core/planning/sizing/autoscaler.h"

namespace numascape::sizing {

/// A whole fleet in the making. It changes by steps alone, so what is verified is what a user then applies.
class FleetDraft {
public:
    /// Nodes that were added to a pool so that it outlasts a loss.
    struct Reinforcement {
        bool forZone = false;
        std::optional<Findings::Need> need;
    };

    explicit FleetDraft(const Demand& demand) : steps_(demand.setUp), state_(demand.start) {}

    const ClusterPtr& state() const { return state_; }
    const std::vector<Step>& steps() const { return steps_; }

    /// Gives the result of the last step, if it has one.
    std::optional<ChangeResult> apply(std::vector<Step> steps);
    /// Makes these the pool's nodes, with the pods that are on them. Its other pods are pending afterwards.
    void rebuild(const PoolTask& task, std::span<const NodePtr> nodes);
    void addEmpty(std::vector<NodePtr> nodes);
    /// Places the pools' pending pods: each in its own pool, on further nodes if need be, and else on any node.
    void placePending(const Layout& layout, Progress& progress);

    Findings findings;
    std::map<std::size_t, Reinforcement> reinforcements; ///< By the position of the task.
    std::vector<UnmetPromise> unmet;
    std::int64_t lossesPlayed = 0;

private:
    std::vector<Tenant> pendingAmong(std::span<const Tenant> tenants) const;

    std::vector<Step> steps_;
    ClusterPtr state_;
};

} // namespace numascape::sizing
