#pragma once

#include "core/model/node.h"

namespace numascape {

/// What moved and what did not when the annotations of a pod changed, while it ran on both `before` and `after`.
Section explainUpdate(Symbol pod, const Node& before, const Node& after);

} // namespace numascape
