#pragma once

#include "ui/base/widgets/actions.h"

namespace numascape::ui {

class Importer;
class Notice;
class Saver;

/// The ways to open, import and save. The window owns the actions and the menus.
struct FileActions {
    FileActions(QWidget& window, Importer& importer, Saver& saver);

    QAction* open;
    QAction* openFolder;
    QMenu* recentFiles;
    QMenu* examples;
    QAction* readLive;
    QAction* addFiles;
    QAction* paste;
    QAction* save;
    QAction* saveAs;
};

/// If a crash left unsaved work behind, `notice` offers to recover it.
void offerRecovery(Notice& notice, Importer& importer);

} // namespace numascape::ui
