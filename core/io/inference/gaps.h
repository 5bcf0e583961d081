#pragma once

#include "core/io/assembly/assembly.h"

namespace numascape::io {

/// Adds these names to the catalog's gap of that kind, which is made if need be.
void widenGap(Catalog& catalog, InputGap::Kind kind, std::span<const Symbol> names);

/// Brings `Catalog::gaps` up to date: it closes what the input supplies, and opens what the input shows to be missing.
/// Only objects that an API server stored show an absence; a scenario written by hand states everything.
void findGaps(const Assembly& assembly, const Cluster& cluster, Catalog& catalog);

} // namespace numascape::io
