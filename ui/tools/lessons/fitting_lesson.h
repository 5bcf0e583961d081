#pragma once

#include "core/planning/judge.h"

namespace numascape::ui {

/// The id of the built-in lesson that explains this verdict; null if none does.
const char* fittingLesson(const Preview& preview);

} // namespace numascape::ui
