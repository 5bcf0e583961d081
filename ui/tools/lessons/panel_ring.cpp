#include "ui/tools/lessons/panel_ring.h"

#include "ui/base/paint/drawing.h"
#include "ui/base/theme/appearance.h"

#include <QEvent>
#include <QPainter>
#include <QSplitter>

namespace numascape::ui {

PanelRing::PanelRing(QWidget& mainWindow) : QWidget(&mainWindow) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void PanelRing::surround(std::optional<LitPanel> panel) {
    hide();
    parent()->removeEventFilter(this);
    if (!panel)
        return;
    constexpr std::array<std::pair<const char*, int>, 5> places{
        {{"columns", 0}, {"centre", 0}, {"centre", 1}, {"reasons", 0}, {"reasons", 1}}};
    const auto [splitter, index] = places[static_cast<std::size_t>(*panel)];
    setParent(window()->findChild<QSplitter*>(QLatin1String(splitter))->widget(index));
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
