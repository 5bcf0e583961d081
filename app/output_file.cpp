#include "app/output_file.h"

#include "app/invocation.h"
#include "app/output.h"
#include "core/io/hardware/hardware.h"
#include "core/io/save.h"
#include "core/io/saving/saved_text.h"
#include "core/platform/console.h"

#include <QFileInfo>

#include <algorithm>
#include <filesystem>

namespace numascape::app {

namespace {

bool holdsHardware(const QString& path) {
    constexpr qint64 start = 65'536;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    // An SVG from an earlier run is XML, as hwloc's files are, but it may be overwritten.
    const QByteArray head = file.read(start);
    return !head.contains("<svg") && io::looksLikeHardware(head.toStdString());
}

/// Whether `input` is the regular file at `path`, or a folder that holds it.
bool isReadThrough(const QString& input, const QString& path) {
    return (input == u'-' ? io::FileStamp::ofOpen(platform::standardInput) : io::stampOf(input)) == io::stampOf(path) ||
           (QFileInfo(input).isDir() &&
            QFileInfo(path).canonicalFilePath().startsWith(QFileInfo(input).canonicalFilePath() + u'/'));
}

} // namespace

OutputFile::OutputFile(const Invocation& invocation, const char* option) : option_(option) {
    if (!invocation.has(option))
        return;
    path_ = QString::fromStdString(invocation.text(option));
    if (path_.isEmpty())
        throw UsageError{phrase("command", "--%1 needs the name of a file").with(option_)};
    if (path_ == u'-') {
        if (invocation.has("output"))
            throw UsageError{
                phrase("command", "--%1 - takes the place of the answer, so it cannot go with --output").with(option_)};
        standardOutput_ = true;
        return;
    }
    stamp_ = io::stampOf(path_);
    if (stamp_.empty())
        return;
    standardOutput_ = stamp_ == io::FileStamp::ofOpen(platform::standardOutput);
    isInput_ = std::ranges::any_of(invocation.files(), [&](const QString& file) { return isReadThrough(file, path_); });
}

void OutputFile::checkIsNoInput() const {
    // A hardware file counts as an input even if it is not on the command line, since a Machine may refer to it.
    if (isInput_ || (!standardOutput_ && holdsHardware(path_)))
        throw UsageError{phrase("command", "--%1 would overwrite the input %2; choose another file")
                             .with(option_, path_.toStdString())};
}

void OutputFile::checkDiffersFrom(const OutputFile& other) const {
    const auto resolved = [](const QString& path) {
        std::error_code unreachable;
        return std::filesystem::weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(), unreachable);
    };
    if (wanted() && other.wanted() && resolved(path_) == resolved(other.path_))
        throw UsageError{phrase("command", "--%1 and --%2 name the same file").with(option_, other.option_)};
}

void OutputFile::checkHoldsNoAdditions() const {
    if (wanted() && !standardOutput_ && io::holdsAdditions(path_))
        throw UsageError{phrase("command", "--%1 would destroy what was added to the saved scenario %2, such as a "
                                           "lesson, manifests or comments; choose another file")
                             .with(option_, path_.toStdString())};
}

void OutputFile::write(const QByteArray& bytes) const {
    if (standardOutput_)
        return printBytes({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    if (const io::FileStamp now = io::stampOf(path_); isInput_ && !now.empty() && now != stamp_) {
        InputError error(phrase("command", "the file has changed since it was read, so it was not overwritten"));
        error.file = path_.toStdString();
        throw InputError(error);
    }
    io::writeFile(path_, bytes, io::UnreadPipe::Wait);
}

} // namespace numascape::app
