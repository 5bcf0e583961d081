#pragma once

#include "core/io/file_stamp.h"
#include "core/io/load.h"
#include "core/platform/mapping.h"

#include <QFile>

#include <optional>

namespace numascape::io {

/// The content of a source, as it is. A large file is mapped, since copying it would take half as long as parsing it.
class FileBytes {
public:
    static constexpr std::int64_t mappedFrom = std::int64_t{16} << 20;

    /// Throws InputError.
    explicit FileBytes(const Source& source);

    std::string_view view() const { return bytes_; }
    /// Throws InputError if a mapped file was cut or rewritten, so that `view` may not have shown one version of it.
    /// Call it once the bytes have been used.
    void checkUnchanged() const;

private:
    void readFrom(const QString& name);
    void checkStamp() const;

    QFile file_;
    FileStamp stamp_;
    std::optional<platform::Mapping> mapping_;
    QByteArray owned_;
    std::string_view bytes_;
};

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace numascape::io
