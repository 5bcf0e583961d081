#include "core/io/file_stamp.h"

#include <QFile>

#include <sys/stat.h>

namespace numascape::io {
namespace {

FileStamp stampFrom(const struct stat& status) {
    if (!S_ISREG(status.st_mode))
        return {};
    return {status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

} // namespace

FileStamp FileStamp::of(const QString& path) {
    struct stat status = {};
    return ::stat(QFile::encodeName(path).constData(), &status) == 0 ? stampFrom(status) : FileStamp();
}

FileStamp FileStamp::ofOpen(int descriptor) {
    struct stat status = {};
    return ::fstat(descriptor, &status) == 0 ? stampFrom(status) : FileStamp();
}

} // namespace numascape::io
