#include "ui/base/paint/drawing.h"

#include "ui/base/paint/rounded_box.h"
#include "ui/base/paint/text_cache.h"
#include "ui/base/paint/wrapping.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QRegularExpression>

namespace numascape::ui {
namespace {

void drawFitted(QPainter& painter, const QRectF& box, const QString& text, TextRole role, const QColor& ink,
                Qt::Alignment alignment, Qt::TextElideMode elision) {
    const QString shown =
        widthOf(text, role) > box.width() + 0.5 ? textcache::elided(text, role, elision, box.width()) : text;
    const double spare = box.width() - widthOf(shown, role);
    const double indent = (alignment & Qt::AlignRight) ? spare : (alignment & Qt::AlignHCenter) ? spare / 2 : 0;
    const double baseline = std::round(box.center().y() + textcache::metricsOf(role).capHeight() / 2);
    painter.setPen(ink);
    textcache::draw(painter, {box.left() + indent, baseline}, shown, role);
}

} // namespace

double widthOf(const QString& text, TextRole role) {
    return textcache::advanceOf(text, role);
}

double heightOf(const QString& text, TextRole role, double width) {
    return text.isEmpty() ? 0 : static_cast<double>(wrappedLines(text, role, width).size()) * lineHeightOf(role);
}

void drawLabel(QPainter& painter, const QRectF& box, const QString& text, TextRole role, const QColor& ink,
               Qt::Alignment alignment) {
    drawFitted(painter, box, text, role, ink, alignment, Qt::ElideRight);
}

void drawName(QPainter& painter, const QRectF& box, const QString& name, TextRole role, const QColor& ink) {
    // Numbered hosts differ in their first label, so it is their domain that goes first.
    static const QRegularExpression numberedHost(
        QStringLiteral(R"(^([a-z][a-z-]*\d[a-z\d-]*)(\.[a-z][a-z\d-]*){2,}$)"));
    const QString host = widthOf(name, role) > box.width() ? numberedHost.match(name).captured(1) : QString();
    drawFitted(painter, box, host.isEmpty() ? name : host, role, ink, Qt::AlignLeft, Qt::ElideMiddle);
}

void drawParagraph(QPainter& painter, const QRectF& box, const QString& text, TextRole role, const QColor& ink,
                   Qt::Alignment alignment) {
    // A pixel of slack on the ragged side keeps a line that just fits from being elided.
    QRectF lineBox(box.left() - (alignment == Qt::AlignRight ? 1 : 0), box.top(), box.width() + 1, lineHeightOf(role));
    for (const QString& line : wrappedLines(text, role, box.width())) {
        drawLabel(painter, lineBox, line, role, ink, alignment);
        lineBox.translate(0, lineBox.height());
    }
}

void drawBox(QPainter& painter, const QRectF& box, double radius, const QColor& fill, const QColor& stroke,
             double strokeWidth, Qt::PenStyle strokeStyle) {
    if (radius <= 0 && !stroke.isValid())
        painter.fillRect(box, fill);
    else
        RoundedBox{box, radius, fill, stroke, strokeWidth, strokeStyle}.paintCached(painter);
}

void drawHatch(QPainter& painter, const QRectF& box, const QColor& ink, double spacing, double strokeWidth) {
    const QRectF inner = box.adjusted(strokeWidth / 3, strokeWidth / 3, -strokeWidth / 3, -strokeWidth / 3);
    if (!inner.isValid())
        return;
    QList<QLineF> lines;
    const int count = qRound((inner.width() + inner.height()) / spacing);
    for (int index = 0; index < count; ++index) {
        const double sum = (index + 0.5) * spacing;
        const double left = std::max(0.0, sum - inner.height());
        const double right = std::min(sum, inner.width());
        lines << QLineF(left, sum - left, right, sum - right).translated(inner.topLeft());
    }
    painter.setPen(QPen(ink, strokeWidth, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);
}

void drawMark(QPainter& painter, const QRectF& box, Mark mark, const QColor& ink) {
    // Strokes on a grid of 10 by 10; a stroke of no length is a dot.
    static const std::array<std::vector<QList<QPointF>>, 7> shapes{
        {{{{1, 5.5}, {3.8, 8.3}, {9, 2}}},
         {{{2, 2}, {8, 8}}, {{8, 2}, {2, 8}}},
         {{{5, 1}, {5, 6}}, {{5, 8.9}, {5, 9}}},
         {{{1.5, 1.5}, {5, 5.5}, {8.5, 1.5}}, {{5, 5.5}, {5, 9}}},
         {{{2.6, 2.8}, {3.6, 1.3}, {6.2, 1.1}, {7.4, 2.6}, {6.9, 4.2}, {5, 5.3}, {5, 6.2}}, {{5, 8.9}, {5, 9}}},
         {QList<QPointF>{{5, 5}, {5, 5.01}}},
         {{{3.6, 1.2}, {1, 1.2}, {1, 8.8}, {3.6, 8.8}}, {{4, 5}, {9, 5}}, {{6.6, 2.4}, {9.2, 5}, {6.6, 7.6}}}}};
    const double side = std::min(box.width(), box.height());
    const QTransform toBox =
        QTransform::fromTranslate(box.center().x(), box.center().y()).scale(side / 10, side / 10).translate(-5, -5);
    painter.setPen(QPen(ink, side * (mark == Mark::Dot ? 0.7 : 0.17), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    for (const QList<QPointF>& stroke : shapes[static_cast<std::size_t>(mark)])
        painter.drawPolyline(toBox.map(QPolygonF(stroke)));
}

void drawChevron(QPainter& painter, QPointF centre, double degrees, const QColor& ink) {
    painter.setPen(QPen(ink, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QTransform::fromTranslate(centre.x(), centre.y())
                             .rotate(degrees)
                             .map(QPolygonF({{-1.7, -3.5}, {1.8, 0}, {-1.7, 3.5}})));
}

QString lettersOf(PodClass podClass) {
    static constexpr std::array<const char*, podClassCount> letters{"G", "B", "BE", "D", "S", "R", "Sy"};
    return QLatin1String(letters[static_cast<std::size_t>(podClass)]);
}

void drawBadge(QPainter& painter, const QRectF& box, PodClass podClass, const Theme& theme) {
    const QColor fill = theme.colourOf(podClass);
    drawBox(painter, box, box.height() / 4, fill);
    drawLabel(painter, box, lettersOf(podClass), box.height() < 20 ? TextRole::Tiny : TextRole::SmallStrong,
              inkOn(fill), Qt::AlignHCenter);
}

} // namespace numascape::ui
