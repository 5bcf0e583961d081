#pragma once

#include "core/io/hardware/hardware.h"
#include "core/model/progress.h"

#include <string>
#include <vector>

namespace numascape::io {

inline constexpr int usualMeasuringSeconds = 10;

/// This computer, with the latencies of its caches, of its NUMA nodes and between its CPUs. It uses only the CPUs and
/// the memory that the process may use, and leaves the calling thread unbound. Throws InputError or Cancelled.
Hardware measureThisComputer(double seconds, Progress& progress);
/// What is being measured once `fraction` of the time has passed.
Phrase measuringPhase(double fraction);
/// The host's name without its domain, under which the result is saved.
std::string thisComputersName();

/// At most `most` of the allowed CPUs, in ascending order: whole cores, two at a time from each L3 cache and each
/// socket in turn, so that every kind of neighbour is among them.
std::vector<int> cpusToCompare(const Topology& topology, const CpuSet& allowed, int most);

} // namespace numascape::io
