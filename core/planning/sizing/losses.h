#pragma once

#include "core/planning/sizing/fleet_draft.h"

/// Verifying promises, by playing each loss exactly as the question `drain` does.
namespace numascape::sizing {

/// A zone, or some nodes.
struct Loss {
    Symbol zone;
    std::vector<Symbol> nodes;

    Phrase title() const;
};

/// Each zone in which the pools have a node, and each of their nodes. Where several nodes may be lost: every set of
/// that many of one pool, or, if there are too many sets, runs of the fullest nodes in each site.
std::vector<Loss> promisedLosses(const Cluster& state, std::span<const PoolTask> tasks, const Promises& promises);

/// Gives the stranded pods, and leaves the engine in the state after the loss. With `only`, a zone loses
/// just the nodes of that supply.
std::vector<Pod> playLoss(Engine& engine, const Loss& loss, Findings& findings, Progress& progress,
                          const NodeSupply* only = nullptr);

/// How many different pods these losses strand.
std::size_t podsStrandedBy(std::span<const UnmetPromise> losses);

/// Adds empty nodes to the draft until it keeps the promises, and notes those that no node helps to keep. With
/// `onePass`, it stops after one round of the losses. Gives whether the last round added nothing, and so is the proof.
bool keepPromises(FleetDraft& draft, const Layout& layout, const Promises& promises, Progress& progress,
                  bool onePass = false);

} // namespace numascape::sizing
