#pragma once

#include <QSize>

class QWidget;

namespace numascape::ui {

/// The largest size of a window that leaves room for its frame on the widget's screen.
QSize roomOnScreen(const QWidget& widget);
/// Gives a dialog that size, which grows with the type, or as much of it as the screen has.
void resizeOnScreen(QWidget& dialog, QSize wanted);

} // namespace numascape::ui
