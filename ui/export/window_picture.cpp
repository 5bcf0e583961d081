#include "ui/export/window_picture.h"

#include "ui/export/views.h"
#include "ui/paint/drawing.h"

namespace numascape::ui {
namespace {

constexpr double panelMargin = 13;
constexpr double panelGap = 10;

Titled panelOf(std::string_view id, const Document& document) {
    return {exportView(id).make(document), panelMargin};
}

} // namespace

WindowPicture::WindowPicture(const Document& document)
    : title_(document.title()), map_{panelOf("cluster", document)}, node_{panelOf("node", document)} {
    if (document.pod()) {
        scores_ = {panelOf("scores", document)};
        why_ = {panelOf("why", document)};
    }
    if (!document.scenario().moments.empty())
        timeline_ = {panelOf("timeline", document)};
}

double WindowPicture::place(Panel& panel, const QRectF& room) {
    panel.box = QRectF(room.topLeft(), panel.content.arrange(room.size()));
    return panel.box.bottom() + panelGap;
}

QSizeF WindowPicture::arrange(QSizeF room) {
    const double footer = timeline_ ? place(*timeline_, QRectF(0, 0, room.width(), 0)) : 0;
    const double height = room.height() - footer;
    // Scores and Why are long, so each has a column of its own.
    const double side = scores_ ? std::floor(room.width() * 0.23) : 0;
    const double width = scores_ ? room.width() - 2 * (side + panelGap) : room.width();

    const double nodeTop = place(map_, QRectF(0, 0, width, std::floor(height * 0.4)));
    double bottom = place(node_, QRectF(0, nodeTop, width, std::max(height - nodeTop, height * 0.5)));
    if (scores_) {
        bottom = std::max({bottom, place(*scores_, QRectF(width + panelGap, 0, side, height)),
                           place(*why_, QRectF(room.width() - side, 0, side, height))});
        for (Panel* panel : {&node_, &*scores_, &*why_})
            panel->box.setBottom(bottom - panelGap);
    }
    if (timeline_)
        timeline_->box.moveTop(bottom);
    return {room.width(), bottom + footer - panelGap};
}

void WindowPicture::paint(QPainter& painter, const Theme& theme, const QRectF& /*visible*/) const {
    const auto draw = [&](const Panel& panel) {
        drawBox(painter, panel.box, 8, theme.card, theme.border);
        panel.content.paint(painter, theme, panel.box.topLeft());
    };
    draw(map_);
    draw(node_);
    for (const std::optional<Panel>* panel : {&scores_, &why_, &timeline_})
        if (*panel)
            draw(**panel);
}

} // namespace numascape::ui
