#include "ui/distance/path_diagram.h"

#include "core/text/words.h"
#include "ui/paint/drawing.h"

#include <QPainter>
#include <QPainterPath>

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

void PathDiagram::addWays(const Reach& reach, const Topology& topology,
                          const std::function<Phrase(int, double)>& nameTarget) {
    std::map<int, double> shares;
    for (const Reach::Path& path : reach.paths)
        shares[path.to] += path.share;
    for (const auto& [id, share] : shares) {
        for (const Reach::Path& path : reach.paths) {
            const auto source = std::ranges::find(sources_, path.from, &End::numaId) - sources_.begin();
            if (path.to == id)
                ways_.push_back({static_cast<std::size_t>(source), targets_.size(), path.share,
                                 relativeDistance(topology, path.from, path.to)});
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
    return rows * pitch;
}

void PathDiagram::paintWay(QPainter& painter, const Theme& theme, const Way& way, bool labelOnly) const {
    const End& source = sources_[way.source];
    const End& target = targets_[way.target];
    const bool local = source.numaId == target.numaId;
    const QColor colour = local ? theme.good : theme.bad;
    const QPointF from(source.box.right(), source.box.center().y());
    const QPointF to(target.box.left(), target.box.center().y());
    const QPointF bend((to.x() - from.x()) / 2, 0);
    QPainterPath curve(from);
    curve.cubicTo(from + bend, to - bend, to);
    if (!labelOnly) {
        painter.strokePath(
            curve, QPen(colour, 0.6 + 2.6 * std::sqrt(way.share), local ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap));
        return;
    }
    // Lines cross in the middle, so the labels of those that bend stand nearer to their source.
    const double along = sources_.size() == 1 ? 0.62 : from.y() == to.y() ? 0.5 : 0.36;
    const QString figure = way.distance ? QString::number(*way.distance) : QStringLiteral("?");
    QRectF label(0, 0, widthOf(figure, TextRole::SmallStrong) + 12, 17);
    label.moveCenter(curve.pointAtPercent(along).toPoint());
    drawBox(painter, label, 8, theme.card, colour);
    drawLabel(painter, label, figure, TextRole::SmallStrong, colour, Qt::AlignHCenter);
}

void PathDiagram::paint(QPainter& painter, const Theme& theme) const {
    for (const Way& way : ways_)
        paintWay(painter, theme, way, false);
    if (ways_.size() <= mostLabelledWays)
        for (const Way& way : ways_)
            paintWay(painter, theme, way, true);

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
