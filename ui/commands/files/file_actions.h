#pragma once

#include "ui/base/widgets/actions.h"

namespace numascape::ui {

class Importer;
class Notice;
class Saver;
class Task;
struct Example;

/// The ways to open, import and save. The window owns the actions and the menus.
struct FileActions {
    /// `ask` opens the planner on the question of an example that has one.
    FileActions(QWidget& window, Importer& importer, Saver& saver, const std::function<void(const Example&)>& ask);

    QAction* open;
    QAction* openFolder;
    QMenu* recentFiles;
    QMenu* examples;
    QAction* readLive;
    QAction* refreshFromFiles = nullptr;
    QAction* refreshLive = nullptr;
    QAction* refresh = nullptr; ///< One of those two: from the live cluster that it was read from, if there is one.
    QAction* addFiles;
    QAction* paste;
    QAction* readPrometheus;
    QAction* save;
    QAction* saveAs;

private:
    void makeRefreshActions(QWidget& window, Importer& importer, Task& listing);
};

/// If a crash left unsaved work behind, `notice` offers to recover it.
void offerRecovery(Notice& notice, Importer& importer);

} // namespace numascape::ui
