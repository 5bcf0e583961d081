#pragma once

#include "core/scheduling/plugin.h"

namespace numascape::scheduling::kube {

/// Fills `Ranking::unchecked` with what the real scheduler would also weigh.
void noteUnchecked(const Pod& pod, ClusterView& view, Ranking& ranking);

} // namespace numascape::scheduling::kube
