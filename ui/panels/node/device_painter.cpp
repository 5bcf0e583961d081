#include "ui/panels/node/device_painter.h"

#include "ui/base/paint/drawing.h"
#include "ui/panels/node/device_ways.h"
#include "ui/panels/node/swatch.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <set>

namespace numascape::ui::nodeview {
namespace {

constexpr double rootRadius = 4;

QColor inkOfWay(bool far, const Theme& theme) {
    return far ? theme.bad : theme.text;
}

struct CardPainter {
    QPainter& painter;
    const Theme& theme;
    const Density& density;
    const Scene& scene;
    Symbol litPod;

    /// Returns the colour for text on it.
    QColor drawHeld(const QRectF& box, Symbol pod) const {
        const Holder* holder = scene.holderOfPod(pod);
        if (!holder)
            return drawStandingClaim(painter, box, theme);
        if (pod == scene.ghost)
            return drawGhost(painter, box, theme);
        if (scene.isVictim(pod))
            return drawVictim(painter, box, *holder, theme);
        return drawSwatch(painter, box, holder, theme);
    }

    /// Without the corners, which a narrow box has no room for.
    void drawSliver(const QRectF& box, Symbol pod) const {
        const Holder* holder = scene.holderOfPod(pod);
        if (holder && pod != scene.ghost && !scene.isVictim(pod))
            drawBox(painter, box, 1.5, colourOf(*holder, theme));
        else
            drawHeld(box, pod);
    }

    void ringIfChosen(const QRectF& box, Symbol pod) const {
        if (!pod.empty() && pod != scene.ghost && (pod == scene.selected || pod == litPod))
            drawRing(painter, box, theme);
    }

    void drawTrack(const MachineLayout::Chip& chip) const {
        drawBox(painter, chip.track, 1.5, theme.tint(theme.outline, 0.45));
        std::set<double> cuts;
        for (const NodeDevice& part : scene.devices)
            if (part.parent == chip.device && part.start.value_or(0) > 0)
                cuts.insert(std::round(chip.track.left() + *part.start * chip.track.width()));
        if (static_cast<double>(cuts.size()) * 4 < chip.track.width())
            for (const double x : cuts)
                painter.fillRect(QRectF(x - 1, chip.track.top(), 1, chip.track.height()), theme.inset);
        const std::vector<DevicePiece> pieces = scene.piecesOf(chip.device);
        for (const DevicePiece& piece : pieces)
            drawSliver(boxOfPiece(piece, chip.track), piece.pod);
        for (const DevicePiece& piece : pieces)
            ringIfChosen(boxOfPiece(piece, chip.track), piece.pod);
    }

