#include "core/io/latency/latency_figures.h"

#include "core/model/input_error.h"
#include "core/model/latencies.h"
#include "core/model/number.h"

namespace numascape::io {

double checkedLatency(double nanoseconds, int line) {
    constexpr double shortest = 0.05;
    constexpr int longest = 100'000;
    if (nanoseconds < shortest || nanoseconds > longest)
        throw InputError(
            phrase("latency", "%1 is no latency from %2 to %3 nanoseconds").with(nanoseconds, shortest, longest), line);
    return nanoseconds;
}

double latencyIn(QString word, int line) {
    const std::string written = word.left(24).toStdString();
    const std::optional<double> figure = parseNumber<double>(word.replace(u',', u'.').toStdString());
    if (!figure)
        throw InputError(phrase("latency", "\"%1\" is not a number of nanoseconds").with(written), line);
    return checkedLatency(*figure, line);
}

void checkHandoverCpus(qsizetype count, int line) {
    if (count < 2 || count > Latencies::Handovers::cpuLimit)
        throw InputError(
            phrase("latency", "a core-to-core table must have from 2 to %1 CPUs").with(Latencies::Handovers::cpuLimit),
            line);
}

} // namespace numascape::io
