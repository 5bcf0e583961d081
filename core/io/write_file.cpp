#include "core/io/save.h"
#include "core/model/input_error.h"

#include <QFile>
#include <QSaveFile>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

#include <cerrno>
#include <csignal>
#include <tuple>

namespace numascape::io {
namespace {

[[noreturn]] void rejectWrite(const QString& path, Phrase why) {
    InputError error(phrase("io", "the file cannot be written: %1").with(std::move(why)));
    error.file = path.toStdString();
    throw InputError(error);
}

#ifdef Q_OS_UNIX
void writeToStream(const QString& path, const QByteArray& bytes, bool isPipe, UnreadPipe unread) {
    const int descriptor = ::open(QFile::encodeName(path).constData(),
                                  O_WRONLY | O_CLOEXEC | O_NOCTTY | (unread == UnreadPipe::Fail ? O_NONBLOCK : 0));
    if (descriptor < 0)
        rejectWrite(path, isPipe && errno == ENXIO ? phrase("io", "it is a pipe that no program reads")
                                                   : Phrase(qt_error_string().toStdString()));
    ::fcntl(descriptor, F_SETFL, 0);
    // A reader that leaves early must cost this write alone, and not the program with its unsaved work.
    std::signal(SIGPIPE, SIG_IGN);
    QFile stream;
    if (!stream.open(descriptor, QIODevice::WriteOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle) ||
        stream.write(bytes) != bytes.size())
        rejectWrite(path, stream.errorString().toStdString());
}
#endif

} // namespace

void writeFile(const QString& path, const QByteArray& bytes, [[maybe_unused]] UnreadPipe unread) {
#ifdef Q_OS_UNIX
    struct stat old = {};
    const bool exists = ::stat(QFile::encodeName(path).constData(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return writeToStream(path, bytes, S_ISFIFO(old.st_mode), unread);
#endif

    // QSaveFile follows links and keeps permissions. Unbuffered, so that a full disk never shows only in a late flush.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        rejectWrite(path, file.errorString().toStdString());
#ifdef Q_OS_UNIX
    // Only root may give a file away, but anyone may keep a group that they are in.
    if (exists && ::fchown(file.handle(), old.st_uid, old.st_gid) != 0)
        std::ignore = ::fchown(file.handle(), static_cast<uid_t>(-1), old.st_gid);
#endif
    if (file.write(bytes) != bytes.size() || !file.commit())
        rejectWrite(path, file.errorString().toStdString());
}

} // namespace numascape::io
