#pragma once

#include "core/planning/scenario.h"

#include <map>

namespace numascape::ui::nodeview {

/// Tells apart the pods and the pools of one node. Each is given a look when it arrives, and keeps it while it stays.
/// A pod's look comes from its name, so it goes with the pod unless a neighbour has that colour already.
class Looks {
public:
    static constexpr int hues = 8;
    static constexpr int cornerPatterns = 15;

    Looks() = default;
    /// After all that happened on the node up to the cursor.
    Looks(const Scenario& scenario, Symbol nodeName);

    /// Takes the node's next state.
    void follow(const Node& node, const Occupancy& occupancy);

    /// Its hue and its corners, as the remainders by the counts above. Nothing for a pod that goes by its class:
    /// one that holds no CPUs or devices on a node that pins others.
    std::optional<int> ofPod(Symbol key) const;
    /// Counts from 0 among the pools of one class.
    int ofPool(PodClass podClass, const std::string& name) const { return pools_.at({podClass, name}); }

private:
    void followPods(const Node& node, const Occupancy& occupancy);
    void followPools(const Occupancy& occupancy);
    int freeLookFor(Symbol key) const;

    std::map<Symbol, int> pods_;
    std::map<std::pair<PodClass, std::string>, int> pools_;
};

} // namespace numascape::ui::nodeview
