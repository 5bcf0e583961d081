#pragma once

#include "core/model/cluster.h"

#include <QString>

#include <ctime>

namespace numascape::bench {

/// In milliseconds.
struct Cost {
    double cpu = 0;
    double wall = 0;
};

enum class Cpu { Process = CLOCK_PROCESS_CPUTIME_ID, Thread = CLOCK_THREAD_CPUTIME_ID };

Cost costOf(const std::function<void()>& work, Cpu counted = Cpu::Process);

/// Each prints a line of JSON for run.py. The first gives the median, the 95th percentile and the worst.
void print(const QString& name, std::vector<Cost> samples);
void print(const QString& name, double number);

/// Throws InputError for a file with any fault.
ClusterPtr clusterIn(const QString& path);
/// Throws where a benchmark has not done the work that it claims to time.
void expect(bool done, const char* what);

} // namespace numascape::bench
