#include "ui/panels/distance/distance_picture.h"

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

DistancePicture::DistancePicture(const Document& document) : node_(document.node()), preview_(document.preview()) {
    if (!node_ || !node_->topology())
        return;
    matrix_.emplace(node_->spec->machine->topology);
    if (preview_ && (Verdict{.kind = preview_->kind}.runs() || node_->find(preview_->pod.key)))
        distance_ = distanceOf(preview_->pod, *preview_->after);
    if (distance_)
        diagram_.emplace(*distance_, *node_->topology());
}

QString DistancePicture::title() const {
    return text::say(node_ ? phrase("distance", "Distances on %1").with(node_->name())
                           : phrase("distance", "Distance"));
}

QString DistancePicture::subtitle() const {
    if (!matrix_)
        return {};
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
        return phrase("distance", "Select a pod to see how far its CPUs are from its memory and devices.");
    return preview_->headline.text;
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
    if (matrix_ && matrix_->ids().size() > 1 && node_->topology()->numaNodes.front().distances.empty())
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
    if (diagram_)
        top += diagram_->arrange(QRectF(left, top, width, room.height() - top - notesHeight - 4)) + 4;
    write(notes);
    return {std::max(room.width(), left + width), std::max(matrixSize.height(), top)};
}

void DistancePicture::paint(QPainter& painter, const Theme& theme, const QRectF& /*visible*/) const {
    std::vector<DistanceMatrix::Pair> used;
    if (distance_) {
        for (const AccessPaths* access : {&distance_->memory, &distance_->devices})
            for (const AccessPaths::Path& path : access->paths)
                used.emplace_back(path.from, path.to);
        const std::string name = text::shortPodName(preview_->pod);
        drawName(
            painter, heading_,
            text::say(node_->find(preview_->pod.key) ? Phrase(name) : phrase("node", "%1, if placed here").with(name)),
            TextRole::SmallStrong, theme.text);
        diagram_->paint(painter, theme);
    }
    if (matrix_)
        matrix_->paint(painter, theme, used);
    for (const auto& [line, box] : sentences_) {
        if (isMarked(line))
            drawMark(painter, QRectF(box.left() - markIndent, box.top() + 2.5, 11, 11),
                     line.tone == Tone::Good ? Mark::Tick : Mark::Split, theme.colourOf(line.tone));
        drawParagraph(painter, box, text::say(line.text), TextRole::Small, isMarked(line) ? theme.text : theme.muted);
    }
}

} // namespace numascape::ui
