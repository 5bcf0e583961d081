#pragma once

#include "core/io/assembly/assembly.h"

namespace numascape::io {

/// Gives each file of measurements to the machine that it is about: the one that the user chose, the one that the
/// file is named after, or the only one that it fits. A node whose hardware was replaced keeps those that still fit.
void assignLatencies(const Assembly& assembly, NodePlans& plans);

} // namespace numascape::io
