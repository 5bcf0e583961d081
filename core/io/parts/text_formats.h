#pragma once

#include "core/io/objects/decoder.h"
#include "core/io/parts/parts.h"

#include <span>

namespace numascape::io {

/// All the parts of one text that are in one format.
struct FormatReading {
    std::span<const Part> parts;
    const Decoder& decoder;
    Symbol file;
    const std::string& machineName; ///< For hardware, which has no name of its own.
    std::vector<Object>& objects;
};

/// A kind of text other than Kubernetes objects in YAML or JSON.
struct TextFormat {
    /// It looks at the start alone, since a part may be a dump of gigabytes.
    bool (*recognises)(const Part&);
    /// Appends to `objects`. It may throw InputError.
    void (*read)(const FormatReading&);
    /// The numbers of the part's lines that its program would not print, in order. May be null.
    std::vector<int> (*strayLines)(const Part&) = nullptr;
};

/// The first format that recognises the part; null if none does.
const TextFormat* findTextFormat(const Part& part);
/// What else was pasted into the part with no prompt between: a part for each run of `strayLines`.
std::vector<Part> strayParts(const Part& part, const TextFormat& format);

} // namespace numascape::io
