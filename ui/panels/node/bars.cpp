#include "ui/panels/node/bars.h"

#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/panels/node/descriptions.h"
#include "ui/panels/node/swatch.h"

#include <QPainter>

#include <cmath>

namespace numascape::ui::nodeview {

QRectF unpinnedPartOf(const QRectF& segment) {
    const double inset = std::floor(segment.height() / 4);
    return segment.adjusted(0, inset, 0, -inset);
}

BarRow::BarRow(const Bar& shown, QString words, TextRole textRole, const QRectF& row, double labelWidth,
               double figuresWidth)
    : bar(&shown), label(std::move(words)), role(textRole), box(row) {
    const double thickness = std::max(5.0, std::round(row.height() * 0.55));
    track = QRectF(row.left() + labelWidth, std::round(row.center().y() - thickness / 2),
                   row.width() - labelWidth - figuresWidth, thickness);
}

QRectF BarRow::segmentBox(std::size_t index) const {
    // An overfull node fills its track, and its figures tell the rest.
    const double scale = track.width() / static_cast<double>(std::max({bar->capacity, bar->used(), std::int64_t{1}}));
    double left = track.left();
    for (std::size_t earlier = 0; earlier < index; ++earlier)
        left += static_cast<double>(bar->segments[earlier].amount) * scale;
    return {left, track.top(), static_cast<double>(bar->segments[index].amount) * scale, track.height()};
}

Symbol BarRow::podAt(QPointF point) const {
    for (std::size_t index = 0; index < bar->segments.size(); ++index)
        if (segmentBox(index).contains(QPointF(point.x(), track.center().y())))
            return bar->segments[index].pod;
    return {};
}

void BarRow::paint(QPainter& painter, const Theme& theme, const Scene& scene, Symbol litPod) const {
    if (track.left() > box.left())
        drawLabel(painter, QRectF(box.topLeft(), QPointF(track.left() - 4, box.bottom())), label, role, theme.muted);
    if (track.right() < box.right()) {
        const QRectF room(QPointF(track.right() + 3, box.top()), box.bottomRight());
        // Amounts in different units are long. Then the ghost's is added to the rest, or only the share is left.
        const auto figuresWith = withShare ? figuresAndShareOf : figuresOf;
        QString figures = figuresWith(*bar, scene.ghost);
        for (const QString& shorter : {figuresWith(*bar, {}), text::say(requestedShare(bar->used(), bar->capacity))})
            if (widthOf(figures, role) > room.width())
                figures = shorter;
        drawLabel(painter, room, figures, role, bar->used() > bar->capacity ? theme.bad : theme.muted, Qt::AlignRight);
    }
    drawBox(painter, track, 2, theme.tint(theme.outline, 0.3));

    for (std::size_t index = 0; index < bar->segments.size(); ++index) {
        const Symbol pod = bar->segments[index].pod;
        const Holder* holder = scene.holderOfPod(pod);
        const bool standsOut = pod == scene.selected || pod == litPod;
        QRectF part = segmentBox(index);
        if (standsOut && part.width() < 4)
            part = QRectF(std::min(part.left(), track.right() - 4), part.top(), 4, part.height());
        else if (part.width() > 3)
            part.adjust(0, 0, -1, 0);

        const bool unpinned = scene.pinsAnything && bar->segments[index].unpinned;
        if (unpinned && pod != scene.ghost && !scene.isVictim(pod))
            part = unpinnedPartOf(part);

        if (pod == scene.ghost)
            drawGhost(painter, part, theme);
        else if (scene.isVictim(pod))
            drawVictim(painter, part, *holder, theme);
        else if (!unpinned && !holder->sharer && holder->kind == CpuGroup::Kind::Exclusive && part.width() > 9)
            drawSwatch(painter, part, holder, theme);
        else
            drawBox(painter, part, part.width() > 3 ? 1.5 : 0, colourOf(*holder, theme));
        if (standsOut && pod != scene.ghost)
            drawBox(painter, part.adjusted(-1, -1, 1, 1), 2, {}, theme.text, 1.25);
    }
}

} // namespace numascape::ui::nodeview
