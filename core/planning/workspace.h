#pragma once

#include "core/planning/step.h"
#include "core/scheduling/scheduler.h"

#include <unordered_map>

namespace numascape {

/// A private, changing copy of a cluster. It builds a scheduler and an index of pods only once they pay, and serves
/// one thread at a time.
class Workspace {
public:
    explicit Workspace(Cluster cluster) : cluster_(std::move(cluster)) {}

    /// Throws InputError for a step that cannot apply; the workspace is then of no further use.
    void apply(const Step& step, const Observer& observer = {});
    ClusterPtr publish();
    std::optional<Cluster::Located> find(Symbol podKey);

private:
    /// A node, or a position in the pending list.
    struct Whereabouts {
        bool running = false;
        std::uint32_t position = 0;
    };

    void take(const step::Place& step, const Observer& observer);
    void take(const step::Remove& step, const Observer& observer);
    void take(const step::Update& step, const Observer& observer);
    void take(const step::PlaceAll& step, const Observer& observer);
    void take(const step::AddPods& step, const Observer& observer);
    void take(const step::EditPod& step, const Observer& observer);
    void take(const step::DeletePod& step, const Observer& observer);
    void take(const step::AddNodes& step, const Observer& observer);
    void take(const step::RemoveNodes& step, const Observer& observer);
    void take(const step::EditNodes& step, const Observer& observer);
    void take(const step::SetSchedulers& step, const Observer& observer);

    const std::vector<NodePtr>& nodes() const { return cluster_.nodes; }
    const Catalog& catalog() const { return *cluster_.catalog; }
    NodeIndex indexOf(Symbol nodeName) const;
    Scheduler& scheduler();
    std::optional<Whereabouts> locate(Symbol podKey);
    Whereabouts require(Symbol podKey);
    void requireUnused(Symbol podKey);
    const Pod& podAt(Whereabouts where, Symbol podKey) const;
    void buildIndex();
    const std::vector<Pod>& queue() const { return queue_ ? *queue_ : *cluster_.pending; }
    std::vector<Pod>& editQueue();
    void enqueue(Pod pod);
    /// Takes a pod off its node or out of the queue.
    void withdraw(Whereabouts where, const Pod& pod);
    Outcome bind(const Pod& pod, std::uint32_t queuePosition, std::optional<NodeIndex> node);
    void setNode(NodeIndex index, NodePtr node);
    /// After nodes came, went or were configured anew.
    void forgetNodes();

    Cluster cluster_;
    /// The pending pods while they differ from `cluster_`'s. One that left has no spec, so that positions last.
    std::optional<std::vector<Pod>> queue_;
    std::optional<std::unordered_map<Symbol, Whereabouts>> index_;
    int walks_ = 0;
    std::optional<Scheduler> scheduler_;
};

/// The cluster after the steps. Throws InputError.
ClusterPtr applied(const Cluster& cluster, std::span<const Step> steps);

} // namespace numascape
