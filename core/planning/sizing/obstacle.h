#pragma once

#include "core/planning/engine.h"

#include <functional>

namespace numascape::sizing {

/// What keeps a pod off some nodes.
struct Obstacle {
    Phrase brief;            ///< Two or three words, such as "not enough CPU".
    bool isShortage = false; ///< Of some resource, as against a rule.
    bool isClosed = false;   ///< The pod's selectors and tolerations allow none of the nodes.
};

/// For a pod that `schedule` could not place: the commonest cause on the nodes that `counts`.
Obstacle obstacleOf(Engine& engine, const Pod& pod, const Placement& placement,
                    const std::function<bool(NodeIndex)>& counts);

} // namespace numascape::sizing
