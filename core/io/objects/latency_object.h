#pragma once

#include "core/model/latencies.h"
#include "core/model/value.h"

#include <optional>
#include <set>

namespace numascape::io {

/// A tool's measurements, given as a file of their own. They say nothing of the machine that they are about.
struct LatencyFile {
    std::string name; ///< The host in the prompt before them, or else the file's.
    Latencies latencies;
    std::optional<std::set<Symbol>> nodes; ///< Those that the user chose for it.
    bool operator==(const LatencyFile&) const = default;
};

/// The field `latencies` of a topology. Throws InputError.
Latencies readLatencies(const Value& source);
Value latenciesValue(const Latencies& latencies);

} // namespace numascape::io
