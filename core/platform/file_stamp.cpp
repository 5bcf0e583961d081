#include "core/platform/file_stamp.h"

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <sys/stat.h>
#endif

namespace numascape::platform {

#ifdef _WIN32

namespace {

FileStamp stampFrom(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION facts;
    if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &facts) ||
        (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
        return {};
    const auto joined = [](DWORD high, DWORD low) { return std::int64_t{high} << 32 | low; };
    constexpr std::int64_t ticksInSecond = 10'000'000;
    const std::int64_t ticks = joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime);
    return {facts.dwVolumeSerialNumber, static_cast<std::uint64_t>(joined(facts.nFileIndexHigh, facts.nFileIndexLow)),
            joined(facts.nFileSizeHigh, facts.nFileSizeLow), ticks / ticksInSecond, ticks % ticksInSecond * 100};
}

} // namespace

FileStamp FileStamp::of(const std::filesystem::path& path) {
    const HANDLE file = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                    OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return {};
    const FileStamp stamp = stampFrom(file);
    CloseHandle(file);
    return stamp;
}

FileStamp FileStamp::ofOpen(int descriptor) {
    return descriptor < 0 ? FileStamp() : stampFrom(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)));
}

#else

namespace {

FileStamp stampFrom(const struct stat& status) {
    if (!S_ISREG(status.st_mode))
        return {};
#ifdef __APPLE__
    const timespec modified = status.st_mtimespec;
#else
    const timespec modified = status.st_mtim;
#endif
    return {static_cast<std::uint64_t>(status.st_dev), status.st_ino, status.st_size, modified.tv_sec,
            modified.tv_nsec};
}

} // namespace

FileStamp FileStamp::of(const std::filesystem::path& path) {
    struct stat status = {};
    return ::stat(path.c_str(), &status) == 0 ? stampFrom(status) : FileStamp();
}

FileStamp FileStamp::ofOpen(int descriptor) {
    struct stat status = {};
    return ::fstat(descriptor, &status) == 0 ? stampFrom(status) : FileStamp();
}

#endif

} // namespace numascape::platform
