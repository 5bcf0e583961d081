#pragma once

#include "core/planning/sizing/node_supply.h"

namespace numascape::sizing {

/// One pool to size: its pods, and the nodes that it can have.
struct PoolTask {
    std::string name;
    std::vector<NodeIndex> today; ///< Its nodes in `Demand::start`.
    bool replaced = false;        ///< It starts afresh on other nodes, so today's placement shows nothing.
    std::shared_ptr<NodeSupply> supply;
    std::vector<Tenant> tenants;
    bool coupled = false; ///< Pods or nodes of other pools bear on whether and where its pods may run.

    void add(Tenant tenant);
    std::vector<NodePtr> nodesIn(std::span<const NodePtr> nodes) const;
    /// The DaemonSets' pods that these nodes of the pool lack, and would run if they were empty.
    std::vector<Pod> daemonsCrowdedOut(std::span<const NodePtr> nodes) const;
    /// The kind of node that the tenant is used to, or else one that runs it.
    std::size_t kindOf(const Tenant& tenant) const;
    /// Gives the engine these nodes as the pool's. It keeps the other pools' only if they matter, and excludes them,
    /// as it does cordoned nodes.
    void seat(Engine& engine, std::vector<NodePtr> nodes) const;
};

/// All that one way of buying has to size.
struct Layout {
    Phrase title;
    std::vector<PoolTask> tasks;
    std::vector<Tenant> homeless; ///< No new node of any of the pools would run them.
};

} // namespace numascape::sizing
