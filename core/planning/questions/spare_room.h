#pragma once

#include "core/model/progress.h"
#include "core/planning/engine.h"

#include <unordered_map>

namespace numascape {

/// Proves that displaced pods find a node without placing them, which on a large cluster is a hundred times quicker.
/// Each of m pods spoils at most the node that it lands on, so a pod that m other nodes take cannot be stranded.
/// That says nothing of where the scheduler sends a pod first, so there is no proof for one that an agent might refuse.
class SpareRoom {
public:
    /// Surveys the running pods, for losses of up to `most` pods and nodes together.
    SpareRoom(const Cluster& cluster, std::int64_t most, Progress& progress);

    /// Those of the pods for which the survey is no proof. Nothing if no proof will do, since they hinder each other.
    std::optional<std::vector<Pod>> doubtful(std::span<const Pod> leaving, std::int64_t nodesLost) const;
    const Caveats& caveats() const { return caveats_; }

private:
    std::unordered_map<const PodSpec*, std::int64_t> room_; ///< It lacks the pods that might be refused.
    Caveats caveats_;
    bool usable_;
};

/// Whether that many open nodes take the pod, as things are.
bool hasRoomFor(Engine& engine, const Pod& pod, std::int64_t nodes);

} // namespace numascape
