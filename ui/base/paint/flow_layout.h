#pragma once

#include <QRectF>

#include <algorithm>

namespace numascape::ui {

/// Places boxes from left to right, and starts a new row where the next one does not fit.
class FlowLayout {
public:
    /// `gap` is the space between two boxes of a row, and between two rows.
    FlowLayout(QPointF topLeft, double width, QSizeF gap)
        : left_(topLeft.x()), width_(width), gap_(gap), next_(topLeft), bottom_(topLeft.y()) {}

    /// A box that is wider than a whole row is narrowed to it.
    QRectF place(QSizeF size) {
        size.setWidth(std::min(size.width(), width_));
        if (next_.x() + size.width() > left_ + width_)
            next_ = {left_, bottom_ + gap_.height()};
        const QRectF box(next_, size);
        next_.setX(box.right() + gap_.width());
        bottom_ = std::max(bottom_, box.bottom());
        return box;
    }

    /// The lower edge of the last row; the top while nothing is placed.
    double bottom() const { return bottom_; }

private:
    double left_;
    double width_;
    QSizeF gap_;
    QPointF next_;
    double bottom_;
};

} // namespace numascape::ui
