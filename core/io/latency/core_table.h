#pragma once

#include "core/model/latencies.h"

#include <string_view>

/// The nanoseconds between each two CPUs, as the tool core-to-core-latency gives them: the triangle that it prints,
/// or the one that it writes with `--csv`.
namespace numascape::io {

/// It looks at the start alone.
bool looksLikeCoreTable(std::string_view text);
/// Throws InputError.
Latencies::Handovers readCoreTable(std::string_view text);

} // namespace numascape::io
