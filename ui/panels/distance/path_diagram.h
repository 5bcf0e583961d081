#pragma once

#include "core/planning/distance.h"
#include "ui/base/theme/theme.h"

#include <QPainterPath>

class QPainter;

namespace numascape::ui {

/// A pod's CPUs on the left, its memory and devices on the right, and a line for each way between them.
class PathDiagram {
public:
    PathDiagram(const PodDistance& distance, const Topology& topology);

    /// Gives the height that it takes from the top of `room`.
    double arrange(const QRectF& room);
    void paint(QPainter& painter, const Theme& theme) const;

private:
    struct End {
        int numaId = 0;
        QString what;
        QRectF box;
    };
    struct Way {
        std::size_t source = 0;
        std::size_t target = 0;
        double share = 0;
        QString distance;
        QPainterPath curve;
        QRectF label; ///< Null where it finds no room.
    };

    void addWays(const AccessPaths& access, const Topology& topology,
                 const std::function<Phrase(int, double)>& nameTarget);
    void route(Way& way) const;
    void label(Way& way) const;
    bool isLocal(const Way& way) const { return sources_[way.source].numaId == targets_[way.target].numaId; }

    std::vector<End> sources_;
    std::vector<End> targets_;
    std::vector<Way> ways_;
};

} // namespace numascape::ui
