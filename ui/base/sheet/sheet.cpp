#include "ui/base/sheet/sheet.h"

#include "ui/base/paint/drawing.h"

#include <QPainter>

#include <cmath>

namespace numascape::ui {

QSizeF Sheet::arrange(QSizeF room) {
    constexpr double narrowest = 160;
    width_ = std::max(room.width(), narrowest);
    bottom_ = 0;
    paintFunctions_.clear();
    parts_.clear();
    compose(room.height());
    return {width_, bottom_};
}

void Sheet::paint(QPainter& painter, const Theme& theme, const QRectF& visible) const {
    const Part* hovered = find(focus.hovered);
    const Part* current = find(focus.current);
    if (current && !current->spot.empty())
        drawBox(painter, current->box, 4, theme.selection);
    for (const auto& [box, function] : paintFunctions_)
        if (box.intersects(visible))
            function(painter, theme);
    if (hovered && (hovered->press || hovered->stride != 0 || !hovered->spot.empty()))
        drawBox(painter, hovered->box, 4, {}, theme.outline);
    if (current && focus.focused)
        drawBox(painter, current->box, 4, {}, theme.accent, 1.5);
}

QRectF Sheet::take(double height) {
    return {0, std::exchange(bottom_, bottom_ + height), width_, height};
}

void Sheet::draw(const QRectF& box, PaintFunction function) {
    paintFunctions_.emplace_back(box, std::move(function));
}

QRectF Sheet::embed(const std::shared_ptr<Picture>& picture, double height) {
    const QRectF box = take(std::ceil(picture->arrange({width_, height}).height()));
    draw(box, [picture, box](QPainter& painter, const Theme& theme) {
        painter.save();
        painter.translate(box.topLeft());
        picture->paint(painter, theme, QRectF({}, box.size()));
        painter.restore();
    });
    return box;
}

void Sheet::add(Part part) {
    if (part.key.isEmpty())
        part.key = QString::number(parts_.size());
    parts_.push_back(std::move(part));
}

const Sheet::Part* Sheet::find(const QString& key) const {
    const auto found = std::ranges::find(parts_, key, &Part::key);
    return found == parts_.end() ? nullptr : &*found;
}

const Sheet::Part* Sheet::partAt(QPointF point) const {
    const auto found =
        std::find_if(parts_.rbegin(), parts_.rend(), [&](const Part& part) { return part.box.contains(point); });
    return found == parts_.rend() ? nullptr : &*found;
}

} // namespace numascape::ui
