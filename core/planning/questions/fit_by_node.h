#pragma once

#include "core/planning/questions/fit.h"

/// The quick way to count copies of one pod: where no copy cares about those on other nodes, the order does not matter,
/// so each node is filled by itself, and the scheduler is asked only where the count might end.
namespace numascape {

/// Whether some profile may give pods a spread constraint that can turn nodes down.
bool spreadsByDefault(const Catalog& catalog);
bool nodesFillAlone(const PodSpec& spec, const Catalog& catalog);
/// Fills in `nodes` and `placements`, for a query of one pod.
void fillNodeByNode(FitAnswer& answer, Progress& progress);

} // namespace numascape
