#pragma once

#include <QString>

/// Where the settings and the files for recovery are kept.
namespace numascape::ui {

/// An empty name leaves them in the system's usual places. Call it before the first QSettings is made.
void placeUserFiles(const QString& folder);
QString userDataFolder();

} // namespace numascape::ui
