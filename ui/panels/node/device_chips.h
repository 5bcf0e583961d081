#pragma once

#include "ui/panels/node/machine_layout.h"

namespace numascape::ui::nodeview {

/// The devices, then the NICs, of each NUMA node: named and sized, but not yet placed.
std::map<std::optional<int>, std::vector<MachineLayout::Chip>> deviceChips(const Topology& topology,
                                                                           const Density& density);

} // namespace numascape::ui::nodeview
