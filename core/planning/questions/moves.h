#pragma once

#include "core/model/progress.h"
#include "core/planning/caveats.h"
#include "core/planning/questions/report.h"

#include <set>

/// What should we move?
namespace numascape {

struct MovesQuery {
    Pod pod;     ///< A running one is first taken off; one that the cluster lacks is added.
    Symbol node; ///< Empty: any.
    int mostMoves = 8;
    bool whole = false; ///< The pod must also be in one piece.
};

struct MovesAnswer {
    struct Move {
        Pod pod;
        Symbol from;
        Symbol to;
        bool waits = false; ///< It is stopped first, and starts again only after the wanted pod.
    };

    ClusterPtr cluster;
    MovesQuery query;
    Symbol node;              ///< Where the pod then runs; empty if no way was found.
    std::vector<Move> moves;  ///< In order.
    std::vector<Step> steps;  ///< The moves and the placement, as they were replayed.
    bool exhaustive = true;   ///< Every smaller set of one node's pods was tried.
    Phrase obstacle;          ///< Why no move can help, where that is known.
    std::set<Symbol> budgets; ///< The disruption budgets that ruled some move out.
    Caveats caveats;
};

MovesAnswer ask(const ClusterPtr& cluster, const MovesQuery& query, Progress& progress);
Report reportOf(const MovesAnswer& answer);

} // namespace numascape
