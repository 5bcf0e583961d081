#pragma once

#include "core/planning/scenario.h"

#include <QByteArray>
#include <QString>

namespace numascape::io {

/// One self-contained YAML file, which `load` turns back into the same states, moments and cursor.
/// Throws InputError for a scenario that has grown past what `load` takes.
QByteArray toYaml(const Scenario& scenario);

/// What to do with a named pipe that nothing reads yet. A window cannot wait.
enum class UnreadPipe { Fail, Wait };

/// Replaces a regular file whole or not at all, and keeps its permissions and the symbolic links to it. A pipe or a
/// device is written to instead. Throws InputError, with the system's reason.
void writeFile(const QString& path, const QByteArray& bytes, UnreadPipe unread = UnreadPipe::Fail);

} // namespace numascape::io
