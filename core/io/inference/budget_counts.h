#pragma once

#include "core/io/assembly/assembly.h"

namespace numascape::io {

/// Fills `DisruptionBudget::counted` of each budget that the input brings, or whose real pods it brings.
void countBudgets(const Assembly& assembly, const Cluster& cluster, Catalog& catalog);

} // namespace numascape::io
