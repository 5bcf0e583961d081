#pragma once

#include "core/planning/scenario.h"
#include "ui/base/charts/line_chart.h"

namespace numascape::ui {

/// The sizes of a node's named pools over the steps so far, and then in `next`, if that is not null: the node as it
/// would be after the selected pod came. Null for a node without such pools, or where there is only one state.
std::shared_ptr<LineChart> chartOfPools(const Scenario& scenario, Symbol node, const NodePtr& next);

} // namespace numascape::ui
