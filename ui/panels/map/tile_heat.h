#pragma once

#include "core/planning/load.h"
#include "ui/base/document/map_options.h"

#include <array>

namespace numascape::ui {

/// One patch of heat: how hot, and the figure on it.
struct Patch {
    using Mix = std::array<double, podClassCount>;

    std::optional<double> heat; ///< A patch without heat is left blank.
    Phrase figure;
    std::optional<double> pinned; ///< Of a NUMA node's requests: the part of `heat` that is pinned.
    std::optional<Mix> mix;       ///< If set, it is drawn as each class's share of the allocatable CPU instead.
};

/// What a colouring measures on a node, or summed over several; for Exclusive CPUs, those that are taken of all.
Load measureOf(const Node& node, const MapOptions& options);
Patch patchOf(const Load& load);

/// What is used in place of what is requested. It is blank, not 0, where too little of it is known.
Load usedLoadOf(const Node& node, const Catalog& catalog, const MapOptions& options);
/// A line for CPU and one for memory; none if nothing was measured.
std::vector<Phrase> describeUse(const Node& node, const Catalog& catalog, Symbol namespaceName);

/// These two serve every colouring but the score and use.
Patch patchOfNode(const Node& node, const MapOptions& options);
/// One for each NUMA node that has CPUs or memory; none if the hardware is unknown, or the resource has no place.
std::vector<Patch> patchesOfNumaNodes(const Node& node, const MapOptions& options);

/// The requests on the node and on each NUMA node, a line for each.
std::vector<Phrase> describeRequests(const Node& node, Symbol namespaceName);

} // namespace numascape::ui
