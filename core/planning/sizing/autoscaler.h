#pragma once

#include "core/planning/sizing/pool_task.h"
#include "core/planning/sizing/stock.h"

#include <deque>

namespace numascape::sizing {

/// What placing some pods showed.
struct Findings {
    /// A pod for which a node was added, although the totals may have held.
    struct Need {
        Pod pod;
        Obstacle obstacle;
        std::int64_t nodes = 0;
    };

    std::unordered_map<PodSpecPtr, Phrase> causes; ///< For the pods that no further node helps.
    std::unordered_set<Symbol> misdirected;        ///< The pods that the scheduler's first choice refuses.
    std::optional<Need> need;                      ///< The one that added the most nodes.

    void merge(const Findings& more);
};

/// Places pods in one pool, and adds a node whenever one finds no room, as a cluster autoscaler does. With all nodes
/// there from the start, a scheduler that spreads would leave none empty for a late large pod, however many there were.
///
/// Giving an engine other nodes rebuilds its scheduler, so nodes come in batches that double, and wait there excluded.
class Autoscaler {
public:
    struct Options {
        std::optional<std::mt19937_64> dice;
        bool reuses = true; ///< As for `Stock::sitesFor`.
        Symbol lostZone;    ///< It gets no node.
    };

    /// `nodes` take the place of the pool's nodes in `state`.
    Autoscaler(const Cluster& state, const PoolTask& task, const std::vector<NodePtr>& nodes, const Options& options);

    /// False if no further node helps.
    bool place(const Tenant& tenant);
    /// Gives those that are left over. As in the real queue, a pod that waits for another gets a second turn.
    std::vector<Tenant> placeAll(std::span<const Tenant> tenants, Progress& progress);

    /// The pool's nodes as they are now.
    std::vector<NodePtr> nodes() const;
    /// Those that were added, as they came.
    const std::vector<NodePtr>& added() const { return added_; }
    Findings findings() const;

private:
    void restock(std::vector<NodePtr> inUse);
    void setOpen(NodeIndex index, bool open);
    bool placeOnFurtherNode(const Tenant& tenant);
    Phrase causeOnFurtherNode(const Pod& pod, Symbol nodeName, const Placement& failed);
    Findings::Need* needOf(const Pod& pod, const Placement& failed);

    const PoolTask& task_;
    Options options_;
    Engine engine_;
    Stock stock_;
    std::vector<std::size_t> batches_; ///< By site, as is the next.
    std::vector<std::deque<Symbol>> reserves_;
    std::unordered_set<Symbol> reserved_;
    /// For a pool whose pods must spread over hosts, where an empty node in reserve would count as the emptiest host:
    /// the nodes with their host names, and those in reserve without.
    std::optional<Engine::Checkpoint> named_;
    std::optional<Engine::Checkpoint> nameless_;
    bool spreadsOverHosts_ = false;

    std::vector<NodePtr> added_;
    std::vector<Findings::Need> needs_;
    Findings findings_;
};

} // namespace numascape::sizing
