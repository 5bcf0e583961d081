#include "ui/panels/distance/distance_matrix.h"

#include "core/planning/distance.h"
#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/panels/distance/heat_scale.h"
#include "ui/panels/node/blocks.h"

#include <QPainter>

namespace numascape::ui {
namespace {

constexpr QPointF gridCorner(26, 36);
constexpr double scaleRow = 26;
constexpr double leastMatrixWidth = 230;

} // namespace

DistanceMatrix::DistanceMatrix(TopologyPtr topology) : topology_(std::move(topology)), costs_(*topology_) {
    for (const int id : topology_->numaIds() - nodeview::emptyNumaNodes(*topology_))
        ids_.push_back(id);
    for (const int from : ids_) {
        for (const int to : ids_) {
            if (const std::optional<double> cost = costs_.between(from, to)) {
                nearest_ = std::min(nearest_, qRound(*cost));
                farthest_ = std::max(farthest_, qRound(*cost));
            }
        }
    }
}

QSizeF DistanceMatrix::arrange(QSizeF room) {
    const auto count = static_cast<double>(std::max<std::size_t>(ids_.size(), 1));
    const double width = std::clamp(std::floor((room.width() - gridCorner.x()) / count), 4.0, 96.0);
    const double height = std::clamp(std::floor((room.height() - gridCorner.y() - scaleRow) / count), 4.0, width);
    cell_ = {std::min(width, std::max(std::floor(height * 1.5), 18.0)), height};
    size_ = {std::max(gridCorner.x() + count * cell_.width(), std::min(leastMatrixWidth, room.width())),
             gridCorner.y() + count * height + scaleRow};
    return size_;
}

QRectF DistanceMatrix::cellOf(std::size_t row, std::size_t column) const {
    return {gridCorner +
                QPointF(static_cast<double>(column) * cell_.width(), static_cast<double>(row) * cell_.height()),
            cell_};
}

std::optional<DistanceMatrix::Pair> DistanceMatrix::pairAt(QPointF point) const {
    for (std::size_t row = 0; row < ids_.size(); ++row)
        for (std::size_t column = 0; column < ids_.size(); ++column)
            if (cellOf(row, column).contains(point))
                return Pair(ids_[row], ids_[column]);
    return std::nullopt;
}

QString DistanceMatrix::describe(Pair pair) const {
    const std::optional<int> distance = relativeDistance(*topology_, pair.first, pair.second);
    if (costs_.measured())
        return text::say(phrase("distance", "A read from NUMA %1 to the memory of NUMA %2: %3")
                             .with(pair.first, pair.second, costs_.label(pair.first, pair.second)));
    return text::say(phrase("distance", "From NUMA %1 to NUMA %2: relative distance %3")
                         .with(pair.first, pair.second, distance ? Phrase(*distance) : phrase("distance", "unknown")));
}

void DistanceMatrix::paintAxes(QPainter& painter, const Theme& theme) const {
    drawLabel(painter, QRectF(0, 0, size_.width(), 18),
              text::say(costs_.measured() ? phrase("distance", "Nanoseconds from NUMA node (row)")
                                          : phrase("distance", "Distance from NUMA node (row)")),
              TextRole::SmallStrong, theme.text);
    const TextRole role = cell_.height() < 24 ? TextRole::Tiny : TextRole::Small;
    const auto stride = static_cast<std::size_t>(std::ceil(std::max(11 / cell_.height(), 16 / cell_.width())));
    for (std::size_t index = 0; index < ids_.size(); index += stride) {
        const QString id = QString::number(ids_[index]);
        const QPointF middle = cellOf(index, index).center();
        drawLabel(painter, QRectF(middle.x() - 20, gridCorner.y() - 16, 40, 14), id, role, theme.muted,
                  Qt::AlignHCenter);
        drawLabel(painter, QRectF(-4, middle.y() - 7, gridCorner.x(), 14), id, role, theme.muted, Qt::AlignRight);
    }
}

void DistanceMatrix::paintScale(QPainter& painter, const Theme& theme) const {
    if (farthest_ > nearest_)
        drawHeatScale(painter, theme,
                      QRectF(QPointF(gridCorner.x(), size_.height() - 18), QPointF(size_.width(), size_.height())),
                      text::say(phrase("distance", "near %1").with(nearest_)),
                      text::say(phrase("distance", "%1 far").with(farthest_)));
}

void DistanceMatrix::paint(QPainter& painter, const Theme& theme, const std::vector<Pair>& ringed) const {
    paintAxes(painter, theme);
    paintScale(painter, theme);
    const TextRole role = cell_.height() >= 40   ? TextRole::Title
                          : cell_.height() >= 22 ? TextRole::Small
                                                 : TextRole::Tiny;
    const bool numbered = cell_.height() >= 11 && widthOf(QString::number(farthest_), role) + 2 <= cell_.width();
    const double gap = cell_.height() >= 22 ? 1.5 : 0.5;
    for (std::size_t row = 0; row < ids_.size(); ++row) {
        for (std::size_t column = 0; column < ids_.size(); ++column) {
            const Pair pair(ids_[row], ids_[column]);
            const std::optional<double> distance = costs_.between(pair.first, pair.second);
            const QRectF box = cellOf(row, column).adjusted(gap, gap, -gap, -gap);
            const QColor fill =
                distance ? theme.heat((*distance - nearest_) / std::max(1.0, 1.0 * farthest_ - nearest_)) : theme.card;
            const double radius = numbered ? gap * 2 : 0;
            drawBox(painter, box, radius, fill, distance ? QColor() : theme.outline, 1, Qt::DotLine);
            if (numbered)
                drawLabel(painter, cellOf(row, column), costs_.figure(pair.first, pair.second), role, inkOn(fill),
                          Qt::AlignHCenter);
            if (std::ranges::find(ringed, pair) != ringed.end())
                drawBox(painter, cellOf(row, column), radius + gap, {}, theme.series(2), gap * 1.5 + 0.75);
        }
    }
}

} // namespace numascape::ui
