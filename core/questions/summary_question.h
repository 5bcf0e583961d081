#pragma once

#include "core/questions/question.h"

namespace numascape {

/// Who asks for what? The window has its tree of workloads in place of a form.
Question summaryQuestion();

} // namespace numascape
