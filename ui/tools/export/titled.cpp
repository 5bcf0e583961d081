#include "ui/tools/export/titled.h"

#include "ui/base/paint/drawing.h"

#include <QPainter>

namespace numascape::ui {
namespace {

constexpr double titleRow = 20;
constexpr double underHeading = 10;

} // namespace

Titled::Titled(std::unique_ptr<Picture> picture, double margin) : picture_(std::move(picture)), margin_(margin) {}

QSizeF Titled::around(QSizeF inner) const {
    return inner + QSizeF(2 * margin_, 2 * margin_ + titleRow + underHeading);
}

QSizeF Titled::arrange(QSizeF room) {
    const double width = room.width() - 2 * margin_;
    const auto arrangeUnder = [&](double headingBottom) {
        noteBox_ = QRectF(margin_, headingBottom, width, heightOf(note_, TextRole::Body, width));
        const double top = noteBox_.bottom() + underHeading;
        pictureBox_ = QRectF(QPointF(margin_, top), picture_->arrange({width, room.height() - top - margin_}));
    };
    // A subtitle may depend on the layout, so the picture is arranged before it is measured.
    titleBox_ = QRectF(margin_, margin_, width, titleRow);
    arrangeUnder(titleBox_.bottom());
    const QString subtitle = picture_->subtitle();
    const double subtitleWidth = std::ceil(widthOf(subtitle, TextRole::Small)) + 1;
    if (subtitle.isEmpty() || widthOf(title(), TextRole::Title) + 24 + subtitleWidth <= width) {
        subtitleBox_ = QRectF(titleBox_.right() - subtitleWidth, margin_ + 2, subtitleWidth, titleRow);
    } else {
        subtitleBox_ = QRectF(margin_, titleBox_.bottom(), width, heightOf(subtitle, TextRole::Small, width));
        arrangeUnder(subtitleBox_.bottom());
    }
    return {std::max(room.width(), pictureBox_.right() + margin_), pictureBox_.bottom() + margin_};
}

void Titled::paint(QPainter& painter, const Theme& theme, QPointF corner) const {
    painter.save();
    painter.translate(corner);
    drawName(painter, titleBox_, title(), TextRole::Title, theme.text);
    drawParagraph(painter, subtitleBox_, picture_->subtitle(), TextRole::Small, theme.muted);
    drawParagraph(painter, noteBox_, note_, TextRole::Body, theme.text);
    painter.translate(pictureBox_.topLeft());
    picture_->paint(painter, theme, QRectF({}, pictureBox_.size()));
    painter.restore();
}

void TitledCard::paint(QPainter& painter, const Theme& theme) const {
    drawBox(painter, box, 8, theme.card, theme.border);
    content.paint(painter, theme, box.topLeft());
}

} // namespace numascape::ui
