#pragma once

#include "core/model/cluster.h"
#include "core/scheduling/ranking.h"

#include <optional>

namespace numascape {

/// What a pending pod's resource claims cost it, over the whole cluster.
struct ClaimTrouble {
    enum class Kind {
        Obstacle, ///< They stop the scheduler for every node.
        Shortage, ///< No node has both its devices and room for it.
        Far,      ///< It would run, but where the scheduler may send it, its CPUs are far from its devices.
    };

    Kind kind = Kind::Shortage;
    Phrase brief;                  ///< In a few words.
    Phrase cause;                  ///< In a sentence or two.
    std::optional<NodeIndex> node; ///< The one that shows it best.
};

/// Nothing if the pod's claims play no part. `ranking` is the pod's in this cluster.
std::optional<ClaimTrouble> claimTroubleOf(const Pod& pod, const Cluster& cluster, const Ranking& ranking);

/// Whether the ranking's obstacle is a fault of the pod's claims that a real scheduler would meet too.
bool hasClaimObstacle(const Ranking& ranking);

} // namespace numascape
