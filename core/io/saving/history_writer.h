#pragma once

#include "core/io/saving/object_writer.h"
#include "core/planning/scenario.h"

namespace numascape::io {

/// Appends every moment in order, each with the difference that leads across it away from the cursor.
void appendHistory(std::string& out, const Scenario& scenario, MachineRegister& machines);

} // namespace numascape::io
