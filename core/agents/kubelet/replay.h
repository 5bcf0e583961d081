#pragma once

#include "core/model/node.h"

namespace numascape::kubelet {

/// Adds running pods to a node, in their order, and works out what they hold. They were all admitted once, perhaps
/// beside pods that have gone, so if the order refuses one, it searches for NUMA nodes on which all fit. A pod for
/// which it finds none stays, as `Unknown`.
///
/// `reported` is what an exporter saw on a node that holds nothing yet. What it calls available stays free, the pods
/// share the rest, and whatever they leave of that is taken by pods that the input lacks.
///
/// Under another agent this is `adoptPods`. Returns how many of the pods may hold something.
std::int64_t replayPods(Node& node, std::span<const Pod> pods, std::span<const Zone> reported = {});

} // namespace numascape::kubelet
