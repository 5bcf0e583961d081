#pragma once

#include "core/io/file_bytes.h"

namespace numascape::io {

/// The content of a source as UTF-8 without a byte order mark.
class FileText {
public:
    /// Throws InputError.
    explicit FileText(const Source& source);

    std::string_view view() const { return text_; }
    /// As that of FileBytes.
    void checkUnchanged() const { bytes_.checkUnchanged(); }

private:
    FileBytes bytes_;
    QByteArray owned_;
    std::string_view text_;
};

} // namespace numascape::io
