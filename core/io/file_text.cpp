#include "core/io/file_text.h"

#include "core/io/limits.h"
#include "core/io/syntax/pieces.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace numascape::io {
namespace {

void checkFileSize(std::int64_t bytes) {
    if (bytes > limit::fileBytes)
        throw InputError(phrase("io", "the file is larger than the limit of %1").with(Bytes{limit::fileBytes}));
}

std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace

FileText::FileText(const Source& source) {
    if (source.bytes)
        text_ = viewOf(owned_ = *source.bytes);
    else
        readFrom(source.name);

    const QByteArrayView bytes(text_);
    const auto marked = QStringConverter::encodingForData(bytes);
    if (marked == QStringConverter::Utf8)
        text_.remove_prefix(3);
    else if (marked)
        text_ = viewOf(owned_ = QString(QStringDecoder(*marked)(bytes)).toUtf8());
    if (text_.substr(0, 4096).find('\0') != std::string_view::npos)
        throw notText(0);
}

void FileText::readFrom(const QString& name) {
    const auto unreadable = [&] {
        return InputError(phrase("io", "the file cannot be read: %1").with(file_.errorString().toStdString()));
    };
    if (name != u"-")
        file_.setFileName(name);
    if (!(name == u"-" ? file_.open(stdin, QIODevice::ReadOnly) : file_.open(QIODevice::ReadOnly)))
        throw unreadable();
    checkFileSize(file_.size());
    if (const uchar* mapped =
            QFileInfo(file_).isNativePath() && file_.size() > 0 ? file_.map(0, file_.size()) : nullptr) {
        text_ = {reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(file_.size())};
        return;
    }
    // A pipe has no size, and a device may never end.
    for (QByteArray chunk; !(chunk = file_.read(mebibyte)).isEmpty() && !owned_.append(chunk).startsWith('\0');)
        checkFileSize(owned_.size());
    if (file_.error() == QFile::ReadError)
        throw unreadable();
    text_ = viewOf(owned_);
}

} // namespace numascape::io
