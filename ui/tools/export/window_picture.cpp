#include "ui/tools/export/window_picture.h"

#include "ui/tools/export/views.h"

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

double WindowPicture::place(TitledCard& panel, const QRectF& room) {
    panel.box = QRectF(room.topLeft(), panel.content.arrange(room.size()));
    return panel.box.bottom() + panelGap;
}

double WindowPicture::placeExplanations(QSizeF room) {
    const double side = std::floor(room.width() * 0.26);
    const double left = room.width() - side;
    const double whyTop = place(*scores_, QRectF(left, 0, side, room.height() * 0.4));
    if (place(*why_, QRectF(left, whyTop, side, room.height() - whyTop)) <= room.height() * 1.08)
        return left - panelGap;

    // They are too long to stand in one column without scrolling.
    const double narrow = std::floor(room.width() * 0.23);
    place(*scores_, QRectF(room.width() - 2 * narrow - panelGap, 0, narrow, room.height()));
    place(*why_, QRectF(room.width() - narrow, 0, narrow, room.height()));
    return scores_->box.left() - panelGap;
}

QSizeF WindowPicture::arrange(QSizeF room) {
    const double footer = timeline_ ? place(*timeline_, QRectF(0, 0, room.width(), 0)) : 0;
    double height = room.height() - footer;
    const double width = scores_ ? placeExplanations({room.width(), height}) : room.width();
    if (scores_)
        height = std::max({height, scores_->box.bottom(), why_->box.bottom()});

    const double nodeTop = place(map_, QRectF(0, 0, width, std::floor(height * 0.4)));
    place(node_, QRectF(0, nodeTop, width, std::max(height - nodeTop, height * 0.5)));
    double bottom = node_.box.bottom();
    if (scores_) {
        bottom = std::max({bottom, scores_->box.bottom(), why_->box.bottom()});
        node_.box.setBottom(bottom);
        why_->box.setBottom(bottom);
        if (why_->box.top() == 0)
            scores_->box.setBottom(bottom);
    }
    if (timeline_)
        timeline_->box.moveTop(bottom + panelGap);
    return {room.width(), bottom + footer};
}

void WindowPicture::paint(QPainter& painter, const Theme& theme, const QRectF& /*visible*/) const {
    map_.paint(painter, theme);
    node_.paint(painter, theme);
    for (const std::optional<TitledCard>* panel : {&scores_, &why_, &timeline_})
        if (*panel)
            (*panel)->paint(painter, theme);
}

} // namespace numascape::ui
