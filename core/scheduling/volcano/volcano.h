#pragma once

#include "core/scheduling/scheduler_kind.h"

/// Volcano's resource fit and its numa-aware plugin.
namespace numascape::scheduling::volcano {

SchedulerKind schedulerKind();

} // namespace numascape::scheduling::volcano
