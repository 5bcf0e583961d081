#pragma once

#include "core/io/load.h"
#include "core/io/objects/object.h"

namespace numascape::io {

/// Told the share of a file that has been read, on any thread. It may throw Cancelled.
using ReadProgress = std::function<void(double)>;

/// All that one source holds, in order, with its mistakes among the objects. A large one is read on every core.
std::vector<Object> readObjects(const Source& source, SpecPool& specs, const ReadProgress& progress);

} // namespace numascape::io
