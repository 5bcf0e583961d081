#include "ui/panels/map/map_legend.h"

#include "core/text/words.h"
#include "ui/base/paint/verdict_look.h"

#include <QPainter>

namespace numascape::ui {
namespace {

constexpr double legendLineHeight = 20;
constexpr double legendGap = 5;

} // namespace

Phrase titleOf(ColourBy colourBy) {
    const std::array titles{phrase("map", "CPU requested"), phrase("map", "Memory requested"),
                            phrase("map", "Exclusive CPUs"), phrase("map", "QoS mix"), phrase("map", "Score")};
    return titles[static_cast<std::size_t>(colourBy)];
}

void MapLegend::listColours() {
    const auto addScale = [&](const Phrase& name, const Phrase& low, const Phrase& high) {
        items_.push_back({Item::Sample::Scale, text::say(high), text::say(phrase("map", "%1: %2").with(name, low))});
    };
    const MapOptions& options = document_.mapOptions();
    if (options.overlay) {
        addScale(options.overlay->title, options.overlay->low, options.overlay->high);
    } else if (options.colourBy == ColourBy::QosMix) {
        for (std::size_t id = 0; id < podClassCount; ++id)
            items_.push_back({Item::Sample::Badge, text::say(titleOf(PodClass(id))), {}, PodClass(id)});
    } else if (options.colourBy == ColourBy::Score && !document_.pod()) {
        items_.push_back({.text = text::say(phrase("map", "Select a pod to see its scores."))});
    } else if (options.colourBy == ColourBy::Score) {
        addScale(titleOf(options.colourBy), phrase("map", "lowest"), phrase("map", "highest"));
    } else if (options.colourBy == ColourBy::ExclusiveCpus) {
        addScale(phrase("map", "CPUs still free to pin"), phrase("map", "all"), phrase("map", "none"));
    } else {
        addScale(titleOf(options.colourBy), Percent{0}, Percent{1});
    }
}

void MapLegend::listShapes() {
    const auto add = [&](Item::Sample sample, const Phrase& meaning) {
        items_.push_back({sample, text::say(meaning)});
    };
    const MapOptions& options = document_.mapOptions();
    if (options.overlay)
        return;
    if (explainsMarks_ && document_.pod()) {
        add(Item::Sample::Refused, lookOf(Verdict::Kind::Refused).name);
        add(Item::Sample::FilteredOut, lookOf(Verdict::Kind::Infeasible).name);
    }
    if (explainsMarks_ || options.colourBy == ColourBy::Score)
        return;
    bool known = false;
    bool unknown = false;
    bool assumed = false;
    for (const NodePtr& node : document_.cluster()->nodes) {
        (node->topology() ? known : unknown) = true;
        assumed |= node->topology() && node->spec->machine->hardwareAssumed();
    }
    if (known && options.colourBy != ColourBy::ExclusiveCpus) { // its cells count what is free, not what is held
        add(Item::Sample::Cells, phrase("map", "held on each NUMA node"));
        add(Item::Sample::Strip, phrase("map", "on none"));
    }
    if (unknown)
        add(Item::Sample::Unknown, phrase("map", "hardware unknown, NUMA unchecked"));
    if (assumed)
        add(Item::Sample::None, phrase("map", "≈ hardware assumed"));
}

double MapLegend::sampleWidth(const Item& item) {
    if (item.sample == Item::Sample::None)
        return 0;
    return item.sample == Item::Sample::Scale ? 64 : 18;
}

QSizeF MapLegend::arrange(QSizeF room) {
    items_.clear();
    listColours();
    listShapes();
    QPointF next;
    for (Item& item : items_) {
        const double width = std::min(room.width(), widthOf(item.before, TextRole::Small) + sampleWidth(item) +
                                                        widthOf(item.text, TextRole::Small) + 2 * legendGap + 1);
        if (next.x() + width > room.width())
            next = {0, next.y() + legendLineHeight};
        item.box = QRectF(next, QSizeF(width, legendLineHeight));
        next.rx() += width + 7;
    }
    return {room.width(), next.y() + legendLineHeight};
}

void MapLegend::paintSample(QPainter& painter, const Theme& theme, const Item& item, const QRectF& box) {
    switch (item.sample) {
    case Item::Sample::None:
        return;
    case Item::Sample::Scale: {
        constexpr int steps = 8;
        for (int step = 0; step < steps; ++step)
            painter.fillRect(
                QRectF(box.left() + step * box.width() / steps, box.top() + 2, box.width() / steps + 0.3, 10),
                theme.heat(step / (steps - 1.0)));
        return;
    }
    case Item::Sample::Badge:
        return drawBadge(painter, box.adjusted(0, -1, 0, 1), item.podClass, theme);
    case Item::Sample::Cells:
    case Item::Sample::Strip: {
        const bool cells = item.sample == Item::Sample::Cells;
        for (const double left : {box.left(), box.left() + 10})
            drawBox(painter, QRectF(left, box.top(), 8, 8), 1.5, cells ? theme.heat(0.7) : theme.border);
        return drawBox(painter, box.adjusted(0, 10, 0, 0), 1.5, cells ? theme.border : theme.heat(0.7));
    }
    case Item::Sample::Unknown:
        return drawBox(painter, box, 3, theme.heat(0), theme.outline, 1, Qt::DashLine);
    case Item::Sample::Refused:
        painter.fillRect(box.adjusted(4, 2, -4, -2), theme.bad);
        return painter.fillRect(box.adjusted(8, 4, -8, -4), inkOn(theme.bad));
    case Item::Sample::FilteredOut:
        return painter.fillRect(box.adjusted(7, 5, -7, -5), theme.outline);
    }
}

void MapLegend::paint(QPainter& painter, const Theme& theme, const QRectF& /*visible*/) const {
    for (const Item& item : items_) {
        drawLabel(painter, item.box, item.before, TextRole::Small, theme.muted);
        const double left =
            item.box.left() + (item.before.isEmpty() ? 0 : widthOf(item.before, TextRole::Small) + legendGap);
        const QRectF sample(std::round(left), item.box.top() + 3, sampleWidth(item), 14);
        paintSample(painter, theme, item, sample);
        QRectF rest = item.box;
        rest.setLeft(sample.right() + legendGap);
        drawLabel(painter, rest, item.text, TextRole::Small, theme.muted);
    }
}

} // namespace numascape::ui
