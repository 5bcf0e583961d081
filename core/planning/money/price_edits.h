#pragma once

#include "core/planning/scenario.h"

#include <optional>
#include <string>

namespace numascape {

/// The scenario's prices, with this monthly one for a pool's nodes of one type; nothing removes it. It becomes the
/// type's price, unless the pool has its own or other pools have that type too. `pool` may be empty.
Prices withPrice(const Scenario& scenario, const std::string& pool, const std::string& type,
                 std::optional<double> price);

/// Each of `added` takes the place of the price with its name. Throws InputError if currencies would be mixed.
Prices withPrices(Prices known, const Prices& added);

} // namespace numascape
