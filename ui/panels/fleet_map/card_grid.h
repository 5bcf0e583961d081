#pragma once

#include <QRectF>

#include <optional>
#include <span>
#include <vector>

namespace numascape::ui {

/// Where a card, its heading and its tiles lie. Positions are arithmetic, so nothing is stored for a tile.
struct CardGrid {
    static constexpr double padding = 9;

    QRectF box;
    QRectF heading; ///< As wide as the card.
    bool hasSecondLine = true;
    int count = 0;
    int columns = 1;
    QPointF origin;
    QSizeF pitch;
    double gap = 0;

    /// On whole pixels.
    QRectF tile(int position) const;
    /// The gaps between tiles belong to the nearest.
    std::optional<int> tileAt(QPointF point) const;
    std::vector<int> tilesIn(const QRectF& area) const;
};

/// Cards with so many tiles each, in that order, that together fill the room with tiles of about one size. They reach
/// below the room only where there are too many for it. They keep the rows of `former` while those serve nearly as
/// well.
std::vector<CardGrid> layOutCards(std::span<const int> counts, QSizeF room, std::span<const CardGrid> former = {});

} // namespace numascape::ui
