#pragma once

#include "ui/base/theme/theme.h"
#include "ui/panels/distance/path_costs.h"

#include <QRectF>

class QPainter;

namespace numascape::ui {

/// The latencies or distances between the NUMA nodes as a heat map, with its scale. Empty NUMA nodes are left out.
class DistanceMatrix {
public:
    /// From one NUMA id to another.
    using Pair = std::pair<int, int>;

    explicit DistanceMatrix(TopologyPtr topology);

    const std::vector<int>& ids() const { return ids_; }
    /// From the origin; gives the size that it takes.
    QSizeF arrange(QSizeF room);
    QRectF cellOf(std::size_t row, std::size_t column) const;
    std::optional<Pair> pairAt(QPointF point) const;
    QString describe(Pair pair) const;
    void paint(QPainter& painter, const Theme& theme, const std::vector<Pair>& ringed) const;

private:
    void paintAxes(QPainter& painter, const Theme& theme) const;
    void paintScale(QPainter& painter, const Theme& theme) const;

    TopologyPtr topology_;
    PathCosts costs_;
    std::vector<int> ids_;
    int nearest_ = INT32_MAX;
    int farthest_ = 0;
    QSizeF cell_;
    QSizeF size_;
};

} // namespace numascape::ui
