#include "core/text/words.h"
#include "ui/base/sheet/writing.h"

#include <QPainter>

#include <cmath>
#include <map>
#include <span>

namespace numascape::ui {
namespace {

/// A machine in miniature: a box for each NUMA node, in which each core is a column of its threads.
struct MachineSketch {
    std::vector<QRectF> boxes;
    std::vector<std::pair<int, QRectF>> threads;
    double height = 0;
};

MachineSketch sketchAtPitch(const Topology& topology, double width, int pitch) {
    std::map<int, std::vector<const CpuSet*>> coresByNuma;
    int threadsPerCore = 1;
    for (const CpuSet& core : topology.cores) {
        coresByNuma[topology.places[core.first()].numa].push_back(&core);
        threadsPerCore = std::max(threadsPerCore, core.size());
    }
    constexpr double rim = 3;
    const int mostColumns = std::max(1, static_cast<int>((width - 2 * rim + 1) / pitch));
    const int rowHeight = threadsPerCore * pitch + 1;
    MachineSketch sketch;
    for (const auto& [numa, cores] : coresByNuma) {
        const int count = static_cast<int>(cores.size());
        const int rows = (count + mostColumns - 1) / mostColumns;
        const int columns = (count + rows - 1) / rows;
        const QRectF box(0, sketch.height, columns * pitch + 2 * rim - 1, rows * rowHeight + 2 * rim - 2);
        for (int core = 0; core < count; ++core) {
            const int row = core / columns;
            QRectF cell(rim + core % columns * pitch, box.top() + rim + row * rowHeight, pitch - 1, pitch - 1);
            for (const int cpu : *cores[core]) {
                sketch.threads.emplace_back(cpu, cell);
                cell.translate(0, pitch);
            }
        }
        sketch.boxes.push_back(box);
        sketch.height = box.bottom() + 2;
    }
    return sketch;
}

MachineSketch sketchOf(const Topology& topology, double width) {
    constexpr double tallest = 84;
    for (int pitch = 11;; --pitch)
        if (MachineSketch sketch = sketchAtPitch(topology, width, pitch); sketch.height <= tallest || pitch == 3)
            return sketch;
}

void drawSketch(QPainter& painter, const Theme& theme, const MachineSketch& sketch, QPointF corner, const CpuSet& lit) {
    for (const QRectF& box : sketch.boxes)
        drawBox(painter, box.translated(corner), 3, theme.card, theme.outline);
    const QColor unlit = theme.tint(theme.muted, 0.2);
    for (const auto& [cpu, cell] : sketch.threads)
        painter.fillRect(cell.translated(corner), lit.contains(cpu) ? theme.accent : unlit);
}

} // namespace

void writeChoices(Sheet& sheet, std::span<const CpuChoice> choices, const Topology& topology) {
    const double columnWidth = std::floor(sheet.width() / static_cast<double>(choices.size()));
    const double inner = columnWidth - 2 * Sheet::margin;
    const auto sketch = std::make_shared<const MachineSketch>(sketchOf(topology, inner));
    const auto listOfCpus = [](const CpuChoice& choice) {
        return choice.cpus.empty() ? text::say(phrase("why", "none"))
                                   : text::say(choice.cpus).replace(u',', QLatin1String(", "));
    };
    double labelHeight = 0;
    double listHeight = 0;
    for (const CpuChoice& choice : choices) {
        labelHeight = std::max(labelHeight, heightOf(text::say(choice.label), TextRole::Small, inner));
        listHeight = std::max(listHeight, heightOf(listOfCpus(choice), TextRole::SmallStrong, inner));
    }
    QRectF box = sheet.take(labelHeight + sketch->height + listHeight + 8);
    box.setWidth(columnWidth);
    for (const CpuChoice& choice : choices) {
        const QString label = text::say(choice.label);
        const QString list = listOfCpus(choice);
        const QRectF words = box.adjusted(Sheet::margin, 2, -Sheet::margin, 0);
        sheet.draw(box, [=, cpus = choice.cpus](QPainter& painter, const Theme& theme) {
            drawParagraph(painter, words, label, TextRole::Small, theme.muted);
            drawSketch(painter, theme, *sketch, words.topLeft() + QPointF(0, labelHeight + 2), cpus);
            drawParagraph(painter, words.translated(0, labelHeight + sketch->height + 3), list, TextRole::SmallStrong,
                          theme.text);
        });
        sheet.add({.box = box, .name = label + QLatin1String(": ") + list, .spot = {.cpus = choice.cpus}});
        box.translate(columnWidth, 0);
    }
}

} // namespace numascape::ui
