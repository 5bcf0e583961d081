#pragma once

#include "core/io/load.h"

#include <QFile>

namespace numascape::test {

inline io::Loaded loadBytes(const QByteArray& bytes, const ClusterPtr& base = nullptr) {
    Progress progress;
    return io::load(std::array{io::Source{QStringLiteral("text"), bytes}}, progress, base);
}

inline QByteArray bytesOfData(const QString& path) {
    QFile file(QStringLiteral("tests/data/") + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace numascape::test
