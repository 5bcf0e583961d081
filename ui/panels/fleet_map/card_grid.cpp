#include "ui/panels/fleet_map/card_grid.h"

#include "core/model/ranges.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <numeric>

namespace numascape::ui {
namespace {

constexpr double cardGap = 8;
constexpr double cardFoot = 7;
/// A unit is the distance between two rows of tiles.
constexpr double leastUnit = 3;
constexpr double greatestUnit = 104;
constexpr double unitWhenScrolling = 12;
constexpr double widestTile = 2; ///< In units.

struct CardStyle {
    double headingHeight;
    double leastWidth;
    bool hasSecondLine;
};
constexpr CardStyle twoLineCards{44, 205, true};
constexpr CardStyle oneLineCards{26, 140, false};

/// Small tiles are square, and large ones wide enough for a name.
double aspectAt(double unit) {
    return std::min(1.5, 1 + unit / 100);
}

int groupsOf(int count, int size) {
    return std::max(1, (count + size - 1) / size);
}

/// Cards side by side, from `first` up to `last`, with the same number of rows.
struct Shelf {
    std::size_t first = 0;
    std::size_t last = 0;
    int rows = 0;
};

bool isWholeShelf(std::span<const CardGrid> grids, std::size_t first, std::size_t last) {
    const auto together = [&](std::size_t left, std::size_t right) {
        return grids[left].box.top() == grids[right].box.top();
    };
    return together(first, last - 1) && (last == grids.size() || !together(first, last));
}

/// The lowest way to put the cards on shelves, for one size of tile. Given `former` cards, it keeps their shelves.
class Shelving {
public:
    Shelving(std::span<const int> counts, double width, const CardStyle& style, double unit,
             std::span<const CardGrid> former = {})
        : counts_(counts), width_(width), style_(style), unit_(unit) {
        std::vector<double> lowest(counts.size() + 1, std::numeric_limits<double>::infinity());
        std::vector<Shelf> topShelves(counts.size());
        lowest.back() = -cardGap;
        for (std::size_t first = counts.size(); first-- > 0;)
            for (std::size_t last = first + 1; last <= counts.size(); ++last) {
                const std::optional<Shelf> shelf = shelfOf(first, last);
                if (!shelf)
                    break;
                if (!former.empty() && !isWholeShelf(former, first, last))
                    continue;
                if (const double total = heightOf(*shelf) + cardGap + lowest[last]; total < lowest[first]) {
                    lowest[first] = total;
                    topShelves[first] = *shelf;
                }
            }
        height_ = lowest.front();
        for (std::size_t first = 0; std::isfinite(height_) && first < counts.size(); first = topShelves[first].last)
            shelves_.push_back(topShelves[first]);
    }

    double height() const { return height_; }
    double unit() const { return unit_; }

    /// Shares out what is left of the width, and of this height.
    std::vector<CardGrid> stretchedTo(double wanted) const {
        const int rows = sumOf(shelves_, &Shelf::rows);
        std::vector<CardGrid> grids;
        double top = 0;
        for (const Shelf& shelf : shelves_) {
            const double bottom = top + heightOf(shelf) + std::max(0.0, wanted - height_) * shelf.rows / rows;
            const double gaps = cardGap * static_cast<double>(shelf.last - shelf.first - 1);
            const double stretch = (width_ - gaps) / (widthOf(shelf) - gaps);
            double left = 0;
            for (std::size_t card = shelf.first; card < shelf.last; ++card) {
                const double right = left + cardWidth(card, shelf.rows) * stretch;
                grids.push_back(
                    gridIn({QPointF(std::round(left), std::round(top)), QPointF(std::round(right), std::round(bottom))},
                           counts_[card]));
                left = right + cardGap;
            }
            top = bottom + cardGap;
        }
        return grids;
    }

private:
    double cardWidth(std::size_t card, int rows) const {
        return std::max(std::min(style_.leastWidth, width_),
                        groupsOf(counts_[card], rows) * unit_ * aspectAt(unit_) + 2 * CardGrid::padding);
    }
    double widthOf(const Shelf& shelf) const {
        double total = -cardGap;
        for (std::size_t card = shelf.first; card < shelf.last; ++card)
            total += cardWidth(card, shelf.rows) + cardGap;
        return total;
    }
    double heightOf(const Shelf& shelf) const { return style_.headingHeight + shelf.rows * unit_ + cardFoot; }

    /// With the fewest rows at which the cards fit side by side.
    std::optional<Shelf> shelfOf(std::size_t first, std::size_t last) const {
        const auto tooWide = [&](int rows) { return widthOf({first, last, rows}) > width_; };
        int enough = std::max(1, std::ranges::max(counts_.subspan(first, last - first)));
        if (tooWide(enough))
            return std::nullopt;
        for (int tooFew = 0; enough - tooFew > 1;) {
            const int middle = std::midpoint(tooFew, enough);
            (tooWide(middle) ? tooFew : enough) = middle;
        }
        return Shelf{first, last, enough};
    }

