#pragma once

#include "core/model/node.h"

namespace numascape::kubelet {

/// Whether a checkpoint or an exporter has said what is held there, which no replay could work out again.
bool holdsFacts(const Node& node);

/// Gives `fresh`, which has just started with better knowledge of the same real node, the pods of `former` and those
/// facts. Managers that only `fresh` has are replayed. Returns false, and changes nothing, if the facts do not fit it.
bool carryOver(const Node& former, Node& fresh);

} // namespace numascape::kubelet
