#pragma once

#include "core/io/file_objects.h"

namespace numascape::io {

struct SourceObjects {
    std::vector<std::vector<Object>> files; ///< The objects and the mistakes of each, in the order of their paths.
    bool isPlainFile = false;               ///< Neither a folder nor packed.
};

/// Reads a file, or every file in a folder or an archive.
SourceObjects readSource(const Source& source, SpecPool& specs, const ReadProgress& progress);

} // namespace numascape::io