    CardGrid gridIn(const QRectF& box, int count) const {
        const QRectF inner = box.adjusted(CardGrid::padding, style_.headingHeight, -CardGrid::padding, -cardFoot);
        // Tiles grow into spare room, but not so far that a small pool looks like the largest.
        const double most = unit_ * 1.35;
        CardGrid grid{.box = box,
                      .heading = {box.topLeft(), QSizeF(box.width(), style_.headingHeight - 2)},
                      .hasSecondLine = style_.hasSecondLine,
                      .count = count,
                      .origin = inner.topLeft()};
        QSizeF best(0, 0);
        for (int rows = 1; rows <= std::max(1, count) && rows <= inner.height(); ++rows) {
            const int columns = groupsOf(count, rows);
            const double width = inner.width() / columns;
            const double height = std::min({inner.height() / rows, width / std::sqrt(aspectAt(unit_)), most});
            if (const QSizeF size(std::min(width, height * widestTile), height);
                size.width() * size.height() > best.width() * best.height()) {
                best = size;
                grid.columns = columns;
            }
        }
        grid.gap = std::clamp(std::floor(best.height() / 5.5), 1.0, 7.0);
        const double across = (inner.width() + grid.gap) / grid.columns;
        const double down = std::min({(inner.height() + grid.gap / 2) / groupsOf(count, grid.columns), across, most});
        grid.pitch = {std::min(across, down * widestTile), down};
        return grid;
    }

    std::span<const int> counts_;
    double width_;
    CardStyle style_;
    double unit_;
    std::vector<Shelf> shelves_;
    double height_ = 0;
};

/// With the largest tiles that fit, if any do.
std::optional<Shelving> fittedShelving(std::span<const int> counts, QSizeF room, const CardStyle& style,
                                       std::span<const CardGrid> former) {
    Shelving best(counts, room.width(), style, leastUnit, former);
    if (best.height() > room.height())
        return std::nullopt;
    for (double tooLarge = greatestUnit; tooLarge - best.unit() > 0.05;) {
        Shelving tried(counts, room.width(), style, std::midpoint(best.unit(), tooLarge), former);
        if (tried.height() > room.height())
            tooLarge = tried.unit();
        else
            best = std::move(tried);
    }
    return best;
}

/// Cards change their shelves only for much larger tiles, so that they stay where the eye and the pointer left them.
std::optional<Shelving> steadyShelving(std::span<const int> counts, QSizeF room, const CardStyle& style,
                                       std::span<const CardGrid> former) {
    const std::optional<Shelving> best = fittedShelving(counts, room, style, {});
    const std::optional<Shelving> same =
        best && former.size() == counts.size() ? fittedShelving(counts, room, style, former) : std::nullopt;
    return same && same->unit() >= best->unit() * 0.8 ? same : best;
}

} // namespace

QRectF CardGrid::tile(int position) const {
    const auto corner = [this](int column, int row) {
        return origin + QPointF(std::round(column * pitch.width()), std::round(row * pitch.height()));
    };
    const int column = position % columns;
    const int row = position / columns;
    return {corner(column, row), corner(column + 1, row + 1) - QPointF(gap, gap)};
}

std::optional<int> CardGrid::tileAt(QPointF point) const {
    const auto column = static_cast<int>(std::floor((point.x() - origin.x() + gap / 2) / pitch.width()));
    const auto row = static_cast<int>(std::floor((point.y() - origin.y() + gap / 2) / pitch.height()));
    const bool inside = box.contains(point) && !heading.contains(point) && column >= 0 && column < columns && row >= 0;
    return inside && row * columns + column < count ? std::optional(row * columns + column) : std::nullopt;
}

std::vector<int> CardGrid::tilesIn(const QRectF& area) const {
    const QRectF within = area.intersected(box).translated(-origin);
    if (within.isEmpty())
        return {};
    const auto cell = [](double offset, double step) { return std::max(0, static_cast<int>(offset / step)); };
    const int lastColumn = std::min(columns - 1, cell(within.right() + 1, pitch.width()));
    std::vector<int> positions;
    for (int row = cell(within.top(), pitch.height()); row <= cell(within.bottom() + 1, pitch.height()); ++row)
        for (int column = cell(within.left(), pitch.width()); column <= lastColumn; ++column)
            if (const int position = row * columns + column; position < count && tile(position).intersects(area))
                positions.push_back(position);
    return positions;
}

std::vector<CardGrid> layOutCards(std::span<const int> counts, QSizeF room, std::span<const CardGrid> former) {
    room = {std::max(std::floor(room.width()), oneLineCards.leastWidth), std::floor(room.height())};
    const std::optional<Shelving> described = steadyShelving(counts, room, twoLineCards, former);
    const std::optional<Shelving> terse = steadyShelving(counts, room, oneLineCards, former);
    // The second line gives way only where it would cost tiles that are small already much of their size.
    if (described && (!terse || described->unit() >= std::min(12.0, terse->unit() * 0.7)))
        return described->stretchedTo(room.height());
    return terse.value_or(Shelving(counts, room.width(), oneLineCards, unitWhenScrolling)).stretchedTo(room.height());
}

} // namespace numascape::ui
