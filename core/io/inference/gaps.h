#pragma once

#include "core/io/inference/ownership.h"

namespace numascape::io {

/// Brings `Catalog::gaps` up to date: it closes what the input supplies, and opens what the input shows to be missing.
/// Only objects that an API server stored show an absence; a scenario written by hand states everything.
void findGaps(const Assembly& assembly, const Ownership& ownership, const Cluster& cluster, Catalog& catalog);

} // namespace numascape::io
