#include "ui/base/paint/rounded_box.h"

#include <QCache>
#include <QPaintEngine>

#include <array>
#include <cmath>

namespace numascape::ui {
namespace {

/// Above this area, blending every pixel costs more than tracing the edge.
constexpr double largestStamp = 700 * 450;
constexpr qsizetype stampBytes = 48 << 20;

/// All that decides a box's pixels. Lengths are in 64ths of a pixel, as Qt's rasteriser has them.
struct StampKey {
    std::array<qint64, 9> numbers;

    explicit StampKey(const RoundedBox& shape)
        : numbers{fine(shape.box.left()),   fine(shape.box.top()), fine(shape.box.right()),
                  fine(shape.box.bottom()), fine(shape.radius),    fine(shape.strokeWidth),
                  shape.strokeStyle,        code(shape.fill),      code(shape.stroke)} {}
    static qint64 fine(double pixels) { return qRound64(pixels * 64); }
    static qint64 code(const QColor& colour) { return colour.isValid() ? qint64{colour.rgba()} : -1; }
    bool operator==(const StampKey&) const = default;
};

std::size_t qHash(const StampKey& key, std::size_t seed) {
    return qHashBits(key.numbers.data(), sizeof key.numbers, seed);
}

/// `shape` is in pixels, and starts within the first one.
QImage stampOf(const RoundedBox& shape) {
    static QCache<StampKey, QImage> stamps(stampBytes);
    const StampKey key(shape);
    if (const QImage* known = stamps.object(key))
        return *known;
    QImage image(qCeil(shape.box.right()), qCeil(shape.box.bottom()), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    shape.paint(painter);
    painter.end();
    stamps.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

} // namespace

void RoundedBox::paint(QPainter& painter) const {
    const double inset = stroke.isValid() ? strokeWidth / 2 : 0;
    painter.setPen(stroke.isValid() ? QPen(stroke, strokeWidth, strokeStyle, Qt::FlatCap) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush(Qt::NoBrush));
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void RoundedBox::paintCached(QPainter& painter) const {
    const QTransform toPixels = painter.deviceTransform();
    const double scale = toPixels.m11();
    const bool smoothPixels =
        painter.paintEngine()->type() == QPaintEngine::Raster && painter.testRenderHint(QPainter::Antialiasing);
    // Dashes would drift along the edge if they were laid out at another scale.
    const bool keepsShape =
        !toPixels.isRotating() && scale > 0 && scale == toPixels.m22() && (scale == 1 || strokeStyle == Qt::SolidLine);
    if (!smoothPixels || !keepsShape || std::min(box.width(), box.height()) < 2 * strokeWidth ||
        box.width() * box.height() > largestStamp)
        return paint(painter);

    const QRectF pixels = toPixels.mapRect(box);
    const QPointF corner(std::floor(pixels.left()), std::floor(pixels.top()));
    const QImage image =
        stampOf({pixels.translated(-corner), radius * scale, fill, stroke, strokeWidth * scale, strokeStyle});
    if (!toPixels.isScaling())
        return painter.drawImage(corner - QPointF(toPixels.dx(), toPixels.dy()), image);
    const QTransform world = painter.worldTransform();
    painter.setWorldTransform(toPixels.inverted(), true);
    painter.drawImage(corner, image);
    painter.setWorldTransform(world);
}

} // namespace numascape::ui
