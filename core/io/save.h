#pragma once

#include "core/planning/scenario.h"

#include <QByteArray>
#include <QString>

namespace numascape::io {

/// One self-contained YAML file, which `load` turns back into the same states, moments and cursor.
QByteArray toYaml(const Scenario& scenario);

/// Replaces the file whole or not at all. Throws InputError, with the system's reason.
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace numascape::io