    void drawCard(const MachineLayout::Chip& chip) const {
        std::vector<Symbol> pods = scene.holdersOfDevice(chip.device, litPod);
        if (chip.track.isNull() && pods.empty())
            for (const DevicePiece& piece : scene.piecesOf(chip.device))
                pods.push_back(piece.pod);
        const Symbol first = pods.empty() ? Symbol() : pods.front();

        // Further pods that share the device each get a stripe at its end.
        constexpr double stripe = 7;
        QRectF own = chip.box;
        for (std::size_t index = 1; index < pods.size() && own.width() > chip.box.width() * 0.6 + stripe; ++index) {
            own.setRight(own.right() - stripe);
            drawSliver(QRectF(own.right() + 1, own.top(), stripe - 1, own.height()), pods[index]);
        }
        QColor ink = theme.text;
        if (pods.empty())
            drawBox(painter, own, radiusOf(own), theme.card, theme.outline);
        else
            ink = drawHeld(own, first);
        const bool withTrack = !chip.track.isNull() && pods.empty();
        if (withTrack)
            drawTrack(chip);
        QRectF words = own.adjusted(2, 0, -2, 0);
        if (withTrack)
            words.setHeight(density.chipHeight);
        // The hatching of a ghost or a victim would run through the name.
        if (!first.empty() && (first == scene.ghost || scene.isVictim(first)) && !chip.label.isEmpty()) {
            const QSizeF plate(std::min(widthOf(chip.label, density.chipLabel) + 4, words.width()),
                               std::min(fontOf(density.chipLabel).pixelSize() + 2.0, words.height() - 4));
            drawBox(painter, QRectF(words.center() - QPointF(plate.width(), plate.height()) / 2, plate), 2, theme.card);
        }
        drawLabel(painter, words, chip.label, density.chipLabel, ink, Qt::AlignHCenter);
        if (scene.wouldGetDevice(chip.device))
            drawClaim(painter, chip.box, theme);
        ringIfChosen(chip.box, first);
        if (!scene.devices[chip.device].taints.empty())
            drawTaint(painter, chip.box, theme);
    }
};

} // namespace

QRectF boxOfPiece(const DevicePiece& piece, const QRectF& track) {
    const double left = std::min(std::round(piece.start * track.width()), track.width() - 2);
    const double right = piece.end < 1 ? std::round(piece.end * track.width()) - 1 : track.width();
    return {track.left() + left, track.top(), std::max(2.0, right - left), track.height()};
}

void drawRoot(QPainter& painter, const QRectF& box, const Theme& theme) {
    drawBox(painter, box, rootRadius, theme.tint(theme.outline, 0.2), theme.outline);
}

QColor drawStandingClaim(QPainter& painter, const QRectF& box, const Theme& theme) {
    drawBox(painter, box, radiusOf(box), theme.tint(theme.reserved, 0.4), theme.muted, 1, Qt::DotLine);
    return theme.text;
}

void drawTaint(QPainter& painter, const QRectF& card, const Theme& theme) {
    const double radius = std::clamp(card.height() / 3, 3.5, 6.0);
    const QPointF centre = card.topLeft() + QPointF(radius, radius) * 0.6;
    painter.setPen(QPen(theme.card, 0.9));
    painter.setBrush(theme.bad);
    painter.drawEllipse(centre, radius, radius);
    drawMark(painter, QRectF(centre, centre) + (QMarginsF() + radius * 0.7), Mark::Alert, theme.card);
}

void drawWay(QPainter& painter, const QPolygonF& points, bool far, const Theme& theme) {
    const double width = far ? 3 : 2;
    painter.setPen(QPen(inkOfWay(far, theme), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.setPen(Qt::NoPen);
    painter.setBrush(inkOfWay(far, theme));
    painter.drawEllipse(points.front(), width / 2 + 1.5, width / 2 + 1.5);
}

void paintDevices(QPainter& painter, const Theme& theme, const MachineLayout& layout, const Scene& scene, Symbol litPod,
                  const QRectF& visible) {
    for (const QLineF& bus : layout.buses) {
        painter.setPen(QPen(theme.outline, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(bus);
    }
    for (const MachineLayout::Root& root : layout.roots) {
        painter.setPen(QPen(theme.outline, 2, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(root.lead);
        if (root.framed)
            drawRoot(painter, root.box, theme);
        drawLabel(painter,
                  QRectF(root.box.topLeft() + QPointF(2, 0), QSizeF(root.box.width() - 4, layout.density->rootHead)),
                  root.caption, TextRole::Tiny, theme.muted, Qt::AlignHCenter);
    }
    const CardPainter cards{painter, theme, *layout.density, scene, litPod};
    for (const MachineLayout::Chip& chip : layout.chips)
        if (chip.box.intersects(visible))
            cards.drawCard(chip);
}

void paintWays(QPainter& painter, const Theme& theme, const MachineLayout& layout, const Scene& scene, Symbol litPod) {
    std::vector<Way> ways;
    if (const Symbol pod = litPod.empty() ? scene.selected : litPod; !pod.empty())
        ways = waysOf(pod, layout, scene);
    else
        for (const Holder& holder : scene.holders)
            std::ranges::copy_if(waysOf(holder.pod, layout, scene), std::back_inserter(ways), &Way::far);
    // A near way shares its start with the far ones, and stays visible on top of them.
    std::ranges::partition(ways, &Way::far);
    for (const Way& way : ways) {
        if (const MachineLayout::Root& root = layout.roots[way.root]; root.framed)
            drawBox(painter, root.box, rootRadius, {}, inkOfWay(way.far, theme), 1.5);
        drawWay(painter, way.points, way.far, theme);
    }
}

} // namespace numascape::ui::nodeview
