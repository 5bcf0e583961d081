#pragma once

#include "core/io/parts/text_formats.h"

/// An answer of Prometheus' query API, or of `promtool query -o json`.
namespace numascape::io {

bool isPrometheusAnswer(const Part& part);
void readPrometheusAnswers(const FormatReading& in);

/// For an answer to a query of our own: a history of that resource with samples so many seconds apart.
/// Throws InputError.
UseReadings readPrometheusHistory(std::string_view json, Symbol resourceName, std::int64_t sampleStep);

} // namespace numascape::io
