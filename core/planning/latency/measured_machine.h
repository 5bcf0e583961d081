#pragma once

#include "core/model/machine.h"

/// Which measurements belong to which hardware.
namespace numascape {

/// Whether they name only CPUs and NUMA nodes that the machine has.
bool liesWithin(const Latencies& latencies, const Topology& topology);
/// Whether a tool could have printed them there: they also leave out nothing that it would have measured.
bool couldComeFrom(const Latencies& latencies, const Topology& topology);
/// Each part that `newer` has takes the place of the older one.
Latencies merged(Latencies older, const Latencies& newer);
MachinePtr withLatencies(const Machine& machine, Latencies latencies);

/// Measurements change no verdict, so a node that gains them keeps its agent and what its pods hold.
bool sameButForLatencies(const Topology& left, const Topology& right);
/// Whether they are one machine, or one is the other with new measurements. Either may be null.
bool atMostRemeasured(const MachinePtr& before, const MachinePtr& after);

} // namespace numascape
