#pragma once

#include "ui/base/document/document.h"
#include "ui/base/paint/legend.h"
#include "ui/base/paint/picture.h"

namespace numascape::ui {

/// Every moment as a mark on a line, with the cursor. Position 0 is the start.
class TimelinePicture final : public Picture {
public:
    /// On screen, tooltips do the legend's work.
    enum class Legend { Included, None };

    explicit TimelinePicture(const Document& document, Legend legend = Legend::Included)
        : document_(document), withLegend_(legend == Legend::Included) {}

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

    const Document& document_;
    bool withLegend_;
    ui::Legend legend_;
    double width_ = 0;
};

} // namespace numascape::ui
