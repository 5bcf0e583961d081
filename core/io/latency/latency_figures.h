#pragma once

#include <QString>

/// What all readers of latencies check. Each function throws InputError.
namespace numascape::io {

double checkedLatency(double nanoseconds, int line);
/// A figure with a decimal point or a decimal comma.
double latencyIn(QString word, int line);
void checkHandoverCpus(qsizetype count, int line);

} // namespace numascape::io
