#pragma once

#include "core/scheduling/scheduler_kind.h"

namespace numascape::scheduling::kube {

SchedulerKind schedulerKind();

} // namespace numascape::scheduling::kube
