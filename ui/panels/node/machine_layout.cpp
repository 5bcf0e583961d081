#include "ui/panels/node/machine_layout.h"

#include "ui/base/paint/drawing.h"
#include "ui/base/paint/flow_layout.h"
#include "ui/panels/node/device_rack.h"
#include "ui/panels/node/machine_layout_builder.h"

#include <cmath>

namespace numascape::ui::nodeview {
namespace {

/// A density, and the heights of a cell that look well in it.
struct Tier {
    const Density* density;
    int tallest;
    int shortest;
    bool numbered;
};

// When room is short, frames are dropped before CPU numbers are.
constexpr std::array tiers{Tier{&grand, 56, 34, true}, Tier{&roomy, 56, 24, true}, Tier{&snug, 30, 14, true},
                           Tier{&tight, 24, 10, true}, Tier{&tight, 14, 6, false}};

/// The largest number from `least` to `most` that `holds`; it must hold for `least`.
template <typename Test>
int largest(int least, int most, Test holds) {
    while (least < most) {
        const int middle = (least + most + 1) / 2;
        if (holds(middle))
            least = middle;
        else
            most = middle - 1;
    }
    return least;
}

/// Enlarges the cells to use the spare room, or narrows a small machine that cannot fill it.
MachineLayout filled(MachineLayoutBuilder& builder, QSizeF cell, QSizeF room, bool atLargest) {
    const auto side = static_cast<int>(cell.height());
    const double height = builder.height(cell, room.width());
    cell.setWidth(largest(static_cast<int>(cell.width()), atLargest ? side * 9 / 8 : side * 7 / 4,
                          [&](int width) { return builder.height(QSizeF(width, side), room.width()) <= height; }));
    if (!atLargest)
        cell.setHeight(largest(side, static_cast<int>(cell.width() * 1.3), [&](int taller) {
            return builder.height(QSizeF(cell.width(), taller), room.width()) <= room.height();
        }));

    constexpr double leastWidth = 520;
    const int widestMargin = atLargest ? static_cast<int>((room.width() - leastWidth) / 2) : 0;
    const int margin =
        largest(0, widestMargin, [&](int spare) { return builder.height(cell, room.width() - 2 * spare) <= height; });
    // A slight indent would only look like a mistake.
    const double left = margin < room.width() / 10 ? 0 : margin;
    return builder.place(cell, left, room.width() - 2 * left);
}

MachineLayout devicesAlone(std::span<const DeviceCard> cards, double width, const Density& density) {
    const std::map<std::optional<int>, DeviceRack> racks = racksOf(cards, density, false);
    const auto count = static_cast<int>(racks.size());
    const int columns = std::clamp(static_cast<int>(width / density.leastNumaWidth), 1, count);
    const double each = std::floor((width + density.gap) / columns) - density.gap;
    const double inner = std::max(each - 2 * density.padding, tight.leastNumaWidth);
    double tallest = 0;
    for (const auto& [numaId, rack] : racks)
        tallest = std::max(tallest, rack.height(inner));

    MachineLayout layout{.density = &density};
    FlowLayout flow({}, width, {density.gap, density.gap});
    const auto add = [&](const Unit& unit, const DeviceRack& rack) {
        const QRectF box = flow.place({each, density.numaHead + tallest + density.padding});
        const QPointF corner = box.topLeft() + QPointF(density.padding, density.numaHead);
        layout.frames.push_back({.units = {unit},
                                 .layer = MachineLayout::Layer::Numa,
                                 .box = box,
                                 .head = QRectF(corner.x() + 2, box.top() + 1, inner - 4, density.numaHead)});
        rack.place(corner, inner, layout);
    };
    for (const auto& [numaId, rack] : racks)
        if (numaId)
            add({Unit::Level::Numa, *numaId}, rack);
    if (const auto unknown = racks.find(std::nullopt); unknown != racks.end())
        add({Unit::Level::NoNuma}, unknown->second);
    layout.size = {width, flow.bottom()};
    return layout;
}

} // namespace

std::optional<int> MachineLayout::Frame::numaId() const {
    return layer == Layer::Numa && units.front().level == Unit::Level::Numa ? std::optional(units.front().id)
                                                                            : std::nullopt;
}

MachineLayout layOutMachine(const Topology& topology, QSizeF room, std::span<const DeviceCard> cards) {
    room.setWidth(std::floor(room.width()));
    const QString widestNumber(QString::number(topology.cpus.last()).size(), u'0');
    const double numberWidth = std::ceil(widthOf(widestNumber, TextRole::Tiny) * leastNumberScale) + 1;
    const auto cellOf = [&](int height, bool numbered) {
        return QSizeF(std::max(std::round(height * 0.9), numbered ? numberWidth : 0), height);
    };

    for (const Tier& tier : tiers) {
        MachineLayoutBuilder builder(topology, cards, *tier.density);
        const auto fits = [&](int height) {
            return builder.height(cellOf(height, tier.numbered), room.width()) <= room.height();
        };
        if (!fits(tier.shortest))
            continue;
        const int height = largest(tier.shortest, tier.tallest, fits);
        MachineLayout layout = filled(builder, cellOf(height, tier.numbered), room, height == tiers.front().tallest);
        layout.numbered = tier.numbered;
        return layout;
    }

    // The machine must scroll anyway, so its cells may be large enough for CPU numbers.
    MachineLayoutBuilder builder(topology, cards, tight);
    const QSizeF cell = cellOf(12, true);
    while (std::isinf(builder.height(cell, room.width())))
        room.setWidth(std::max(room.width(), tight.leastNumaWidth) * 2);
    return filled(builder, cell, room, false);
}

MachineLayout layOutDevices(std::span<const DeviceCard> cards, QSizeF room) {
    for (const Density* density : {&grand, &roomy, &snug})
        if (MachineLayout layout = devicesAlone(cards, room.width(), *density); layout.size.height() <= room.height())
            return layout;
    return devicesAlone(cards, room.width(), tight);
}

} // namespace numascape::ui::nodeview
