#pragma once

#include "ui/panels/fleet_map/landing.h"
#include "ui/panels/fleet_map/pool_cards.h"
#include "ui/panels/map/map_scene.h"

namespace numascape::ui {

/// What a tile tells besides its heat.
struct TileMarks {
    bool changed = false;
    bool cordoned = false;
    bool finding = false;
    bool lit = false;    ///< It is one of the selection's nodes,
    bool picked = false; ///< and was itself selected. Beside a verdict: the scheduler would evict here.
    bool dimmed = false;
    int replicas = 0;                     ///< That would land here.
    std::optional<Verdict::Kind> verdict; ///< None on the node where the pod runs.
    bool runsHere = false;
    bool alert = false; ///< Of an overlay.
};

/// What the fleet's map says about each pool and node, apart from where and how it is drawn.
class FleetScene {
public:
    explicit FleetScene(const Document& document) : heat_(document) {}

    /// Reads the document again. What is selected or found needs no call.
    void refresh();
    /// While there is one, the map shows that alone.
    void setLanding(std::shared_ptr<const Landing> landing) { landing_ = std::move(landing); }
    bool showsLanding() const { return landing_ && landing_->replicasOn.size() == changed_.size(); }
    bool showsVerdicts() const { return !showsLanding() && !changed_.empty() && heat_.verdict(0); }

    const Document& document() const { return heat_.document(); }
    const MapScene& heat() const { return heat_; }
    const std::vector<PoolCard>& cards() const { return cards_; }
    /// At the right of a card's heading: its share requested, or how many of its nodes take the pod.
    const QString& figureOf(std::size_t card) const { return figures_[card]; }
    bool isSelected(const PoolCard& card) const;
    TileMarks marksOf(NodeIndex node) const;
    /// For each of the card's nodes, the part of its name that differs from the others'.
    const QStringList& namesIn(std::size_t card) const;

    /// In lines, for tooltips and screen readers.
    QStringList description(NodeIndex node) const;
    QStringList description(const PoolCard& card) const;

private:
    MapScene heat_;
    ClusterPtr baseline_;
    ClusterPtr now_;
    std::map<std::string, std::string> titles_;
    Symbol cardsBy_; ///< With the three above, what the cards were made for.
    std::vector<PoolCard> cards_;
    std::vector<bool> changed_;
    QStringList figures_;
    mutable std::vector<QStringList> names_;
    std::shared_ptr<const Landing> landing_;
};

} // namespace numascape::ui
