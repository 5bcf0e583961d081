#pragma once

#include <cstdint>
#include <filesystem>

namespace numascape::platform {

/// Tells one version of a regular file from another. Anything else, an absent file too, has the empty stamp.
struct FileStamp {
    static FileStamp of(const std::filesystem::path& path);
    static FileStamp ofOpen(int descriptor);

    std::uint64_t device = 0;
    std::uint64_t inode = 0;
    std::int64_t size = 0;
    std::int64_t modifiedSecond = 0;
    std::int64_t modifiedNanosecond = 0;

    bool operator==(const FileStamp&) const = default;
    bool empty() const { return *this == FileStamp(); }
};

} // namespace numascape::platform
