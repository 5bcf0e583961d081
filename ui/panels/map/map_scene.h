#pragma once

#include "core/model/node_specs_watch.h"
#include "ui/base/document/document.h"
#include "ui/panels/map/colouring.h"
#include "ui/panels/map/tile_heat.h"

#include <QStringList>

namespace numascape::ui {

/// What the map says about each node, apart from where and how it is drawn. Heat is worked out when first asked
/// for, and kept while a node does not change.
class MapScene {
public:
    explicit MapScene(const Document& document) : document_(document) {}

    /// Reads the document again.
    void refresh();
    const Document& document() const { return document_; }
    const Node& node(NodeIndex index) const { return *entries_[index].node; }
    /// The node's name. `shortened` keeps only the part that differs.
    QString name(NodeIndex index, bool shortened) const;
    NodeIndex longestNamed() const { return longestNamed_; }

    Patch whole(NodeIndex index) const;
    /// A patch for each NUMA node; none where the colouring does not tell them apart.
    std::span<const Patch> cells(NodeIndex index) const;
    /// Some nodes taken as one.
    Patch together(std::span<const NodeIndex> nodes) const;
    /// "48% of CPU requested"; empty where the colouring is no share of requests.
    QString requestsOn(std::span<const NodeIndex> nodes) const;

    /// Null while no pod is being judged on the map.
    const Verdict* verdict(NodeIndex index) const;
    bool runsOn(NodeIndex index) const { return home_ == index; }
    /// Whether the overlay warns of the node, or its agent refuses the pod.
    bool isAlarming(NodeIndex index) const;
    bool passesFilter(NodeIndex index) const { return entries_[index].passesFilter; }
    /// The line at the foot of a tile, in ever shorter forms.
    QStringList captions(NodeIndex index) const;
    /// All that a tile stands for, in lines: for its tooltip and for screen readers.
    QStringList description(NodeIndex index) const;
    /// "12 nodes · 8 take web · ..."
    QString summary(std::span<const NodeIndex> nodes) const;

private:
    struct Entry {
        NodePtr node;
        std::optional<Load> measure;
        std::optional<Patch> whole;
        std::optional<std::vector<Patch>> cells;
        bool passesFilter = true;
    };

    /// Whether the colours come from the nodes alone, rather than from a score or an overlay.
    bool showsLoad() const;
    const MapOverlay::Entry* overlayOf(NodeIndex index) const;

    const Document& document_;
    mutable std::vector<Entry> entries_;
    NodeIndex longestNamed_ = 0;
    NodeSpecsWatch specs_;
    Symbol namespaceName_;
    Colouring colouring_;
    std::shared_ptr<const MeasuredUse> use_; ///< With the namespace, what the entries were worked out for.
    std::shared_ptr<const Judgement> judgement_;
    std::optional<NodeIndex> home_;
};

} // namespace numascape::ui
