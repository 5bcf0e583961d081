#include "ui/panels/map/tile_painter.h"

#include "core/text/words.h"
#include "ui/base/paint/verdict_look.h"

#include <QPainter>

#include <cmath>
#include <numeric>

namespace numascape::ui {

QColor gaugeColour(const Theme& theme, bool pinned) {
    return pinned ? theme.text : theme.tint(theme.colourOf(PodClass::Burstable), 0.8);
}

void drawVeil(QPainter& painter, const QRectF& box, QColor ground) {
    ground.setAlphaF(0.8F);
    painter.fillRect(box, ground);
}

std::optional<QColor> warningFrameOf(const MapScene& scene, NodeIndex index, const Theme& theme) {
    if (scene.isAlarming(index))
        return theme.bad;
    const Verdict* verdict = scene.runsOn(index) ? nullptr : scene.verdict(index);
    const bool costly = verdict && (verdict->kind == Verdict::Kind::Split || verdict->kind == Verdict::Kind::Evicts);
    return costly ? std::optional(theme.warning) : std::nullopt;
}

void TilePainter::paintNode(NodeIndex index, const QRectF& box) const {
    if (detail_ < Detail::Compact) {
        paintSmall(index, box);
        return;
    }
    const Verdict* verdict = scene_.runsOn(index) ? nullptr : scene_.verdict(index);
    const bool filteredOut = verdict && verdict->kind == Verdict::Kind::Infeasible;
    const std::optional<QColor> warning = warningFrameOf(scene_, index, theme_);
    drawBox(painter_, box, 7, filteredOut ? theme_.inset : theme_.card, warning.value_or(theme_.border),
            warning ? 1.5 : 1);

    const bool full = detail_ == Detail::Full;
    const double margin = full ? 7 : 4;
    const double line = full ? (box.height() < 90 ? 20 : 23) : 16;
    const QRectF inner = box.adjusted(margin, 1, -margin, -1);
    QRectF nameBox(inner.topLeft(), QSizeF(inner.width(), line));
    const MachinePtr& machine = scene_.node(index).spec->machine;
    if (full && machine && machine->hardwareAssumed()) {
        drawLabel(painter_, nameBox, "≈", TextRole::Strong, theme_.muted, Qt::AlignRight);
        nameBox.setRight(nameBox.right() - 10);
    }
    paintName(index, nameBox, filteredOut ? theme_.muted : theme_.text);
    paintHeat(index, inner.adjusted(0, line, 0, -line));
    paintCaption(index, QRectF(inner.left(), inner.bottom() - line, inner.width() + margin / 2, line));
}

/// In the largest form that the longest name fits, so that all tiles look alike.
void TilePainter::paintName(NodeIndex index, const QRectF& box, const QColor& ink) const {
    static constexpr std::array<std::pair<TextRole, bool>, 5> forms{{{TextRole::Strong, false},
                                                                     {TextRole::SmallStrong, false},
                                                                     {TextRole::SmallStrong, true},
                                                                     {TextRole::Tiny, false},
                                                                     {TextRole::Tiny, true}}};
    const auto fits = [&](const auto& form) {
        return widthOf(scene_.name(scene_.longestNamed(), form.second), form.first) <= box.width();
    };
    const auto [role, shortened] =
        *std::find_if(forms.begin() + (detail_ == Detail::Full ? 0 : 3), forms.end() - 1, fits);
    drawName(painter_, box, scene_.name(index, shortened), role, ink);
}

void TilePainter::paintSmall(NodeIndex index, const QRectF& box) const {
    const Verdict* verdict = scene_.verdict(index);
    if (scene_.isAlarming(index)) {
        painter_.fillRect(box, theme_.bad);
        if (box.height() >= 8)
            painter_.fillRect(box.adjusted(box.width() * 0.4, 2, -box.width() * 0.4, -2), inkOn(theme_.bad));
    } else if (verdict && verdict->kind == Verdict::Kind::Evicts) {
        painter_.fillRect(box, theme_.series(2));
    } else if (verdict && verdict->kind == Verdict::Kind::Infeasible) {
        const double inset = std::floor(std::min(box.width(), box.height()) * 0.33);
        painter_.fillRect(QRectF(box.center(), QSizeF()).marginsAdded(QMarginsF() + (box.height() / 2 - inset)),
                          theme_.outline);
    } else if (detail_ == Detail::Dots) {
        const std::optional<double> heat = scene_.whole(index).heat;
        painter_.fillRect(box, heat ? theme_.heat(*heat) : theme_.inset);
    } else {
        paintHeat(index, box);
        if (verdict && verdict->kind == Verdict::Kind::Split)
            painter_.fillRect(QRectF(box.center().x() - 1, box.top(), 2, box.height()), theme_.warning);
    }
}

void TilePainter::paintHeat(NodeIndex index, const QRectF& box) const {
    const bool full = detail_ == Detail::Full;
    const std::span<const Patch> cells = scene_.cells(index);
    if (cells.empty()) {
        const Patch patch = scene_.whole(index);
        paintPatch(patch, box, full ? text::say(patch.figure) : QString(), TextRole::Small);
        if (full && !scene_.node(index).topology())
            drawBox(painter_, box, 3, {}, theme_.outline, 1, Qt::DashLine);
        return;
    }
    // Small tiles spend no pixels on saying that nothing is pinned.
    const bool withGauges =
        cells.front().pinned && (full || std::ranges::any_of(cells, [](const Patch& cell) { return cell.pinned > 0; }));
    const int count = static_cast<int>(cells.size());
    const int rows = std::max(1, static_cast<int>(std::sqrt(count * box.height() / box.width()) + 0.4));
    const int columns = (count + rows - 1) / rows;
    const double spacing = full && count <= 4 ? 3 : 1;
    const QSizeF pitch((box.width() + spacing) / columns, (box.height() + spacing) / rows);
    for (int at = 0; at < count; ++at) {
        const int row = at / columns;
        paintCell(cells[at],
                  QRectF(box.left() + (at % columns) * pitch.width(), box.top() + row * pitch.height(),
                         pitch.width() - spacing, pitch.height() - spacing),
                  withGauges);
    }
}

void TilePainter::paintCell(const Patch& patch, QRectF box, bool withGauge) const {
    if (withGauge && patch.heat && box.height() >= 6) {
        const bool tall = box.height() >= 24;
        const double thickness = tall ? 4 : 2;
        const QRectF track(box.left(), box.bottom() - thickness, box.width(), thickness);
        const auto fill = [&](double share, const QColor& colour) {
            painter_.fillRect(QRectF(track.topLeft(), QSizeF(track.width() * std::min(share, 1.0), thickness)), colour);
        };
        fill(1, theme_.border);
        fill(*patch.heat, gaugeColour(theme_, false));
        fill(patch.pinned.value_or(0), gaugeColour(theme_, true));
        box.setBottom(track.top() - (tall ? 2 : 1));
    }
    paintPatch(patch, box, detail_ == Detail::Full ? text::say(patch.figure) : QString(),
               box.width() < 36 || box.height() < 16 ? TextRole::Tiny : TextRole::Small);
}

void TilePainter::paintPatch(const Patch& patch, const QRectF& box, const QString& figure, TextRole role) const {
    const QColor fill = !patch.heat ? theme_.inset : theme_.heat(patch.mix ? 0 : *patch.heat);
    drawBox(painter_, box, detail_ == Detail::Full || detail_ == Detail::Pools ? 3 : 0, fill);
    if (patch.mix)
        paintMix(*patch.mix, box);
    else if (!figure.isEmpty() && box.height() >= 10 && widthOf(figure, role) <= box.width() - 1)
        drawLabel(painter_, box, figure, role, inkOn(fill), Qt::AlignHCenter);
}

void TilePainter::paintMix(const Patch::Mix& mix, const QRectF& box) const {
    const double scale = box.width() / std::max(1.0, std::accumulate(mix.begin(), mix.end(), 0.0));
    double left = box.left();
    for (std::size_t id = 0; id < podClassCount; ++id) {
        const double width = mix[id] * scale;
        if (width <= 0)
            continue;
        const QRectF part(left, box.top(), width, box.height());
        const QColor fill = theme_.colourOf(static_cast<PodClass>(id));
        painter_.fillRect(part, fill);
        if (const QString letters = lettersOf(static_cast<PodClass>(id));
            box.height() >= 11 && widthOf(letters, TextRole::Tiny) + 2 <= width)
            drawLabel(painter_, part, letters, TextRole::Tiny, inkOn(fill), Qt::AlignHCenter);
        left += width;
    }
}

void TilePainter::paintCaption(NodeIndex index, QRectF box) const {
    QColor ink = theme_.muted;
    std::optional<Mark> mark;
    const Verdict* verdict = scene_.verdict(index);
    if (scene_.runsOn(index)) {
        mark = Mark::Dot;
        ink = theme_.accent;
    } else if (verdict || scene_.isAlarming(index)) {
        const VerdictLook& look = lookOf(verdict ? verdict->kind : Verdict::Kind::Refused);
        mark = look.mark;
        ink = theme_.colourOf(look.tone);
    }
    if (mark) {
        drawMark(painter_, QRectF(box.left(), box.center().y() - 5, 10, 10), *mark, ink);
        box.setLeft(box.left() + 13);
    }
    const QStringList captions = scene_.captions(index);
    const TextRole usual = mark && ink != theme_.muted ? TextRole::SmallStrong : TextRole::Small;
    for (const TextRole role : {detail_ == Detail::Full ? usual : TextRole::Tiny, TextRole::Tiny})
        for (const QString& caption : captions)
            if (widthOf(caption, role) <= box.width())
                return drawLabel(painter_, box, caption, role, ink);
    drawLabel(painter_, box, captions.back(), TextRole::Tiny, ink);
}

void TilePainter::paintGroup(const MapLayout::Group& group) const {
    const QString name = !group.name.empty() ? QString::fromStdString(group.name.str())
                         : scene_.document().mapOptions().groupBy.empty()
                             ? text::say(phrase("map", "All nodes"))
                             : text::say(phrase("map", "Without the label"));
    const QRectF& box = group.heading;
    if (detail_ == Detail::Dots) {
        constexpr double figureWidth = 36;
        constexpr double countWidth = 34;
        const QRectF counted = box.adjusted(0, 0, -figureWidth, 0);
        drawName(painter_, counted.adjusted(0, 0, -countWidth, 0), name, TextRole::SmallStrong, theme_.text);
        drawLabel(painter_, counted, "×" + text::say(group.nodes.size()), TextRole::Small, theme_.muted,
                  Qt::AlignRight);
        drawLabel(painter_, box, text::say(scene_.together(group.nodes).figure), TextRole::Small, theme_.text,
                  Qt::AlignRight);
        return;
    }
    if (detail_ != Detail::Pools) {
        const double nameWidth = std::min(widthOf(name, TextRole::SmallStrong) + 10, box.width() / 2);
        drawName(painter_, QRectF(box.topLeft(), QSizeF(nameWidth, box.height())), name, TextRole::SmallStrong,
                 theme_.text);
        QStringList notes{scene_.summary(group.nodes), scene_.requestsOn(group.nodes)};
        if (notes.back().isEmpty() || widthOf(notes.join(" · "), TextRole::Small) > box.width() - nameWidth)
            notes.removeLast();
        drawLabel(painter_, box.adjusted(nameWidth, 0, 0, 0), notes.join(" · "), TextRole::Small, theme_.muted);
        return;
    }
    drawBox(painter_, box, 7, theme_.card, theme_.border);
    const QRectF line(box.left() + 8, box.top() + 1, box.width() - 16, 24);
    drawName(painter_, line, name, TextRole::Strong, theme_.text);
    const Patch patch = scene_.together(group.nodes);
    paintPatch(patch, box.adjusted(8, 25, -8, -46), text::say(patch.figure), TextRole::Small);
    const QString summary = scene_.summary(group.nodes);
    const int plainParts = scene_.document().mapOptions().nodeFilter.empty() ? 2 : 3;
    drawLabel(painter_, line.translated(0, box.height() - 46), summary.section(" · ", 0, plainParts - 1),
              TextRole::Small, theme_.muted);
    drawLabel(painter_, line.translated(0, box.height() - 28), summary.section(" · ", plainParts), TextRole::Small,
              theme_.bad);
}

} // namespace numascape::ui
