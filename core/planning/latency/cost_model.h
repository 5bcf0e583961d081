#pragma once

#include "core/planning/latency/latency_summary.h"

/// The simple model that the first lesson plays with, and the measurements under it. docs/latency.md states both.
/// A `waiting` is the share of its time that a program waits for nearby memory, from 0 to 1.
namespace numascape::cost {

/// Nanoseconds for a read on two idle Skylake Xeons, from FD.io CSIT's calibration with Intel's mlc.
inline constexpr double nearRead = 81.4;
inline constexpr double farRead = 131.1;

/// How much longer a read took on that machine while others used `load` of its memory's bandwidth, from 0 to 1.
/// The model takes a busy link to queue reads in the same way.
double queueing(double load);
/// How long a job takes that needs 1 with nearby memory. Only its waiting grows with the time of a read.
double timeWithReadsOf(double nanoseconds, double waiting);
/// How long two equal jobs take on one core, if each needs 1 alone. One computes while the other waits.
double timeOnOneCore(double waiting);
/// Median nanoseconds on two EPYC 7R13, from the results of nviennot/core-to-core-latency.
double handover(Nearness nearness);

} // namespace numascape::cost
