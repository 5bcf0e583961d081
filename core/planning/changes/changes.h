#pragma once

#include "core/planning/scenario.h"

#include <functional>

/// The moments of a scenario as a list of changes. An `index` is a position in `Scenario::moments`.
namespace numascape {

struct Proposal;

/// Applies the moments from `first` on afresh, each to the state before it. One that cannot apply is kept, with its
/// obstacle. A step about several nodes passes over those that are gone, while any is left.
void replay(Scenario& scenario, std::size_t first);

/// These three replay what follows the change. The cursor stays with its moment.
Scenario withChangeSwitched(Scenario scenario, std::size_t index, bool enabled);
/// `edited` was performed on `scenario.at(index)`.
Scenario withChangeEdited(Scenario scenario, std::size_t index, Moment edited);
Scenario withoutChange(Scenario scenario, std::size_t index);
/// For what is learnt about the real cluster, and so holds for every state. All changes are replayed.
Scenario withBaselineCatalog(Scenario scenario, const std::function<void(Catalog&)>& change);
/// Has this node label name the pools from the baseline on; an empty one goes back to the inferred pools.
Scenario withPoolLabel(Scenario scenario, Symbol key);

/// Records the proposal at the cursor, as one change or as the several that it names. Throws InputError.
void recordProposal(Scenario& scenario, const Proposal& proposal);

/// What a change did to the pods. DaemonSet and static pods that came or went with their nodes do not count.
struct Effect {
    std::int64_t running = 0; ///< How many more run; it may be negative, as may the next.
    std::int64_t pending = 0;
    std::int64_t moved = 0;   ///< They run on another node now.
    std::int64_t stopped = 0; ///< They ran, and are pending now.
};

Effect effectBetween(const Cluster& before, const Cluster& after);
/// The effect in a line, such as "159 more run, 21 pending", or why there is none. `describe` gives the title.
Line describeEffect(const Cluster& before, const Moment& moment);

} // namespace numascape
