#pragma once

#include "core/planning/step.h"

namespace numascape::io {

/// An instance type or a preset, for a pool to take. For any other name it has no machine.
step::NodeType nodeTypeNamed(Symbol name);

} // namespace numascape::io
