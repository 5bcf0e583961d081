#pragma once

#include "core/io/hardware/hardware.h"
#include "core/model/input_error.h"
#include "core/text/words.h"

#include <QFile>
#include <QStringList>

namespace numascape::test {

/// NUMASCAPE_ROUNDS asks for a longer search.
inline int fuzzRounds() {
    return std::max(1000, qEnvironmentVariableIntValue("NUMASCAPE_ROUNDS"));
}

inline QString textOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// "0,2 | 1,3"
inline QString joinedSets(const std::vector<CpuSet>& sets) {
    QStringList parts;
    for (const CpuSet& set : sets)
        parts += QString::fromStdString(set.str());
    return parts.join(" | ");
}

inline QString joinedNumaCpus(const Topology& topology) {
    QStringList parts;
    for (const NumaNode& node : topology.numaNodes)
        parts += QString::number(node.id) + ':' + QString::fromStdString(node.cpus.str());
    return parts.join(" | ");
}

inline io::Hardware hardwareFrom(const QString& text) {
    return io::readHardware(text.toStdString());
}

/// "line: cause", or "" if the text is read.
inline QString refusalOf(const QString& text) {
    try {
        hardwareFrom(text);
        return {};
    } catch (const InputError& error) {
        return QString::number(error.line) + ": " + text::say(error.cause);
    }
}

} // namespace numascape::test
