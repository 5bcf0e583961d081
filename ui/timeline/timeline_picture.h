#pragma once

#include "ui/document/document.h"
#include "ui/paint/picture.h"

namespace numascape::ui {

/// Every moment as a mark on a line, with the cursor. Position 0 is the start.
class TimelinePicture final : public Picture {
public:
    explicit TimelinePicture(const Document& document) : document_(document) {}

    QRectF boxOf(std::size_t position) const;
    std::size_t positionAt(QPointF point) const;
    /// What happened there.
    QString describe(std::size_t position) const;

    QString title() const override;
    QString subtitle() const override;
    QSizeF arrange(QSizeF room) override;
    void paint(QPainter& painter, const Theme& theme, const QRectF& visible) const override;

private:
    double pitch() const;
    void paintMoment(QPainter& painter, const Theme& theme, std::size_t position) const;

    const Document& document_;
    double width_ = 0;
};

} // namespace numascape::ui
