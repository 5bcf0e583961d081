#pragma once

#include "core/planning/latency/latency_summary.h"
#include "ui/base/document/document.h"
#include "ui/base/paint/picture.h"

namespace numascape::ui {

/// All that was measured on a machine: a bar for each cache, each kind of memory and each kind of neighbour, on one
/// scale, and beside them a heat map of each CPU against each.
class LatencyPicture final : public Picture {
public:
    /// The topology may be null, or have no measurements.
    LatencyPicture(TopologyPtr topology, std::string name);
    /// Of the selected node.
    explicit LatencyPicture(const Document& document);

    QString title() const override;
    QString subtitle() const override;
    QSizeF arrange(QSizeF room) override;
    void paint(QPainter& painter, const Theme& theme, const QRectF& visible) const override;

    /// The headings, the bars and the sentences, in words.
    struct Row {
        enum class Kind { Heading, Bar, Doubt, Remark };
        Kind kind = Kind::Bar;
        QString text;
        double nanoseconds = 0;
        QRectF box;
    };
    const std::vector<Row>& rows() const { return rows_; }
    /// Empty unless the point is on a pair of the heat map.
    QString describePairAt(QPointF point) const;

private:
    void addRungs(const Phrase& heading, const std::vector<Rung>& rungs);
    void paintBar(QPainter& painter, const Theme& theme, const Row& row) const;
    void paintMap(QPainter& painter, const Theme& theme) const;
    void paintMapAxes(QPainter& painter, const Theme& theme) const;

    TopologyPtr topology_;
    std::string name_;
    std::vector<Row> rows_;
    /// Positions among the measured CPUs, with the threads of a core, an L3 cache and a socket side by side.
    std::vector<std::size_t> order_;
    double longest_ = 0;
    double titleWidth_ = 0;
    QRectF mapColumn_;
    QRectF map_;
};

} // namespace numascape::ui
