#pragma once

#include <QList>

class QAction;
class QWidget;

namespace numascape::ui {

/// Applies the language and the theme that were chosen last time. Call it before any widget is made.
void applyPreferences();

/// The menus for the theme and the language, then presentation mode and full screen. The window owns them.
QList<QAction*> makePreferenceActions(QWidget& window);

} // namespace numascape::ui
