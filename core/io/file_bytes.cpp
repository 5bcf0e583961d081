#include "core/io/file_bytes.h"

#include "core/io/limits.h"

#include <cstdio>

namespace numascape::io {
namespace {

void checkFileSize(std::int64_t bytes) {
    if (bytes > limit::fileBytes)
        throw InputError(phrase("io", "the file is larger than the limit of %1").with(Bytes{limit::fileBytes}));
}

InputError changedWhileRead() {
    return InputError(phrase("io", "the file changed while it was being read; try again once it is complete"));
}

} // namespace

FileBytes::FileBytes(const Source& source) {
    if (source.bytes)
        owned_ = *source.bytes;
    else
        readFrom(source.name);
    bytes_ = mapping_ ? mapping_->view() : viewOf(owned_);
}

void FileBytes::checkUnchanged() const {
    if (!mapping_)
        return;
    if (mapping_->lostPages())
        throw changedWhileRead();
    checkStamp();
}

void FileBytes::checkStamp() const {
    if (FileStamp::ofOpen(file_.handle()) != stamp_)
        throw changedWhileRead();
}

void FileBytes::readFrom(const QString& name) {
    const auto unreadable = [&] {
        return InputError(phrase("io", "the file cannot be read: %1").with(file_.errorString().toStdString()));
    };
    if (name != u"-")
        file_.setFileName(name);
    if (!(name == u"-" ? file_.open(stdin, QIODevice::ReadOnly) : file_.open(QIODevice::ReadOnly)))
        throw unreadable();
    stamp_ = FileStamp::ofOpen(file_.handle());
    checkFileSize(stamp_.size);
    if (stamp_.size >= mappedFrom && file_.pos() == 0) {
        if (!mapping_.emplace(file_.handle(), static_cast<std::size_t>(stamp_.size)).view().empty())
            return;
        mapping_.reset();
    }
    owned_.reserve(stamp_.size);
    // A pipe has no size, and a device may never end.
    for (QByteArray chunk; !(chunk = file_.read(mebibyte)).isEmpty() && !owned_.append(chunk).startsWith('\0');)
        checkFileSize(owned_.size());
    if (file_.error() == QFile::ReadError)
        throw unreadable();
    checkStamp();
}

} // namespace numascape::io
