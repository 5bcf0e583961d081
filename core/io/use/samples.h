#pragma once

#include "core/io/objects/use_object.h"

/// From many samples to a few figures.
namespace numascape::io {

struct UseSample {
    std::int64_t time = 0; ///< In seconds since 1970.
    double amount = 0;     ///< In millicores or bytes.
};

/// The step of a curve over that many seconds: no less than `least`, and giving at most about 200 points. Each step is
/// a multiple of all shorter ones.
std::int64_t curveStepFor(std::int64_t seconds, std::int64_t least);

/// Fills in the figures and, unless `step` is 0, the stretches. The samples are in order of time, and there is one.
void sumUp(UseReading& reading, std::span<const UseSample> samples, std::int64_t step);

/// Adds more samples of the same thing. The mean stays exact; each other figure is the higher of the two.
void mergeFigures(UseFigures& figures, const UseFigures& more);

} // namespace numascape::io
