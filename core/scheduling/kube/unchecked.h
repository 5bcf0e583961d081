#pragma once

#include "core/scheduling/plugin.h"

namespace numascape::scheduling::kube {

/// A PostFilter: names preemption in `Ranking::unchecked` where evicting pods might make room.
void notePreemption(const Pod& pod, Snapshot& snapshot, Ranking& ranking);

} // namespace numascape::scheduling::kube
