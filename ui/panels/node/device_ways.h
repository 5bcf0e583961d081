#pragma once

#include "ui/panels/node/machine_layout.h"
#include "ui/panels/node/scene.h"

namespace numascape::ui::nodeview {

/// A line from a container's own CPUs to the PCIe root of some of its devices. It keeps to the gaps between the cores,
/// to the buses and, from one socket to the next, to their link.
struct Way {
    QPolygonF points;
    std::size_t root = 0; ///< In the layout's list.
    bool far = false;     ///< It leaves the NUMA nodes of the CPUs.
};

/// None for a container on shared CPUs, which may run anywhere, and none to a device whose NUMA node is unknown.
std::vector<Way> waysOf(Symbol pod, const MachineLayout& layout, const Scene& scene);

} // namespace numascape::ui::nodeview
