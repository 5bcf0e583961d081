#pragma once

#include "core/platform/file_stamp.h"

#include <QFileInfo>

namespace numascape::io {

using platform::FileStamp;

inline FileStamp stampOf(const QString& path) {
    return FileStamp::of(QFileInfo(path).filesystemFilePath());
}

} // namespace numascape::io
