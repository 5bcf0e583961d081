#pragma once

#include "ui/base/theme/theme.h"
#include "ui/panels/node/scene.h"

#include <QRectF>

class QPainter;

namespace numascape::ui::nodeview {

/// The pods and pools of a scene, and the key to its marks.
class Legend {
public:
    struct Entry {
        enum class Kind { Holder, Ghost, Moved, Inferred, Unknown, Assumed, Link, More };
        Kind kind = Kind::Holder;
        const Holder* holder = nullptr;
        QString text;
        QRectF box;
    };

    static constexpr double rowHeight = 20;

    Legend() = default;
    /// What does not fit into `rows` is counted in a last entry. The scene must outlive it.
    Legend(const Scene& scene, double width, int rows, bool explainsLinks = false);
    /// For a scene without a ghost: the rows that it needs, with room for one.
    static int rowsFor(const Scene& scene, double width, bool withSharers);

    /// Of the rows that it may fill, and of those that it does.
    double height() const;
    double filledHeight() const;
    void moveTo(double top);
    const std::vector<Entry>& entries() const { return entries_; }
    void paint(QPainter& painter, const Theme& theme, const Scene& scene, Symbol litPod, const CpuSet& litCpus) const;

private:
    std::vector<Entry> entries_;
    int rows_ = 0;
};

} // namespace numascape::ui::nodeview
