#pragma once

#include "core/model/topology.h"
#include "core/model/value.h"
#include "core/text/terminal.h"

namespace numascape::app {

/// The medians of a machine's measurements, and the doubts about them.
Value latencySummaryValue(const Topology& topology);
/// The same for people, with the table between NUMA nodes.
void writeLatencies(text::Page& page, const Topology& topology);
/// A character for each pair of CPUs, darker where they are further apart.
void writeHeatMap(text::Page& page, const Latencies::Handovers& handovers);

} // namespace numascape::app
