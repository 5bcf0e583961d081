#include "ui/panels/fleet_map/fleet_tiles.h"

#include "core/text/words.h"
#include "ui/base/paint/verdict_look.h"
#include "ui/panels/fleet_map/tile_marks.h"
#include "ui/panels/map/map_legend.h"
#include "ui/panels/map/tile_painter.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <set>

namespace numascape::ui {
namespace {

constexpr double tileNameHeight = 13;
constexpr double narrowestNumaCell = 7;

/// Whether its tiles have room for a name, figures and a caption.
bool hasWordyTiles(const CardGrid& grid) {
    return grid.pitch.width() - grid.gap >= 76 && grid.pitch.height() - grid.gap >= 52;
}

/// Paints the tiles of one card, which are all of one size.
class CardTiles {
public:
    CardTiles(QPainter& painter, const Theme& theme, const FleetScene& scene, std::size_t card, const CardGrid& grid)
        : painter_(painter), theme_(theme), scene_(scene), card_(scene.cards()[card]), grid_(grid),
          size_(grid.pitch - QSizeF(grid.gap, grid.gap)) {
        const auto fits = [this](const QString& name) { return widthOf(name, TextRole::Tiny) <= size_.width(); };
        if (!hasWordyTiles(grid) && size_.height() >= 30 && std::ranges::all_of(scene.namesIn(card), fits))
            names_ = scene.namesIn(card);
    }

    void paint(int position) const {
        QRectF box = grid_.tile(position);
        if (position >= std::ssize(card_.nodes))
            return paintRemoved(card_.removed[position - card_.nodes.size()], box);
        const NodeIndex node = card_.nodes[position];
        TileMarks marks = scene_.marksOf(node);
        if (!names_.isEmpty()) {
            box.setBottom(box.bottom() - tileNameHeight);
            drawLabel(painter_, {box.left() - 1, box.bottom() + 1, box.width() + 2, tileNameHeight}, names_[position],
                      TextRole::Tiny, theme_.muted, Qt::AlignHCenter);
        }
        if (hasWordyTiles(grid_))
            paintWordy(node, box, marks);
        else if (scoreStandsForVerdict(marks) || !drawStateTile(painter_, theme_, box, marks))
            paintHeat(node, box, marks.cordoned);
        drawTileMarks(painter_, theme_, box, marks);
        if (marks.dimmed)
            drawVeil(painter_, box + (QMarginsF() + (marks.finding && grid_.gap > 1 ? 1 : 0)), cardGround(theme_));
    }

private:
    bool scoreStandsForVerdict(const TileMarks& marks) const {
        return marks.verdict == Verdict::Kind::Admitted && scene_.document().mapOptions().colourBy == ColourBy::Score;
    }

    void paintRemoved(Symbol name, const QRectF& box) const {
        drawRemovedTile(painter_, theme_, box);
        if (hasWordyTiles(grid_))
            drawName(painter_, {box.left() + 7, box.top() + 1, box.width() - 14, 20}, text::say(name), TextRole::Tiny,
                     theme_.muted);
    }

    void paintWordy(NodeIndex node, const QRectF& box, const TileMarks& marks) const {
        if (marks.replicas > 0) {
            drawStateTile(painter_, theme_, box, marks);
            return drawName(painter_, {box.left() + 7, box.top() + 1, box.width() - 14, 20},
                            scene_.heat().name(node, true), TextRole::Tiny, inkOn(theme_.accent));
        }
        const bool full = size_.width() >= 100 && size_.height() >= 66;
        TilePainter(painter_, theme_, scene_.heat(), full ? Detail::Full : Detail::Compact).paintNode(node, box);
    }

    void paintHeat(NodeIndex node, const QRectF& box, bool pale) const {
        const Topology* topology = scene_.heat().node(node).topology();
        const auto numaNodes = static_cast<double>(topology ? topology->numaNodes.size() : 0);
        // Working out the cells is what costs, so a tile that is too small for them does not ask.
        const bool divided = numaNodes > 1 && size_.width() * size_.height() >= numaNodes * 110;
        const std::span<const Patch> cells = divided ? scene_.heat().cells(node) : std::span<const Patch>();
        if (cells.empty())
            return paintPatch(scene_.heat().whole(node), box, radiusOfTile(box), pale);
        const int count = static_cast<int>(cells.size());
        const int columns =
            std::clamp(static_cast<int>(size_.width() / narrowestNumaCell), 1, count > 3 ? (count + 1) / 2 : count);
        const int rows = (count + columns - 1) / columns;
        const auto corner = [&](int column, int row) {
            return box.topLeft() + QPointF(std::round((box.width() + 1) * column / columns),
                                           std::round((box.height() + 1) * row / rows));
        };
        // Only the tile's own corners are round, so that its cells read as one node.
        const double radius = count == 2 && rows == 1 ? radiusOfTile(box) : 0;
        for (int at = 0; at < count; ++at) {
            const QRectF cell(corner(at % columns, at / columns),
                              corner(at % columns + 1, at / columns + 1) - QPointF(1, 1));
            if (radius > 0 && cells[at].heat)
                painter_.fillRect(at == 0 ? cell.adjusted(radius, 0, 0, 0) : cell.adjusted(0, 0, -radius, 0),
                                  fillOf(cells[at], pale));
            paintPatch(cells[at], cell, radius, pale);
        }
    }

