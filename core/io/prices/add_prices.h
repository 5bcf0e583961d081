#pragma once

#include "core/io/assembly/inventory.h"

namespace numascape::io {

/// Adds the inventory's prices to the loaded scenario, whose cluster has been assembled. Later ones win.
void addPrices(const Inventory& inventory, Loaded& loaded);

} // namespace numascape::io
