#include "core/io/bundles/archive.h"

#include "core/model/input_error.h"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <new>

namespace numascape::io {

bool isArchive(std::string_view bytes) {
    constexpr std::size_t tarMark = 257;
    // The NUL that ends the first member's name tells a tar from a text with "ustar" in that place.
    return bytes.starts_with("\x1f\x8b") || bytes.starts_with("PK\x03\x04") ||
           (bytes.size() > tarMark && bytes.substr(tarMark).starts_with("ustar") &&
            bytes.substr(0, tarMark).find('\0') != std::string_view::npos);
}

Archive::Archive(std::string_view bytes) : reader_(archive_read_new(), archive_read_free) {
    if (!reader_)
        throw std::bad_alloc();
    archive_read_support_filter_gzip(reader_.get());
    archive_read_support_format_tar(reader_.get());
    archive_read_support_format_zip(reader_.get());
    archive_read_support_format_raw(reader_.get());
    archive_read_support_format_empty(reader_.get());
    if (archive_read_open_memory(reader_.get(), bytes.data(), bytes.size()) != ARCHIVE_OK)
        fail();
}

std::optional<Archive::Member> Archive::next() {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(reader_.get(), &entry);
    if (status == ARCHIVE_EOF)
        return std::nullopt;
    // A warning is about such things as a name that the locale cannot spell.
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
        fail();
    return Member{QString::fromLocal8Bit(archive_entry_pathname(entry)), archive_entry_filetype(entry) == AE_IFREG,
                  archive_entry_filetype(entry) == AE_IFDIR};
}

bool Archive::isBareFile() const {
    return archive_format(reader_.get()) == ARCHIVE_FORMAT_RAW;
}

void Archive::unpack(const std::function<void(QByteArrayView)>& take) {
    std::array<char, 1 << 14> block{};
    for (la_ssize_t size = 0; (size = archive_read_data(reader_.get(), block.data(), block.size())) != 0;) {
        if (size < 0)
            fail();
        take({block.data(), size});
    }
}

std::int64_t Archive::position() const {
    return archive_filter_bytes(reader_.get(), -1);
}

void Archive::fail() const {
    const char* cause = archive_error_string(reader_.get());
    throw InputError(phrase("io", "the archive cannot be unpacked (%1); it may have been cut off")
                         .with(QString::fromLocal8Bit(cause ? cause : "?").simplified().toStdString()));
}

} // namespace numascape::io
