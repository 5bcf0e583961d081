#pragma once

#include "core/model/progress.h"
#include "core/planning/caveats.h"
#include "core/planning/pending_queue.h"
#include "core/planning/refusal_cache.h"
#include "core/scheduling/profile_map.h"
#include "core/scheduling/scheduler.h"

#include <map>
#include <set>

namespace numascape {

namespace scheduling::dra {
class Allocator;
}

/// What follows when a node's agent refuses a pod.
enum class OnRefusal {
    Stop,        ///< As in a real cluster: the pod does not run, and the agent keeps the attempt's side effects.
    TryNextNode, ///< As a planner wants it: the refusal leaves no trace, and `schedule` goes on to the next-best node.
    CountAnyway, ///< As the scheduler believes: the pod counts in the node's totals, and holds nothing.
};

struct Placement {
    std::optional<NodeIndex> node;      ///< Where the pod now counts.
    std::optional<NodeIndex> refusedBy; ///< The scheduler's first choice, if its agent refused.
    Admission admission;                ///< On `node`; where there is none, the refusal, if there was one.
    std::vector<Victim> victims;        ///< Evicted from `node` or, in vain, from `refusedBy`.
};

/// The one mutable cluster state. Drops, timelines, questions and remedies all change a cluster through it, and differ
/// only in their OnRefusal. It builds a scheduler and indexes only once they pay, and serves one thread at a time.
///
/// As in kube-scheduler, the nodes and the queue are separate: binding and evicting leave the queue alone.
class Engine {
public:
    struct Options {
        std::optional<std::mt19937_64> dice; ///< Draws among tied nodes. Without them, the first by name wins.
        std::span<const SchedulerKind> kinds = schedulerKinds();
    };
    struct Checkpoint {
        ClusterPtr cluster;
        std::vector<bool> excluded;
        std::optional<std::mt19937_64> dice;
    };
    /// Pods for one node, and what became of them.
    struct Batch {
        NodeIndex node = 0;
        std::span<const Pod> pods;
        std::size_t admitted = 0;
        Admission refusal; ///< Of the pod after those admitted, if there is one.
    };

    explicit Engine(const Cluster& cluster) : Engine(cluster, Options()) {}
    Engine(const Cluster& cluster, const Options& options);

    const std::vector<NodePtr>& nodes() const { return cluster_.nodes; }
    const Node& node(NodeIndex index) const { return *cluster_.nodes[index]; }
    /// Throws InputError if there is none.
    NodeIndex indexOf(Symbol nodeName) const;
    const Catalog& catalog() const { return *cluster_.catalog; }
    PendingQueue& queue() { return queue_; }
    std::optional<Cluster::Located> find(Symbol podKey);
    /// An immutable copy of the present state, which shares every node with this one.
    ClusterPtr publish();

    /// The scheduler's view of a pod that is on no node.
    Ranking rank(const Pod& pod) { return scheduler().rank(pod); }
    /// Lets the scheduler choose a node for a pod that is on none, and binds it there.
    Placement schedule(const Pod& pod, OnRefusal policy);
    /// Where a pod that is on no node could evict others; nowhere if some node passes its filters.
    Preemption preemption(const Pod& pod) { return preemption(pod, rank(pod)); }
    Preemption preemption(const Pod& pod, const Ranking& ranking);
    /// Evicts pods for one that no node takes, from the scheduler's choice of node or from the `only` one, and binds it
    /// there. Under OnRefusal::Stop the victims stay evicted even if the agent then refuses.
    Placement preempt(const Pod& pod, OnRefusal policy, std::optional<NodeIndex> only = {});
    /// Only the node's agent judges. If it `allocates`, the pod is also refused where its claims get no devices.
    Admission bind(const Pod& pod, NodeIndex index, OnRefusal policy, bool allocates = true);
    /// What the resource claims of a pod that is on no node would get on `host`, which stands in for the node of its
    /// name. Nothing if they cannot be satisfied there.
    std::optional<std::vector<ClaimHold>> allocate(const Pod& pod, const Node& host);
    /// Binds to several nodes at once, as OnRefusal::CountAnyway does. It skips Reserve, and allocates nothing.
    void bindAll(std::span<Batch> batches, Progress& progress);
    void evict(std::span<const Pod> pods, NodeIndex index);
    void evict(const Pod& pod, NodeIndex index) { evict({&pod, 1}, index); }
    /// `pod` runs there, and has changed annotations. It is evicted if the agent refuses them.
    Admission update(const Pod& pod, NodeIndex index);

    /// `schedule` passes over an excluded node, even for a pod that tolerates everything.
    void setExcluded(NodeIndex index, bool excluded);
    bool isExcluded(NodeIndex index) const { return excluded_[index]; }
    /// Makes the node unschedulable, and excludes it.
    void cordon(NodeIndex index);
    /// Takes the nodes in any order, and lifts every exclusion. Throws InputError for a name that is there twice.
    void setNodes(std::vector<NodePtr> nodes);
    /// Throws InputError for a scheduler profile that cannot be used.
    void setCatalog(Catalog catalog);

    /// A checkpoint serves any number of rollbacks. Each takes a look at every node, and work for those that changed.
    Checkpoint checkpoint() { return {publish(), excluded_, options_.dice}; }
    void rollback(const Checkpoint& to);
    /// Puts back one node alone, on which no pod that came or went has a reservation.
    void rollback(const Checkpoint& to, NodeIndex index) { setNode(index, to.cluster->nodes[index]); }

    /// What was left unchecked for the pods scheduled under OnRefusal::TryNextNode. A rollback keeps it.
    const Caveats& caveats() const { return caveats_; }
    /// Adds to `caveats` for a pod that the caller judged without scheduling it.
    void noteCaveats(const Pod& pod, bool placed);

private:
    Scheduler& scheduler();
    const scheduling::ProfileMap& profiles();
    void setNode(NodeIndex index, NodePtr node);
    void setReservations(ReservationsPtr reservations);
    void unreserve(const std::function<bool(Symbol podKey)>& gone);

    Cluster cluster_; ///< Its pending pods are those of the last `publish`.
    Options options_;
    PendingQueue queue_;
    std::vector<bool> excluded_;
    std::size_t excludedCount_ = 0;

    std::optional<scheduling::ProfileMap> profiles_; ///< For Reserve, which is not worth building a scheduler for.
    std::shared_ptr<scheduling::dra::Allocator> allocator_; ///< Likewise.
    std::optional<Scheduler> scheduler_;
    RefusalCache refusals_;
    std::optional<std::unordered_map<Symbol, NodeIndex>> nodeOfPod_;
    int searches_ = 0;

    Caveats caveats_;
    std::map<std::int32_t, bool> outranks_; ///< By the priority of a pod that was left out: whether a lower one ran.
    std::set<std::pair<Symbol, Symbol>> ownersLeftOut_;
};

} // namespace numascape
