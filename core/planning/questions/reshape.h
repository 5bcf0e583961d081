#pragma once

#include "core/model/topology.h"

/// The same machine with other firmware settings. Both throw InputError where it cannot be set up so.
namespace numascape {

/// Only the first thread of each core is left, under its old number.
TopologyPtr withoutSmt(Topology topology);
/// AMD's NPS or Intel's SNC: each socket's cores, memory and devices are dealt evenly to that many NUMA nodes.
TopologyPtr withNumaPerSocket(const Topology& topology, int parts);

} // namespace numascape
