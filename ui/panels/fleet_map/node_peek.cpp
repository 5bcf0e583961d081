#include "ui/panels/fleet_map/node_peek.h"

#include "core/text/short_names.h"
#include "ui/base/paint/drawing.h"
#include "ui/base/widgets/zoomed.h"

#include <algorithm>

namespace numascape::ui {
namespace {

constexpr QMarginsF peekMargins(14, 36, 14, 12);

} // namespace

NodePeek::NodePeek(const Document& document, QWidget& window)
    : QWidget(&window), document_(document), picture_(document, NodePicture::Use::Screen) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void NodePeek::showBeside(const QRect& tile) {
    const double zoom = Appearance::instance().zoom();
    const QSize outer = parentWidget()->size();
    // It keeps clear of the pod, which hangs beside the pointer.
    const QRect clear = tile + (QMargins() + Appearance::instance().scaled(22));
    const int below = outer.height() - clear.bottom();
    const QSizeF most = QSizeF(outer.width(), std::max(below, clear.top())) / zoom;
    picture_.read(document_);
    size_ = picture_.arrange(QSizeF(600, 340).boundedTo(most).shrunkBy(peekMargins)).grownBy(peekMargins);
    resize((size_ * zoom).toSize());
    const int top = below >= height() || below >= clear.top() ? clear.bottom() : clear.top() - height();
    move(std::max(0, std::min(tile.center().x() - width() / 2, outer.width() - width())),
         std::max(0, std::min(top, outer.height() - height())));
    setAccessibleName(picture_.title());
    show();
    raise();
    update();
}

void NodePeek::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    ZoomedPainter painter(*this);
    const QRectF inner = QRectF({}, size_) - peekMargins;
    drawBox(painter, QRectF({}, size_), 9, theme.card, theme.accent, 1.5);
    const QRectF heading(inner.left(), 9, inner.width(), 20);
    const QString title =
        QString::fromStdString(text::shortNodeName(*document_.cluster(), picture_.scene().node->name()));
    drawName(painter, heading, title, TextRole::Title, theme.text);
    drawLabel(painter, heading.adjusted(widthOf(title, TextRole::Title) + 12, 0, 0, 0), picture_.subtitle(),
              TextRole::Small, theme.muted, Qt::AlignRight);
    painter.translate(inner.topLeft());
    picture_.paint(painter, theme, QRectF({}, inner.size()));
}

} // namespace numascape::ui
