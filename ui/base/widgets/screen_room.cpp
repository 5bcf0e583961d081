#include "ui/base/widgets/screen_room.h"

#include "ui/base/theme/appearance.h"

#include <QScreen>
#include <QWidget>

namespace numascape::ui {

QSize roomOnScreen(const QWidget& widget) {
    // A frame's size is known only once the window is shown. This holds the title bars of the usual desktops.
    constexpr QSize frame(16, 56);
    return widget.screen()->availableSize() - frame;
}

void resizeOnScreen(QWidget& dialog, QSize wanted) {
    dialog.resize((wanted * Appearance::instance().zoom()).boundedTo(roomOnScreen(dialog)));
}

} // namespace numascape::ui
