#include "ui/panels/node/device_chips.h"

#include "core/model/resources.h"
#include "core/text/words.h"
#include "ui/base/paint/drawing.h"

#include <cmath>

namespace numascape::ui::nodeview {
namespace {

constexpr std::size_t longestShownId = 10;
constexpr std::size_t mostNamedChips = 12;

/// A UUID or a bus address says little, so such a device goes by its kind and number.
QString deviceLabel(const Device& device, int ordinal) {
    if (device.id.size() <= longestShownId)
        return QString::fromStdString(device.id);
    return text::say(resource::title(device.resource)).section(u'/', -1) + u' ' + QString::number(ordinal);
}

} // namespace

std::map<std::optional<int>, std::vector<MachineLayout::Chip>> deviceChips(const Topology& topology,
                                                                           const Density& density) {
    std::map<std::optional<int>, std::vector<MachineLayout::Chip>> chips;
    SymbolMap<int> counts;
    for (const Device& device : topology.devices)
        chips[device.numaNode].push_back({device.id, device.resource, deviceLabel(device, counts[device.resource]++)});
    for (const Nic& nic : topology.nics) {
        const Phrase label = density.barFigures ? phrase("node", "NIC %1").with(nic.name) : Phrase(nic.name);
        chips[nic.numaNode].push_back({nic.name, {}, text::say(label)});
    }

    constexpr double widestLabel = 120;
    for (auto& [numaId, row] : chips) {
        for (MachineLayout::Chip& chip : row) {
            if (row.size() > mostNamedChips)
                chip.label.clear();
            const double labelWidth = std::min(std::ceil(widthOf(chip.label, density.caption)), widestLabel);
            chip.box.setWidth(std::max(density.chipHeight, labelWidth + 2 * density.padding + 2));
        }
    }
    return chips;
}

} // namespace numascape::ui::nodeview
