#pragma once

#include "core/io/assembly/assembly.h"
#include "core/io/saving/object_writer.h"

/// A moment's steps in a saved file: a Step object each, followed by the pods, nodes or other objects that it holds.
namespace numascape::io {

void appendSteps(std::string& out, std::span<const Step> steps, std::size_t moment, MachineRegister& machines);
/// `objects` starts with a Step, unless it is empty. Throws InputError.
std::vector<Step> readSavedSteps(const Assembly& assembly, std::span<const Object> objects);

/// The Machine object of that name; null for no name. Throws InputError if there is none.
MachinePtr savedMachine(const Inventory& inventory, Symbol id);

} // namespace numascape::io
