#pragma once

#include <QStringList>

class QWidget;

namespace numascape::test {

/// What does not fit in a window, a line each: a widget that is smaller than it needs to be or cut by its parent, a
/// tool bar that has run over, or the window itself if the screen has no room for it.
QStringList misfitsIn(const QWidget& window);

} // namespace numascape::test
