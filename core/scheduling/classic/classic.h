#pragma once

#include "core/scheduling/scheduler_kind.h"

namespace numascape::scheduling::classic {

/// Today's filters with the two resource priorities of Kubernetes 1.4.
SchedulerKind schedulerKind();

} // namespace numascape::scheduling::classic
