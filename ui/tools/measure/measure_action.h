#pragma once

class QAction;
class QWidget;

namespace numascape::ui {

class Importer;

/// Opens a dialog that measures this computer at once, and then shows the result, saves it, or has `importer` open it.
QAction* makeMeasureAction(QWidget& window, Importer& importer);

} // namespace numascape::ui
