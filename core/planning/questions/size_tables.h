#pragma once

#include "core/planning/questions/size.h"

/// The parts of the report of `size`.
namespace numascape {

/// A sum of money in the answer's currency; empty if it is unknown.
Phrase moneyCell(const SizeAnswer& answer, std::optional<double> amount);
/// Whether the option changes some pool's type.
bool changesTypes(const SizeAnswer& answer, const SizeAnswer::Option& option);

/// The pools of the best option first. The others come only if they have something to say, but for `options`.
std::vector<ReportTable> sizeTables(const SizeAnswer& answer);
std::vector<Chart> sizeCharts(const SizeAnswer& answer);
NodeHeat removalHeat(const SizeAnswer& answer);

} // namespace numascape
