#pragma once

#include "ui/tools/lessons/facts.h"

namespace numascape::ui {

/// What a task asks for. Placing and moving pods is always allowed; every other way to get there must be named.
struct Goal {
    std::vector<Fact> facts;
    Symbol editablePod;
    bool maySetNodes = false;
    bool maySetScheduler = false;
    bool mayAddNodes = false;
};

struct Standing {
    bool solved = false;
    Phrase objection; ///< The rule that is broken, if any.
};

Standing standingOf(const Goal& goal, const Cluster& start, const ClusterPtr& now);

} // namespace numascape::ui
