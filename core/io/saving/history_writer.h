#pragma once

#include "core/io/saving/object_writer.h"
#include "core/planning/scenario.h"

namespace numascape::io {

/// Appends every moment in order, each with its steps and with the differences that undo it or, after the cursor, redo
/// it.
void appendHistory(std::string& out, const Scenario& scenario, MachineRegister& machines);
void appendKnowledge(std::string& out, const Knowledge& knowledge, MachineRegister& machines);

} // namespace numascape::io
