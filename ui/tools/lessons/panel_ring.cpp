#include "ui/tools/lessons/panel_ring.h"

#include "ui/base/paint/drawing.h"
#include "ui/base/theme/appearance.h"

#include <QEvent>
#include <QPainter>

namespace numascape::ui {

PanelRing::PanelRing(QWidget& mainWindow) : QWidget(&mainWindow) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void PanelRing::surround(QWidget* panel) {
    hide();
    parent()->removeEventFilter(this);
    if (!panel)
        return;
    setParent(panel);
    parent()->installEventFilter(this);
    setGeometry(parentWidget()->rect());
    show();
}

bool PanelRing::eventFilter(QObject* /*panel*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

void PanelRing::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(painter, rect(), 8, {}, currentTheme().accent, 3);
}

} // namespace numascape::ui
