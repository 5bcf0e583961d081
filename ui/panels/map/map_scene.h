#pragma once

#include "ui/base/document/document.h"
#include "ui/panels/map/numa_loads.h"

#include <QStringList>

namespace numascape::ui {

/// One patch of heat: how hot, and the figure on it.
struct Patch {
    std::optional<double> heat; ///< A patch without heat is left blank.
    Phrase figure;
    const Load* mix = nullptr; ///< If set, it is drawn as shares of the classes instead.
};

/// What the map says about each node, apart from where and how it is drawn. Loads are worked out when first asked
/// for, and kept while a node does not change.
class MapScene {
public:
    explicit MapScene(const Document& document) : document_(document) {}

    /// Reads the document again.
    void refresh();
    const Document& document() const { return document_; }
    const Node& node(NodeIndex index) const { return *entries_[index].node; }
    /// The node's name. `shortened` drops the prefix that all names share.
    QString name(NodeIndex index, bool shortened) const;
    NodeIndex longestNamed() const { return longestNamed_; }
    const Load& load(NodeIndex index) const;
    const NumaLoads& heat(NodeIndex index) const;

    /// Whether the colouring tells NUMA nodes apart on this node.
    bool hasCells(NodeIndex index) const;
    Patch whole(NodeIndex index) const;
    Patch cell(const NumaLoads::Cell& numa) const;
    /// The load that is pinned to no NUMA node; empty if the chosen colouring does not show that.
    std::optional<Patch> floating(NodeIndex index) const;
    /// The mean of `whole` over some nodes.
    Patch mean(std::span<const NodeIndex> nodes) const;

    /// Null while no pod is being judged on the map.
    const Verdict* verdict(NodeIndex index) const;
    bool runsOn(NodeIndex index) const { return home_ == index; }
    /// The line at the foot of a tile, in ever shorter forms.
    QStringList captions(NodeIndex index) const;
    /// All that a tile stands for, in lines: for its tooltip and for screen readers.
    QStringList description(NodeIndex index) const;
    /// "12 nodes · 8 take web · ..."
    QString summary(std::span<const NodeIndex> nodes) const;

private:
    struct Entry {
        NodePtr node;
        std::optional<Load> load;
        std::optional<NumaLoads> heat;
    };

    Patch patchOf(const Load& amounts) const;
    const MapOverlay::Entry* overlayOf(NodeIndex index) const;

    const Document& document_;
    mutable std::vector<Entry> entries_;
    NodeIndex longestNamed_ = 0;
    std::size_t sharedStart_ = 0; ///< The bytes that all names begin with, up to a dash or a dot.
    Symbol namespaceName_;
    std::shared_ptr<const Judgement> judgement_;
    std::optional<NodeIndex> home_;
};

} // namespace numascape::ui
