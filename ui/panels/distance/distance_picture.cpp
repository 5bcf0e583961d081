#include "ui/panels/distance/distance_picture.h"

#include "core/planning/latency/latency_summary.h"
#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/panels/node/blocks.h"

namespace numascape::ui {
namespace {

constexpr double markIndent = 17;

double toTenths(double number) {
    return std::round(number * 10) / 10;
}

bool isMarked(const Line& line) {
    return line.tone == Tone::Good || line.tone == Tone::Warning;
}

} // namespace

std::optional<PodDistance> distanceOfSelection(const Document& document) {
    const Preview* preview = document.preview().get();
    if (!preview || (!Verdict{.kind = preview->kind}.runs() && !document.node()->find(preview->pod.key)))
        return std::nullopt;
    return distanceOf(preview->pod, *preview->after);
}

DistancePicture::DistancePicture(const Document& document, std::optional<int> reader)
    : node_(document.node()), preview_(document.preview()) {
    if (!node_ || !node_->topology())
        return;
    matrix_.emplace(node_->spec->machine->topology);
    distance_ = distanceOfSelection(document);
    const Topology& topology = *node_->topology();
    const NumaSet readers = topology.numaNodesOf(topology.cpus);
    if (distance_)
        diagram_.emplace(*distance_, topology);
    else
        diagram_.emplace(reader && readers.contains(*reader) ? *reader : readers.first(), topology);
}

QRectF DistancePicture::moveReadsTo(double seconds) {
    seconds_ = seconds;
    return paths_;
}

QString DistancePicture::title() const {
    return text::say(node_ ? phrase("distance", "Distances on %1").with(node_->name())
                           : phrase("distance", "Distance"));
}

QString DistancePicture::subtitle() const {
    if (!matrix_)
        return {};
    if (const Latencies& latencies = node_->topology()->latencies; !latencies.memory.nanoseconds.empty())
        return text::say(creditOf({.memory = latencies.memory}));
    return text::say(node_->spec->machine->hardwareAssumed()
                         ? phrase("distance", "relative distances of assumed hardware, not measured latency")
                         : phrase("distance", "relative distances as the firmware states them, not measured latency"));
}

Phrase DistancePicture::reasonForNoPaths() const {
    if (!node_)
        return phrase("node", "There are no nodes yet.");
    if (!matrix_)
        return phrase("node", "The input does not say what hardware this node has, so only its totals are known.");
    if (!preview_)
        return phrase(
            "distance",
            "Select a pod to see the ways to its memory and devices, or a row to see the ways from that NUMA node.");
    return preview_->headline.text;
}

/// Empty unless every way to the pod's memory was measured.
Line DistancePicture::memoryFinding() const {
    double mean = 0;
    double nearby = 0;
    for (const AccessPaths::Path& path : distance_->memory.paths) {
        const std::optional<double> actual = memoryLatency(*node_->topology(), path.from, path.to);
        if (!actual)
            return {};
        mean += path.share * *actual;
        nearby += path.share * memoryLatency(*node_->topology(), path.from, path.from).value_or(*actual);
    }
    if (mean == 0)
        return {};
    if (std::round(mean) <= std::round(nearby))
        return {phrase("distance", "Its reads are as quick as they can be: %1.").with(nanosecondsText(mean)),
                Tone::Good};
    return {phrase("distance", "Spread evenly over its memory, reads would average %1. Nearby memory takes %2.")
                .with(nanosecondsText(mean), nanosecondsText(nearby)),
            Tone::Warning};
}

std::vector<Line> DistancePicture::findings() const {
    if (matrix_ && !preview_ && !inviting_)
        return {};
    if (!distance_)
        return {{reasonForNoPaths(), Tone::Muted}};
    std::vector<Line> lines;
    const auto compare = [&](const AccessPaths& access, Phrase sentence) {
        if (access.mean)
            lines.push_back({std::move(sentence).with(toTenths(*access.mean), toTenths(*access.best)),
                             toTenths(*access.mean) > toTenths(*access.best) ? Tone::Warning : Tone::Good});
    };
    if (Line measured = memoryFinding(); !measured.text.empty())
        lines.push_back(std::move(measured));
    else
        compare(distance_->memory, phrase("distance", "Mean distance to its memory: %1. Best possible: %2."));
    compare(distance_->devices, phrase("distance", "Mean distance to its devices: %1. Best possible: %2."));
    return lines;
}

std::vector<Line> DistancePicture::footnotes() const {
    std::vector<Line> lines;
    if (distance_ && !distance_->memoryPinned)
        lines.push_back(
            {phrase("distance",
                    "Its memory is not pinned, so this is the best case: Linux may put it on any NUMA node."),
             Tone::Warning});
    if (distance_)
        lines.push_back(
            {phrase("distance",
                    "Dashed lines lead to another NUMA node. The table rings the distances that this pod uses."),
             Tone::Muted});
    const bool measured = matrix_ && PathCosts(*node_->topology()).measured();
    if (measured && !node_->topology()->latencies.memory.source.doubts.empty())
        lines.push_back(
            {phrase("distance", "These measurements are doubtful; \"All measurements\" says why."), Tone::Warning});
    if (matrix_ && !measured && matrix_->ids().size() > 1 && node_->topology()->numaNodes.front().distances.empty())
        lines.push_back({phrase("distance", "This hardware's description gives no distances."), Tone::Muted});
    if (const NumaSet empty = matrix_ ? nodeview::emptyNumaNodes(*node_->topology()) : NumaSet(); !empty.empty())
        lines.push_back({phrase("node", "NUMA nodes %1 have no CPUs, memory or devices.").with(empty), Tone::Muted});
    return lines;
}

QSizeF DistancePicture::arrange(QSizeF room) {
    constexpr double columnGap = 28;
    constexpr double widestColumn = 620;
    const QSizeF matrixSize = matrix_ ? matrix_->arrange({room.width() * 0.46, room.height()}) : QSizeF(-columnGap, 0);
    const double left = matrixSize.width() + columnGap;
    const double width = std::clamp(room.width() - left, 160.0, widestColumn);
    heading_ = QRectF(left, 0, width, distance_ ? 18 : 0);

    sentences_.clear();
    double top = distance_ ? heading_.bottom() + 2 : 0;
    const auto write = [&](const std::vector<Line>& lines) {
        for (const Line& line : lines) {
            const double indent = isMarked(line) ? markIndent : 0;
            const double height = heightOf(text::say(line.text), TextRole::Small, width - indent);
            sentences_.emplace_back(line, QRectF(left + indent, top, width - indent, height));
            top += height + 2;
        }
    };
    write(findings());
    const std::vector<Line> notes = footnotes();
    double notesHeight = 0;
    for (const Line& note : notes)
        notesHeight += heightOf(text::say(note.text), TextRole::Small, width) + 2;
    top += 4;
    if (diagram_) {
        paths_ = QRectF(left, top, width, diagram_->arrange({left, top, width, room.height() - top - notesHeight - 4}));
        top = paths_.bottom() + 4;
    }
    write(notes);
    return {std::max(room.width(), left + width), std::max(matrixSize.height(), top)};
}

void DistancePicture::paint(QPainter& painter, const Theme& theme, const QRectF& visible) const {
    std::vector<DistanceMatrix::Pair> used;
    if (diagram_) {
        diagram_->paint(painter, theme, seconds_);
        used = diagram_->waysToMemory();
    }
    if (distance_) {
        if (!PathCosts(*node_->topology()).measured())
            for (const AccessPaths::Path& path : distance_->devices.paths)
                used.emplace_back(path.from, path.to);
        const std::string name = text::shortPodName(preview_->pod);
        drawName(
            painter, heading_,
            text::say(node_->find(preview_->pod.key) ? Phrase(name) : phrase("node", "%1, if placed here").with(name)),
            TextRole::SmallStrong, theme.text);
    }
    // A frame of the animation repaints only the paths.
    if (matrix_ && visible.left() < paths_.left() - 4)
        matrix_->paint(painter, theme, used);
    for (const auto& [line, box] : sentences_) {
        if (isMarked(line))
            drawMark(painter, QRectF(box.left() - markIndent, box.top() + 2.5, 11, 11),
                     line.tone == Tone::Good ? Mark::Tick : Mark::Split, theme.colourOf(line.tone));
        drawParagraph(painter, box, text::say(line.text), TextRole::Small, isMarked(line) ? theme.text : theme.muted);
    }
}

} // namespace numascape::ui
