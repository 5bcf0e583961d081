#pragma once

#include "core/planning/engine.h"
#include "core/planning/step.h"

namespace numascape {

class ApiServer;

/// Moves the pods of one step that places them at once, and keeps its result.
class Placer {
public:
    explicit Placer(Engine& engine) : engine_(engine) {}

    /// Notes which pending pods no node takes now. Call it before anything that may make room; `finish` tries them
    /// again. A pod that could run already waits for some other reason, and is left alone.
    void noteStuckPods();
    /// Call it if the server has stored the pending pods anew since then.
    void followStuckPods(ApiServer& server);
    /// Takes a pod off its node or out of the queue.
    void take(const Cluster::Located& found);
    void destroy(const Cluster::Located& found);
    /// For a pod that has gone with its node.
    void noteDeleted(Symbol podKey) { result_.deleted.push_back(podKey); }
    /// The pod is nowhere now, and `finish` is to schedule it.
    void add(Pod pod) { waiting_.push_back(std::move(pod)); }
    /// The pod has lost its node. It is scheduled only if something would make it again.
    void displace(const Resident& resident);
    /// Starts a DaemonSet's pod or a static one, which is nowhere now. If it is refused, it waits for that node.
    void startOn(const Pod& pod, NodeIndex node);
    /// Schedules the pods in the queue's order, and leaves pending those that no node takes.
    ChangeResult finish(std::int64_t before, std::int64_t after);

private:
    bool schedule(const Pod& pod);
    void leavePending(const Pod& pod);

    Engine& engine_;
    std::vector<Pod> waiting_;
    std::vector<Pod> stuck_;
    PodSpecPtr lastFailed_; ///< Until a pod is placed, its replicas would fail too.
    ChangeResult result_;
};

/// The node that a pending DaemonSet's pod waits for; empty for any other pod.
Symbol awaitedNode(const Pod& pod);

} // namespace numascape
