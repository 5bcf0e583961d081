#include "ui/panels/distance/path_diagram.h"

#include "core/text/words.h"
#include "ui/base/paint/drawing.h"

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
    addWays(distance.memory, topology, [](int /*id*/, double share) {
        return share > 0.995 ? phrase("distance", "memory") : phrase("distance", "%1 of memory").with(Percent{share});
    });
    addWays(distance.devices, topology, [&](int id, double /*share*/) {
        const std::vector<std::string>& names = distance.devicesByNumaNode.at(id);
        return listOf({names.begin(), names.end()});
    });
}

void PathDiagram::addWays(const AccessPaths& access, const Topology& topology,
                          const std::function<Phrase(int, double)>& nameTarget) {
    std::map<int, double> shares;
    for (const AccessPaths::Path& path : access.paths)
        shares[path.to] += path.share;
    for (const auto& [id, share] : shares) {
        for (const AccessPaths::Path& path : access.paths) {
            const auto source = std::ranges::find(sources_, path.from, &End::numaId) - sources_.begin();
            const std::optional<int> distance = relativeDistance(topology, path.from, path.to);
            if (path.to == id)
                ways_.push_back({static_cast<std::size_t>(source), targets_.size(), path.share,
                                 distance ? QString::number(*distance) : QStringLiteral("?")});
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
        QRectF box(0, 0, widthOf(way.distance, TextRole::SmallStrong) + 12, 17);
        box.moveCenter(way.curve.pointAtPercent(along).toPoint());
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

void PathDiagram::paint(QPainter& painter, const Theme& theme) const {
    for (const Way& way : ways_)
        painter.strokePath(way.curve, QPen(isLocal(way) ? theme.good : theme.bad, 0.6 + 2.6 * std::sqrt(way.share),
                                           isLocal(way) ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap));
    for (const Way& way : ways_) {
        if (way.label.isNull())
            continue;
        const QColor colour = isLocal(way) ? theme.good : theme.bad;
        drawBox(painter, way.label, 8, theme.card, colour);
        drawLabel(painter, way.label, way.distance, TextRole::SmallStrong, colour, Qt::AlignHCenter);
    }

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
