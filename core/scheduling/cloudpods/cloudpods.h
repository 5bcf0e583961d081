#pragma once

#include "core/scheduling/scheduler_kind.h"

/// The CPU and memory filters of Cloudpods' scheduler, and its default scores.
namespace numascape::scheduling::cloudpods {

SchedulerKind schedulerKind();

} // namespace numascape::scheduling::cloudpods
