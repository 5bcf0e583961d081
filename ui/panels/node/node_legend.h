#pragma once

#include "ui/base/paint/legend.h"
#include "ui/panels/node/scene.h"

namespace numascape::ui::nodeview {

/// Chooses what the node's legend lists in the rows that it has: pods and pools, then the key to the picture's marks.
class NodeLegend {
public:
    struct Entry {
        enum class Kind {
            Holder,
            Ghost,
            Claimed,
            Moved,
            Note,
            Assumed,
            Unpinned,
            Link,
            Root,
            Standing,
            Taint,
            NearWay,
            FarWay,
            More
        };
        Kind kind = Kind::Holder;
        QString text;
        const Holder* holder = nullptr;
        double maxWidth = 290;
    };

    NodeLegend() = default;
    /// Pods that do not fit into `rows` are counted in an entry of the kind More. The scene must outlive the legend.
    NodeLegend(const Scene& scene, double width, int rows, bool explainsLinks = false);
    /// The rows that a scene without a ghost needs, leaving room for a ghost's entry.
    static int rowsFor(const Scene& scene, double width, bool withSharers);

    /// The height of the rows that are in use.
    double height() const { return height_; }
    void moveTo(double top) { legend_.arrange(top, width_); }
    const std::vector<Entry>& entries() const { return entries_; }
    const QRectF& boxOf(std::size_t entry) const { return legend_.boxOf(entry); }
    void paint(QPainter& painter, const Theme& theme, Symbol litPod, const CpuSet& litCpus) const;

private:
    /// Lays these entries out, in place of any before, and returns the number of rows that they take.
    int show(std::vector<Entry> entries, const Scene& scene);
    /// How many of the entries lie within the first `rows`.
    std::size_t countWithin(int rows) const;

    std::vector<Entry> entries_;
    Legend legend_;
    double width_ = 0;
    double height_ = 0;
};

} // namespace numascape::ui::nodeview
