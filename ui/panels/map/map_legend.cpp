#include "ui/panels/map/map_legend.h"

#include "core/text/words.h"
#include "ui/base/paint/verdict_look.h"
#include "ui/panels/map/colouring.h"
#include "ui/panels/map/tile_painter.h"

#include <QPainter>

namespace numascape::ui {
namespace {

void paintScaleSwatch(QPainter& painter, const Theme& theme, const QRectF& box) {
    constexpr int steps = 8;
    for (int step = 0; step < steps; ++step)
        painter.fillRect(QRectF(box.left() + step * box.width() / steps, box.top() + 2, box.width() / steps + 0.3, 10),
                         theme.heat(step / (steps - 1.0)));
}

auto gaugeSwatch(bool pinned) {
    return [pinned](QPainter& painter, const Theme& theme, const QRectF& box) {
        painter.fillRect(box.adjusted(0, 5, 0, -5), gaugeColour(theme, pinned));
    };
}

void paintUnknownSwatch(QPainter& painter, const Theme& theme, const QRectF& box) {
    drawBox(painter, box, 3, theme.heat(0), theme.outline, 1, Qt::DashLine);
}

void paintRefusedSwatch(QPainter& painter, const Theme& theme, const QRectF& box) {
    painter.fillRect(box.adjusted(0, 2, 0, -2), theme.bad);
    painter.fillRect(box.adjusted(4, 4, -4, -4), inkOn(theme.bad));
}

void paintEvictsSwatch(QPainter& painter, const Theme& theme, const QRectF& box) {
    painter.fillRect(box.adjusted(0, 2, 0, -2), theme.series(2));
}

void paintFilteredOutSwatch(QPainter& painter, const Theme& theme, const QRectF& box) {
    painter.fillRect(box.adjusted(3, 5, -3, -5), theme.outline);
}

} // namespace

void addColoursTo(Legend& legend, const Document& document) {
    const auto addScale = [&](const Phrase& name, const Phrase& low, const Phrase& high) {
        legend.add({.text = text::say(high),
                    .swatch = paintScaleSwatch,
                    .swatchWidth = 64,
                    .prefix = text::say(phrase("map", "%1: %2").with(name, low))});
    };
    const MapOptions& options = document.mapOptions();
    if (options.overlay) {
        addScale(options.overlay->title, options.overlay->low, options.overlay->high);
    } else if (options.colourBy == ColourBy::QosMix) {
        for (std::size_t id = 0; id < podClassCount; ++id) {
            const auto badge = [id](QPainter& painter, const Theme& theme, const QRectF& box) {
                drawBadge(painter, box.adjusted(0, -1, 0, 1), PodClass(id), theme);
            };
            legend.add({text::say(titleOf(PodClass(id))), badge, 18});
        }
    } else if (options.colourBy == ColourBy::Score && !document.pod()) {
        legend.add({.text = text::say(phrase("map", "Select a pod to see its scores."))});
    } else if (options.colourBy == ColourBy::Score) {
        addScale(Colouring::of(options).title(), phrase("map", "lowest"), phrase("map", "highest"));
    } else if (options.colourBy == ColourBy::ExclusiveCpus) {
        addScale(phrase("map", "CPUs still free to pin"), phrase("map", "all"), phrase("map", "none"));
    } else {
        addScale(Colouring::of(options).title(), Percent{0}, Percent{1});
    }
}

void addGaugesTo(Legend& legend, const MapOptions& options) {
    if (options.overlay || (options.colourBy != ColourBy::Cpu && options.colourBy != ColourBy::Memory))
        return;
    legend.add({text::say(phrase("map", "pinned")), gaugeSwatch(true)});
    legend.add({text::say(phrase("map", "not pinned")), gaugeSwatch(false)});
}

void MapLegend::addShapes() {
    const MapOptions& options = document_.mapOptions();
    if (options.overlay)
        return;
    const bool wordless = detail_ < Detail::Compact;
    if (wordless && document_.pod()) {
        const bool evicts = !document_.judgement()->preemption.candidates.empty();
        if (evicts)
            legend_.add({text::say(lookOf(Verdict::Kind::Evicts).name), paintEvictsSwatch, 10});
        legend_.add({text::say(lookOf(evicts ? Verdict::Kind::EvictsInVain : Verdict::Kind::Refused).name),
                     paintRefusedSwatch, 10});
        legend_.add({text::say(lookOf(Verdict::Kind::Infeasible).name), paintFilteredOutSwatch, 10});
    }
    if (detail_ < Detail::Cells || options.colourBy == ColourBy::Score)
        return;
    bool known = false;
    bool unknown = false;
    bool assumed = false;
    for (const NodePtr& node : document_.cluster()->nodes) {
        (node->topology() ? known : unknown) = true;
        assumed |= node->topology() && node->spec->machine->hardwareAssumed();
    }
    if (known)
        addGaugesTo(legend_, options);
    if (wordless)
        return;
    if (unknown)
        legend_.add({text::say(phrase("map", "hardware unknown, NUMA unchecked")), paintUnknownSwatch, 18});
    if (assumed)
        legend_.add({text::say(phrase("map", "≈ hardware assumed"))});
}

QSizeF MapLegend::arrange(QSizeF room) {
    legend_ = {};
    addColoursTo(legend_, document_);
    addShapes();
    return {room.width(), legend_.arrange(0, room.width())};
}

void MapLegend::paint(QPainter& painter, const Theme& theme, const QRectF& /*visible*/) const {
    legend_.paint(painter, theme);
}

} // namespace numascape::ui