    /// An empty node must still stand out from the card.
    QColor fillOf(const Patch& patch, bool pale) const {
        return theme_.heat(0.06 + 0.94 * (patch.mix ? 0 : patch.heat.value_or(0)) * (pale ? 0.35 : 1));
    }

    void paintPatch(const Patch& patch, const QRectF& box, double radius, bool pale) const {
        if (!patch.heat)
            return radius > 0 ? drawBox(painter_, box, radius, theme_.card, theme_.border)
                              : painter_.fillRect(box, theme_.tint(theme_.border, 0.5));
        const QColor fill = fillOf(patch, pale);
        drawBox(painter_, box, radius, fill);
        if (patch.mix)
            TilePainter(painter_, theme_, scene_.heat(), Detail::Cells).paintMix(*patch.mix, box);
        else if (scene_.document().mapOptions().overlay || box.width() >= 36)
            if (const QString figure = text::say(patch.figure);
                box.height() >= 12 && widthOf(figure, TextRole::Tiny) + 3 <= box.width())
                drawLabel(painter_, box, figure, TextRole::Tiny, inkOn(fill), Qt::AlignHCenter);
    }

    QPainter& painter_;
    const Theme& theme_;
    const FleetScene& scene_;
    const PoolCard& card_;
    const CardGrid& grid_;
    QSizeF size_;
    QStringList names_; ///< Empty unless all fit.
};

Legend::Entry entryOfMarks(const Phrase& meaning, const TileMarks& marks) {
    return {text::say(meaning), [marks](QPainter& painter, const Theme& theme, const QRectF& box) {
                const QRectF tile = box.adjusted(1, 1, -1, -1);
                if (!drawStateTile(painter, theme, tile, marks))
                    drawBox(painter, tile, radiusOfTile(tile), theme.heat(marks.dimmed ? 0.12 : 0.3));
                drawTileMarks(painter, theme, tile, marks);
            }};
}

} // namespace

QColor cardGround(const Theme& theme) {
    return theme.tint(theme.inset, 0.55);
}

void paintTiles(QPainter& painter, const Theme& theme, const FleetScene& scene, std::size_t card, const CardGrid& grid,
                const QRectF& visible) {
    const CardTiles tiles(painter, theme, scene, card, grid);
    painter.save();
    // Thousands of small squares are both quicker and crisper on whole pixels.
    painter.setRenderHint(QPainter::Antialiasing, grid.pitch.height() >= 10);
    for (const int position : grid.tilesIn(visible + (QMarginsF() + 2)))
        tiles.paint(position);
    painter.restore();
}

Legend legendOf(const FleetScene& scene, std::span<const CardGrid> grids) {
    TileMarks seen;
    std::set<Verdict::Kind> verdicts;
    bool removed = false;
    bool filtered = false;
    bool gauges = false;
    for (std::size_t at = 0; const PoolCard& card : scene.cards()) {
        const bool large = hasWordyTiles(grids[at++]);
        removed |= !card.removed.empty();
        for (const NodeIndex node : card.nodes) {
            const TileMarks marks = scene.marksOf(node);
            for (bool TileMarks::* mark : {&TileMarks::changed, &TileMarks::cordoned, &TileMarks::finding,
                                           &TileMarks::runsHere, &TileMarks::alert, &TileMarks::picked})
                seen.*mark |= marks.*mark;
            if (marks.verdict)
                verdicts.insert(*marks.verdict);
            gauges |= large && scene.heat().node(node).topology() != nullptr;
            filtered |= !scene.heat().passesFilter(node);
        }
    }

    Legend legend;
    const auto addIf = [&legend](bool shown, const Phrase& meaning, const TileMarks& marks) {
        if (shown)
            legend.add(entryOfMarks(meaning, marks));
    };
    if (scene.showsLanding()) {
        legend.add(entryOfMarks(phrase("fleet map", "replicas that would land there"), {.replicas = 1}));
        return legend;
    }
    const bool wordy = std::ranges::all_of(grids, hasWordyTiles);
    if (!scene.showsVerdicts() || wordy || scene.document().mapOptions().colourBy == ColourBy::Score)
        addColoursTo(legend, scene.document());
    if (gauges)
        addGaugesTo(legend, scene.document().mapOptions());
    for (const Verdict::Kind kind : verdicts)
        addIf(!wordy, lookOf(kind).name, {.verdict = kind});
    addIf(seen.picked && !verdicts.empty(), phrase("fleet map", "the scheduler's choice"), {.picked = true});
    addIf(seen.runsHere && !wordy, phrase("map", "runs here"), {.runsHere = true});
    addIf(seen.alert && !wordy, phrase("fleet map", "needs attention"), {.alert = true});
    addIf(seen.changed, phrase("fleet map", "changed"), {.changed = true});
    if (removed)
        legend.add({text::say(phrase("fleet map", "removed")), drawRemovedTile});
    addIf(seen.cordoned, phrase("map", "takes no new pods"), {.cordoned = true});
    addIf(seen.finding, phrase("fleet map", "has a finding"), {.finding = true});
    addIf(filtered, phrase("fleet map", "outside the filter"), {.dimmed = true});
    return legend;
}

} // namespace numascape::ui
