#pragma once

#include "core/planning/distance.h"
#include "ui/base/theme/theme.h"
#include "ui/panels/distance/path_costs.h"

#include <QPainterPath>

class QPainter;

namespace numascape::ui {

/// A pod's CPUs on the left, its memory and devices on the right, and a line for each way between them. On
/// each a read goes to and fro, and takes as long as the way costs.
class PathDiagram {
public:
    PathDiagram(const PodDistance& distance, const Topology& topology);
    /// From the CPUs of one NUMA node to near and far memory.
    PathDiagram(int reader, const Topology& topology);

    /// Gives the height that it takes from the top of `room`.
    double arrange(const QRectF& room);
    /// `seconds` have passed since all reads set out together.
    void paint(QPainter& painter, const Theme& theme, double seconds) const;
    /// The NUMA ids at the ends of each way to memory.
    const std::vector<std::pair<int, int>>& waysToMemory() const { return waysToMemory_; }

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
        QString cost;
        std::optional<double> secondsOfTrip;
        QPainterPath curve;
        QRectF label; ///< Null where it finds no room.
    };

    void addWays(const AccessPaths& access, const PathCosts& costs,
                 const std::function<Phrase(int, double)>& nameTarget);
    void route(Way& way) const;
    void label(Way& way) const;
    bool isLocal(const Way& way) const { return sources_[way.source].numaId == targets_[way.target].numaId; }

    std::vector<End> sources_;
    std::vector<End> targets_;
    std::vector<Way> ways_;
    std::vector<std::pair<int, int>> waysToMemory_;
};

} // namespace numascape::ui
