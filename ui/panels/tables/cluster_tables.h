#pragma once

#include "core/model/census.h"
#include "core/planning/judge.h"
#include "ui/base/document/map_options.h"
#include "ui/panels/tables/table_model.h"

/// Each shows only the nodes that pass the options' filter, and counts only the pods of their namespace.
namespace numascape::ui {

/// Best first, then the nodes that a filter turns down.
TableSource verdictTable(const std::shared_ptr<const Judgement>& judgement, const MapOptions& options);
/// Requests, limits and their shares of what is allocatable, as `kubectl describe node` counts them.
TableSource nodeTable(const CensusPtr& census, const MapOptions& options);
/// The pending pods first, unless nodes are filtered.
TableSource podTable(const CensusPtr& census, const MapOptions& options);

} // namespace numascape::ui
