#pragma once

#include "core/io/assembly/inventory.h"

namespace numascape::io {

/// Makes the Nodes and Pods that the inventory has only as descriptions, and says what is unknown about them.
/// An object wins over its description, and a pod's description over its row in a node's table.
void addDescribed(Inventory& inventory, const Cluster& base, SpecPool& specs, Loaded& loaded);

} // namespace numascape::io
