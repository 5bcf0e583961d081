#pragma once

#include "core/io/objects/object.h"

namespace numascape::io {

/// The fields that are read from an object of that kind. The parsers skip all others.
const Shape& shapeOfKind(std::string_view kind);

/// Turns one file's values, whether from JSON or YAML, into objects. It may serve several threads at once.
class Decoder {
public:
    Decoder(Symbol file, QString folder, SpecPool& specs) : file_(file), folder_(std::move(folder)), specs_(specs) {}

    /// Appends what the value holds; a mistake is appended too, rather than thrown.
    void decode(const Value& value, std::vector<Object>& objects) const;
    Object fault(InputError error) const;

private:
    Symbol file_;
    QString folder_;
    SpecPool& specs_;
};

} // namespace numascape::io
