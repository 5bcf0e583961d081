#include "core/io/file_text.h"

#include "core/io/syntax/pieces.h"
#include "core/model/input_error.h"

#include <QStringDecoder>

#include <utility>

namespace numascape::io {
namespace {

void refuseOtherPackings(std::string_view bytes) {
    // bzip2 has its level before its mark.
    if (bytes.size() > 4 && bytes.starts_with("BZh"))
        bytes.remove_prefix(4);
    for (const auto& [mark, program] :
         {std::pair{"\3757zXZ", "xz"}, std::pair{"\x28\xb5\x2f\xfd", "zstd"}, std::pair{"1AY&SY", "bzip2"}})
        if (bytes.starts_with(mark))
            throw InputError(phrase("io", "this file is packed with %1, and only gzip, tar and zip are read; unpack it "
                                          "with `%1 -d`")
                                 .with(std::string(program)));
}

} // namespace

FileText::FileText(const Source& source) : bytes_(source), text_(bytes_.view()) {
    refuseOtherPackings(text_);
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
