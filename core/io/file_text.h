#pragma once

#include "core/io/load.h"

#include <QFile>

namespace numascape::io {

/// The content of a source as UTF-8 without a byte order mark. A plain file is mapped rather than copied.
class FileText {
public:
    /// Throws InputError.
    explicit FileText(const Source& source);

    std::string_view view() const { return text_; }

private:
    void readFrom(const QString& name);

    QFile file_;
    QByteArray owned_;
    std::string_view text_;
};

} // namespace numascape::io
