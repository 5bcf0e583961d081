#pragma once

#include "core/planning/capacity.h"
#include "ui/base/paint/figures.h"
#include "ui/base/paint/picture.h"

#include <vector>

namespace numascape::ui {

/// A bar for each place that one resource goes to.
class CapacityPicture : public Picture {
public:
    enum class Look { Requested, Overhead, Lost, Free };
    struct Row {
        QString name;
        QString meaning;
        std::int64_t amount = 0;
        Look look = Look::Free;
        QString figure;
    };

    CapacityPicture(const CapacityUse& use, Measure measure);

    QString title() const override;
    QString subtitle() const override;
    QSizeF arrange(QSizeF room) override;
    void paint(QPainter& painter, const Theme& theme, const QRectF& visible) const override;

    Measure measure() const { return measure_; }
    const std::vector<Row>& rows() const { return rows_; }
    QRectF boxOf(int row) const { return {QPointF(0, row * rowSize_.height()), rowSize_}; }

private:
    Measure measure_;
    std::int64_t capacity_;
    std::vector<Row> rows_;
    QSizeF rowSize_;
};

} // namespace numascape::ui
