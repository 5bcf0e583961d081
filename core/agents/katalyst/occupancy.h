#pragma once

#include "core/agents/katalyst/ledger.h"
#include "core/model/occupancy.h"

namespace numascape::katalyst {

Occupancy occupancyOf(const Ledger& ledger);

} // namespace numascape::katalyst
