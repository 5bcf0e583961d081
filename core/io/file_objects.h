#pragma once

#include "core/io/load.h"
#include "core/io/objects/object.h"

namespace numascape::io {

/// Called on any thread with the fraction of the file that has been read. It may throw Cancelled.
using ReadProgress = std::function<void(double)>;

/// Returns the source's objects and its mistakes, in their order. A large source is read on several threads.
std::vector<Object> readObjects(const Source& source, SpecPool& specs, const ReadProgress& progress);

} // namespace numascape::io
