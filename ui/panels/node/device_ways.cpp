#include "ui/panels/node/device_ways.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace numascape::ui::nodeview {
namespace {

class WayFinder {
public:
    explicit WayFinder(const MachineLayout& layout) : layout_(layout) {}

    /// Null where the layout has none.
    const MachineLayout::Frame* frameOf(int numaId) const {
        const auto found = std::ranges::find(layout_.frames, std::optional(numaId), &MachineLayout::Frame::numaId);
        return found == layout_.frames.end() ? nullptr : &*found;
    }

    /// Under the lowest row of the CPUs in the frame, and from its end nearer to `towards` down to the bus.
    QPolygonF fromCpus(const CpuSet& cpus, const MachineLayout::Frame& frame, double towards) const {
        const CpuSet here = cpus & frame.cpus;
        const double padding = layout_.cores.empty() ? 0 : layout_.density->corePadding;
        std::vector<QRectF> own;
        for (const auto& [cpu, box] : layout_.cells)
            if (here.contains(cpu))
                own.push_back(coreAround(box));
        const double lowest = std::ranges::max(own, {}, &QRectF::bottom).bottom();
        std::erase_if(own, [lowest](const QRectF& core) { return core.bottom() < lowest; });
        std::ranges::sort(own, {}, [towards](const QRectF& core) { return std::abs(core.center().x() - towards); });

        // The line must not run under another pod's cores, so it covers only neighbours.
        QRectF run = own.front();
        const double reach = 2 * layout_.density->coreGap + 1;
        for (const QRectF& core : own)
            if (core.intersects(run.adjusted(-reach, 0, reach, 0)))
                run |= core;
        const double half = layout_.density->coreGap / 2;
        const double y = lowest + half;
        const bool rightwards = towards >= run.center().x();
        const double start = rightwards ? run.left() + padding + 2 : run.right() - padding - 2;
        const double turn = rightwards ? run.right() + half : run.left() - half;
        return QList<QPointF>{{start, y}, {turn, y}, {turn, frame.bus}};
    }

    /// From the bus of one frame to that of another.
    QPolygonF between(const MachineLayout::Frame& home, const MachineLayout::Frame& away) const {
        for (const MachineLayout::Link& link : layout_.links) {
            const bool forwards = link.from.contains(home.cpus) && link.to.contains(away.cpus);
            const bool backwards = link.to.contains(home.cpus) && link.from.contains(away.cpus);
            if (away.cpus.empty() || (!forwards && !backwards))
                continue;
            QPolygonF arrival = outOf(away, forwards ? link.line.p2() : link.line.p1());
            std::ranges::reverse(arrival);
            return outOf(home, forwards ? link.line.p1() : link.line.p2()) << arrival;
        }
        return outOf(home, {besideOf(away, home.box.center().x()), away.bus});
    }

private:
    QRectF coreAround(const QRectF& cell) const {
        const auto core = std::ranges::find_if(layout_.cores, [&](const QRectF& box) { return box.contains(cell); });
        return core == layout_.cores.end() ? cell : *core;
    }

    /// In the gap beside the frame, on the side of `x`.
    double besideOf(const MachineLayout::Frame& frame, double x) const {
        const double half = layout_.density->gap / 2;
        return std::clamp(x < frame.box.left() + 1 ? frame.box.left() - half : frame.box.right() + half, 1.0,
                          layout_.size.width() - 1);
    }

    /// From the frame's bus to a point outside it, around any NUMA node in between.
    QPolygonF outOf(const MachineLayout::Frame& frame, QPointF to) const {
        const QRectF& box = frame.box;
        const double side = besideOf(frame, to.x());
        if (to.x() > box.left() + 1 && to.x() < box.right() - 1)
            return QList<QPointF>{{side, frame.bus}, {side, to.y()}, to};
        const QRectF straight = QRectF(QPointF(side, frame.bus), QPointF(to.x(), frame.bus + 1)).normalized();
        const bool blocked = std::ranges::any_of(layout_.frames, [&](const MachineLayout::Frame& other) {
            return &other != &frame && other.numaId() && other.box.adjusted(1, 0, -1, 0).intersects(straight);
        });
        if (!blocked)
            return QList<QPointF>{{to.x(), frame.bus}, to};
        const double half = layout_.density->gap / 2;
        const double around = to.y() > box.top() ? box.bottom() + half : box.top() - half;
        return QList<QPointF>{{side, frame.bus}, {side, around}, {to.x(), around}, to};
    }

    const MachineLayout& layout_;
};

/// Of those in `home`, the one nearest to `target`.
int nearestOf(const NumaSet& home, int target, const Topology& topology) {
    const auto distanceOfId = [&](int id) {
        return std::pair(id == target ? 0 : topology.distance(id, target).value_or(1), std::abs(id - target));
    };
    int best = home.first();
    for (const int id : home)
        if (distanceOfId(id) < distanceOfId(best))
            best = id;
    return best;
}

} // namespace

std::vector<Way> waysOf(Symbol pod, const MachineLayout& layout, const Scene& scene) {
    std::vector<Way> ways;
    const WayFinder finder(layout);
    const auto leadOf = [&](std::size_t device) -> const MachineLayout::Chip* {
        const auto chip = std::ranges::find(layout.chips, scene.devices[device].parent.value_or(device),
                                            &MachineLayout::Chip::device);
        return chip == layout.chips.end() || layout.roots[chip->root].lead.empty() ? nullptr : &*chip;
    };
    for (const DeviceReach& reach : scene.reachesOf(pod)) {
        std::set<std::size_t> reached;
        for (const std::size_t device : reach.devices) {
            const MachineLayout::Chip* chip = leadOf(device);
            if (!chip || !reached.insert(chip->root).second)
                continue;
            const int there = scene.devices[chip->device].numaNode.value();
            const int here = nearestOf(reach.home, there, *scene.node->topology());
            const MachineLayout::Frame* home = finder.frameOf(here);
            const MachineLayout::Frame* away = finder.frameOf(there);
            if (!home || !away)
                continue;
            const QPolygonF rest = (here == there ? QPolygonF() : finder.between(*home, *away))
                                   << layout.roots[chip->root].lead;
            QPolygonF start;
            if (!reach.cpus.empty())
                start = finder.fromCpus(reach.cpus, *home, home->box.center().x());
            for (const std::size_t claimed : reach.claimedCpus)
                if (const MachineLayout::Chip* from = leadOf(claimed);
                    from && start.empty() && scene.devices[claimed].numaNode == here)
                    std::ranges::reverse_copy(layout.roots[from->root].lead, std::back_inserter(start));
            ways.push_back({start << rest, chip->root, here != there});
        }
    }
    return ways;
}

} // namespace numascape::ui::nodeview
