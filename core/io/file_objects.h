#pragma once

#include "core/io/load.h"
#include "core/io/objects/object.h"

#include <functional>
#include <optional>

namespace numascape::io {

/// Called on any thread with the fraction of the file that has been read. It may throw Cancelled.
using ReadProgress = std::function<void(double)>;

struct FileInMemory {
    QString path;
    QString folder; ///< Where a Machine's `file` is looked for.
    std::string machineName;
    std::string_view bytes;
    bool inBundle = false;
};

/// Returns the file's objects and its mistakes, in their order. A large file is read on several threads.
/// A file in which nothing is understood is a mistake, except in a bundle, where it gives nothing.
std::optional<std::vector<Object>> readObjects(const FileInMemory& file, SpecPool& specs, const ReadProgress& progress);

/// The last part of a path, for a summary.
std::string shortName(const QString& path);

} // namespace numascape::io
