#include "ui/panels/distance/path_diagram.h"

#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/base/paint/traffic.h"

#include <QPainter>

namespace numascape::ui {
namespace {

constexpr double twoLineEnd = 32;
constexpr std::size_t mostLabelledWays = 12;

} // namespace

PathDiagram::PathDiagram(const PodDistance& distance, const Topology& topology) {
    for (const int id : topology.numaNodesOf(distance.cpus)) {
        const int count = distance.cpus.countIn(topology.findNumaNode(id)->cpus);
        sources_.push_back({id, text::say(distance.sharesCpus ? phrase("distance", "%n shared CPU(s)", nullptr, count)
                                                              : phrase("distance", "%n CPU(s)", nullptr, count))});
    }
    for (const AccessPaths::Path& path : distance.memory.paths)
        waysToMemory_.emplace_back(path.from, path.to);
    addWays(distance.memory, PathCosts(topology), [](int /*id*/, double share) {
        return share > 0.995 ? phrase("distance", "memory") : phrase("distance", "%1 of memory").with(Percent{share});
    });
    addWays(distance.devices, PathCosts(topology, PathCosts::Target::Device), [&](int id, double /*share*/) {
        const std::vector<std::string>& names = distance.devicesByNumaNode.at(id);
        return listOf({names.begin(), names.end()});
    });
}

PathDiagram::PathDiagram(int reader, const Topology& topology) {
    const PathCosts costs(topology);
    const int count = topology.findNumaNode(reader)->cpus.size();
    sources_.push_back({reader, text::say(phrase("distance", "%n CPU(s)", nullptr, count))});
    AccessPaths access;
    for (const int target : costs.sampleTargets(reader)) {
        access.paths.push_back({reader, target, 0.25});
        waysToMemory_.emplace_back(reader, target);
    }
    addWays(access, costs, [](int /*id*/, double /*share*/) { return phrase("distance", "memory"); });
}

void PathDiagram::addWays(const AccessPaths& access, const PathCosts& costs,
                          const std::function<Phrase(int, double)>& nameTarget) {
    constexpr std::size_t mostWordyWays = 4;
    const bool wordy = costs.measured() || access.paths.size() <= mostWordyWays;
    std::map<int, double> shares;
    for (const AccessPaths::Path& path : access.paths)
        shares[path.to] += path.share;
    for (const auto& [id, share] : shares) {
        for (const AccessPaths::Path& path : access.paths) {
            const auto source = std::ranges::find(sources_, path.from, &End::numaId) - sources_.begin();
            if (path.to == id)
                ways_.push_back({static_cast<std::size_t>(source), targets_.size(), path.share,
                                 wordy ? text::say(costs.label(path.from, id)) : costs.figure(path.from, id),
                                 costs.secondsOfTrip(path.from, id)});
        }
        targets_.push_back({id, text::say(nameTarget(id, share))});
    }
}

double PathDiagram::arrange(const QRectF& room) {
    const auto rows = static_cast<double>(std::max({sources_.size(), targets_.size(), std::size_t{1}}));
    const double pitch = std::clamp(std::floor(room.height() / rows), 16.0, 76.0);
    const double height = std::min(pitch - (pitch > 24 ? 5 : 2), 46.0);
    const double width = std::min(std::floor(room.width() * (height < twoLineEnd ? 0.37 : 0.29)), 190.0);
    const auto stack = [&](std::vector<End>& ends, double left) {
        double top = room.top() + std::floor(((rows - static_cast<double>(ends.size()) + 1) * pitch - height) / 2);
        for (End& end : ends) {
            end.box = QRectF(left, top, width, height);
            top += pitch;
        }
    };
    stack(sources_, room.left());
    stack(targets_, room.right() - width);
    for (Way& way : ways_)
        route(way);
    if (ways_.size() <= mostLabelledWays)
        for (Way& way : ways_)
            label(way);
    return rows * pitch;
}

void PathDiagram::route(Way& way) const {
    const QPointF from(sources_[way.source].box.right(), sources_[way.source].box.center().y());
    const QPointF to(targets_[way.target].box.left(), targets_[way.target].box.center().y());
    const QPointF bend((to.x() - from.x()) / 2, 0);
    way.curve = QPainterPath(from);
    way.curve.cubicTo(from + bend, to - bend, to);
    way.label = {};
}

void PathDiagram::label(Way& way) const {
    // It goes where the fewest lines run through it, and never onto another label.
    std::ptrdiff_t fewest = std::ssize(ways_) + 1;
    QRectF best;
    for (const double along : {0.5, 0.6, 0.4, 0.7, 0.3, 0.8}) {
        const QRectF box = pillAround(way.curve.pointAtPercent(along), way.cost);
        const std::ptrdiff_t crossing = std::ranges::count_if(
            ways_, [&](const Way& other) { return QPainterPathStroker().createStroke(other.curve).intersects(box); });
        if (crossing < fewest &&
            std::ranges::none_of(ways_, [&](const Way& other) { return other.label.intersects(box); })) {
            fewest = crossing;
            best = box;
        }
    }
    way.label = best;
}

void PathDiagram::paint(QPainter& painter, const Theme& theme, double seconds) const {
    const auto colourOf = [&](const Way& way) { return isLocal(way) ? theme.good : theme.bad; };
    for (const Way& way : ways_)
        painter.strokePath(way.curve, QPen(colourOf(way), 0.6 + 2.6 * std::sqrt(way.share),
                                           isLocal(way) ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap));
    for (const Way& way : ways_)
        if (way.secondsOfTrip && ways_.size() <= mostLabelledWays)
            drawTraveller(painter, way.curve, onRoundTrip(seconds / *way.secondsOfTrip, way.curve.length()), 4.5,
                          colourOf(way), theme);
    for (const Way& way : ways_)
        if (!way.label.isNull())
            drawPill(painter, way.label, way.cost, colourOf(way), theme);

    for (const std::vector<End>* ends : {&sources_, &targets_}) {
        for (const End& end : *ends) {
            drawBox(painter, end.box, 5, theme.inset, theme.outline);
            const QString numa = text::say(phrase("node", "NUMA %1").with(end.numaId));
            const QRectF inner = end.box.adjusted(7, 0, -5, 0);
            if (inner.height() < twoLineEnd) {
                drawLabel(painter, inner, numa + QStringLiteral(" · ") + end.what, TextRole::Tiny, theme.text);
                continue;
            }
            drawLabel(painter, inner.translated(0, -7), numa, TextRole::SmallStrong, theme.text);
            drawLabel(painter, inner.translated(0, 8), end.what, TextRole::Small, theme.muted);
        }
    }
}

} // namespace numascape::ui
