#include "core/io/file_text.h"

#include "core/io/syntax/pieces.h"

#include <QStringDecoder>

namespace numascape::io {
namespace {

std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace

FileText::FileText(const Source& source) : bytes_(source), text_(bytes_.view()) {
    const QByteArrayView bytes(text_);
    const auto marked = QStringConverter::encodingForData(bytes);
    if (marked == QStringConverter::Utf8)
        text_.remove_prefix(3);
    else if (marked)
        text_ = viewOf(owned_ = QString(QStringDecoder(*marked)(bytes)).toUtf8());
    if (text_.substr(0, 4096).find('\0') != std::string_view::npos)
        throw notText(0);
}

} // namespace numascape::io
