#include "ui/commands/files/user_files.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace numascape::ui {
namespace {

QString chosenUserFolder;

} // namespace

void placeUserFiles(const QString& folder) {
    if (folder.isEmpty())
        return;
    chosenUserFolder = QDir(folder).absolutePath();
    // The native formats of macOS and Windows cannot be moved.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, chosenUserFolder);
}

QString userDataFolder() {
    return chosenUserFolder.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)
                                      : chosenUserFolder;
}

} // namespace numascape::ui
