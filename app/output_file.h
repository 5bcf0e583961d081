#pragma once

#include "core/io/file_stamp.h"

#include <QByteArray>
#include <QString>

namespace numascape::app {

class Invocation;

/// Where an option such as --save writes: a file, a pipe or a device, or standard output for "-".
class OutputFile {
public:
    /// Make it before the input is read. Throws UsageError.
    OutputFile(const Invocation& invocation, const char* option);

    bool wanted() const { return !path_.isEmpty(); }
    const QString& path() const { return path_; }
    /// If so, the command prints nothing else.
    bool isStandardOutput() const { return standardOutput_; }

    /// Each throws UsageError if writing would destroy something.
    void checkIsNoInput() const;
    void checkDiffersFrom(const OutputFile& other) const;
    /// A saved scenario may be replaced, unless something was added to it.
    void checkHoldsNoAdditions() const;

    /// Throws InputError, also for an input that has changed since.
    void write(const QByteArray& bytes) const;

private:
    std::string option_;
    QString path_;
    io::FileStamp stamp_;
    bool standardOutput_ = false;
    bool isInput_ = false;
};

} // namespace numascape::app
