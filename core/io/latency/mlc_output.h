#pragma once

#include "core/model/latencies.h"

#include <string_view>

/// What Intel's Memory Latency Checker prints, alone or with `--latency_matrix`.
namespace numascape::io {

/// It looks at the start alone.
bool looksLikeMlcOutput(std::string_view text);
/// The table of idle latencies; the last, if the text has several. Throws InputError.
Latencies::Memory readMlcOutput(std::string_view text);

} // namespace numascape::io
