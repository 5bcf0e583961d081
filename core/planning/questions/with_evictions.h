#pragma once

#include "core/model/progress.h"
#include "core/planning/questions/report.h"

/// The second answer of a question: the one that lets pods evict others, as a real scheduler does.
namespace numascape {

class Engine;

struct WithEvictions {
    struct Eviction {
        Victim victim;
        Symbol from;
        Symbol by;             ///< The key of the pod that takes its room.
        bool replaced = false; ///< A controller makes it again,
        Symbol to;             ///< and it runs there; empty if no node takes it.
    };

    std::vector<std::pair<Pod, Symbol>> placed; ///< The pods in question, with their nodes.
    std::vector<Pod> stranded;                  ///< The rest of them.
    std::vector<Eviction> evictions;
    std::int64_t inVain = 0; ///< Pods for which the scheduler would first evict on a node that refuses them.
    std::vector<Step> steps; ///< They do the same, once the pods in question are pending.

    /// The victims that run no more.
    std::int64_t lost() const;
};

/// Places the pods, which are nowhere and in the queue's order, and the replacements of their victims. Nothing if
/// the scheduler would evict nobody.
std::optional<WithEvictions> placeWithEvictions(Engine& engine, std::span<const Pod> pods, Progress& progress);
/// Adds a table of the victims, and remarks on what becomes of them.
void addEvictions(Report& report, const WithEvictions& answer);

} // namespace numascape
