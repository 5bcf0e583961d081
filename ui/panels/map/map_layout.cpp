#include "ui/panels/map/map_layout.h"

#include "core/model/ranges.h"

#include <cmath>

namespace numascape::ui {
namespace {

struct Level {
    Detail detail;
    double width;
    double height;
    double gap;
};

constexpr std::array<Level, MapLayout::zoomLevels> levels{{{Detail::Pools, 170, 112, 8},
                                                           {Detail::Dots, 4, 4, 1},
                                                           {Detail::Dots, 8, 8, 1},
                                                           {Detail::Cells, 18, 15, 3},
                                                           {Detail::Cells, 34, 26, 4},
                                                           {Detail::Compact, 68, 54, 5},
                                                           {Detail::Full, MapLayout::narrowestFullTile, 82, 7},
                                                           {Detail::Full, 170, 104, 8}}};
constexpr double groupHeadingHeight = 24;
constexpr double sideHeadingHeight = 16;
constexpr double sideHeadingWidth = 232;
constexpr double sideGroupGap = 4;

/// Up to this many nodes, tiles keep their text even if the map must then scroll.
constexpr std::size_t fewNodes = 30;

} // namespace

void MapLayout::setNodes(const Cluster& cluster, Symbol groupBy) {
    std::map<Symbol, std::vector<NodeIndex>> byValue;
    for (NodeIndex index = 0; index < cluster.nodes.size(); ++index)
        byValue[cluster.nodes[index]->spec->labels.get(groupBy)].push_back(index);

    grouped_ = !groupBy.empty();
    groups_.clear();
    order_.clear();
    slots_.resize(cluster.nodes.size());
    for (auto& [name, nodes] : byValue) {
        for (std::size_t position = 0; position < nodes.size(); ++position)
            slots_[nodes[position]] = Slot{groups_.size(), position};
        order_.insert(order_.end(), nodes.begin(), nodes.end());
        groups_.push_back({.name = name, .nodes = std::move(nodes)});
    }
}

Detail MapLayout::detail() const {
    return levels[zoom_].detail;
}

QSizeF MapLayout::arrange(QSizeF room, std::optional<int> zoom) {
    const int least = zoom.value_or(order_.size() <= fewNodes ? fullZoom : 1);
    for (int level = zoom.value_or(zoomLevels - 1);; --level) {
        zoom_ = level;
        const double height = level == 0                 ? placePools(room)
                              : detail() == Detail::Dots ? placeDots(room, level)
                                                         : place(room, level);
        if (level == least || height <= room.height())
            return {room.width(), height};
    }
}

/// Every pixel counts at this size, so the dots take all the room that there is.
double MapLayout::placeDots(QSizeF room, int level) {
    for (int growth = level == 1 ? 3 : 6;; --growth)
        if (const double height = place(room, level, growth); growth == 0 || height <= room.height())
            return height;
}

double MapLayout::place(QSizeF room, int level, double growth) {
    Level size = levels[level];
    size.width += growth;
    size.height += growth;
    gap_ = size.gap;
    // Headings above rows of dots would take more height than the dots.
    indent_ = grouped_ && size.detail == Detail::Dots ? std::floor(std::min(sideHeadingWidth, room.width() * 0.4)) : 0;
    columns_ = std::max(1, static_cast<int>((room.width() - indent_ + gap_) / (size.width + gap_)));
    const auto rowsOf = [&](const Group& group) { return (std::ssize(group.nodes) + columns_ - 1) / columns_; };
    const double rows = sumOf(groups_, [&](const Group& group) { return static_cast<double>(rowsOf(group)); });

    pitch_ = {size.width + gap_, size.height + gap_};
    if (size.detail >= Detail::Compact && rows > 0) {
        // Tiles with text grow into the room: first the rows are evened out, then widened and heightened.
        if (groups_.size() == 1)
            columns_ = static_cast<int>(std::ceil(static_cast<double>(order_.size()) / rows));
        const double spareHeight = room.height() + gap_ - (grouped_ ? groupHeadingHeight * std::ssize(groups_) : 0);
        pitch_ = {std::floor(std::min((room.width() + gap_) / columns_, pitch_.width() * 1.7)),
                  std::floor(std::clamp(spareHeight / rows, pitch_.height(), pitch_.height() * 1.35))};
    }
    double top = 0;
    for (Group& group : groups_) {
        if (indent_ > 0) {
            group.heading = QRectF(0, top, indent_ - 10, sideHeadingHeight);
            group.top = top + std::floor((sideHeadingHeight - size.height) / 2);
            top = std::max(group.heading.bottom(), group.top + static_cast<double>(rowsOf(group)) * pitch_.height()) +
                  sideGroupGap;
            continue;
        }
        group.heading = grouped_ ? QRectF(0, top, room.width(), groupHeadingHeight - 2) : QRectF();
        group.top = top + (grouped_ ? groupHeadingHeight : 0);
        top = group.top + static_cast<double>(rowsOf(group)) * pitch_.height();
    }
    return std::max(0.0, top - gap_);
}

double MapLayout::placePools(QSizeF room) {
    const Level& size = levels[0];
    columns_ = std::max(1, static_cast<int>((room.width() + size.gap) / (size.width + size.gap)));
    // A few pools share the width, which leaves room to say how many nodes refuse.
    columns_ = std::min(columns_, std::max(3, static_cast<int>(groups_.size())));
    const double width = std::floor((room.width() + size.gap) / columns_);
    for (int index = 0; Group & group : groups_) {
        const int row = index / columns_;
        group.heading = {width * (index++ % columns_), (size.height + size.gap) * row, width - size.gap, size.height};
    }
    return groups_.empty() ? 0 : groups_.back().heading.bottom();
}

QRectF MapLayout::tileOf(NodeIndex node) const {
    if (node >= slots_.size())
        return {};
    const auto [group, position] = slots_[node];
    if (detail() == Detail::Pools)
        return groups_[group].heading;
    const std::size_t row = position / columns_;
    return {indent_ + static_cast<double>(position % columns_) * pitch_.width(),
            groups_[group].top + static_cast<double>(row) * pitch_.height(), pitch_.width() - gap_,
            pitch_.height() - gap_};
}

std::optional<NodeIndex> MapLayout::nodeAt(QPointF point) const {
    if (detail() == Detail::Pools)
        return std::nullopt;
    const auto column = static_cast<std::ptrdiff_t>(std::floor((point.x() - indent_ + gap_ / 2) / pitch_.width()));
    for (const Group& group : groups_) {
        const auto row = static_cast<std::ptrdiff_t>(std::floor((point.y() - group.top + gap_ / 2) / pitch_.height()));
        if (row >= 0 && column >= 0 && column < columns_ && row * columns_ + column < std::ssize(group.nodes))
            return group.nodes[row * columns_ + column];
    }
    return std::nullopt;
}

const MapLayout::Group* MapLayout::groupAt(QPointF point) const {
    return findIf(groups_, [&](const Group& group) { return group.heading.contains(point); });
}

std::span<const NodeIndex> MapLayout::nodesIn(const Group& group, const QRectF& area) const {
    const auto positionAt = [&](double rows) {
        return static_cast<std::size_t>(std::clamp(rows * columns_, 0.0, static_cast<double>(group.nodes.size())));
    };
    const std::size_t first = positionAt(std::floor((area.top() - group.top) / pitch_.height()));
    return std::span(group.nodes)
        .subspan(first, positionAt(std::ceil((area.bottom() - group.top) / pitch_.height())) - first);
}

} // namespace numascape::ui
