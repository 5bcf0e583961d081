#include "ui/panels/node/device_cards.h"

#include "core/model/ranges.h"
#include "core/model/resources.h"
#include "core/text/words.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace numascape::ui::nodeview {
namespace {

using DeviceKind = NodeDevice::Kind;

constexpr qsizetype longestShownName = 10;

/// "19:00.0" for a name that is a PCI address in any spelling, such as "pci-0000-19-00-0"; else the name itself.
QString withShortAddress(const QString& name) {
    static const QRegularExpression address(
        QStringLiteral(R"(\A(?:pci-)?[0-9a-f]{4}[-:]([0-9a-f]{2})[-:]([0-9a-f]{2})[-.]([0-7])\z)"));
    return QString(name).replace(address, QStringLiteral(R"(\1:\2.\3)"));
}

QStringList labelsOf(const NodeDevice& device, int ordinal) {
    const QString name = withShortAddress(QString::fromStdString(device.name));
    if (device.kind == DeviceKind::Nic)
        return {text::say(phrase("node", "NIC %1").with(name.toStdString())), text::say(phrase("node", "NIC"))};
    if (name.size() <= longestShownName)
        return {name};
    if (device.kind == DeviceKind::Cpu)
        return {text::say(phrase("node", "CPUs to claim")), text::say(phrase("column", "CPUs"))};
    if (device.kind == DeviceKind::Other && device.origin == NodeDevice::Origin::Slice)
        return {name, name.left(longestShownName / 2) + QChar(u'…') + name.right(longestShownName / 2)};
    // A UUID says little, so such a device goes by its kind and number.
    const Phrase kind = device.kind == DeviceKind::Gpu ? phrase("resources", "GPU") : resource::title(device.provider);
    return {text::say(kind).section(u'/', -1) + u' ' + QString::number(ordinal)};
}

} // namespace

std::vector<DeviceCard> cardsOf(std::span<const NodeDevice> devices) {
    const std::set<std::optional<std::size_t>> parents = setOf(devices, &NodeDevice::parent);
    std::vector<DeviceCard> cards;
    std::map<Symbol, int> counts;
    for (std::size_t index = 0; index < devices.size(); ++index) {
        const NodeDevice& device = devices[index];
        if (device.parent || device.place == NodeDevice::Place::None)
            continue;
        cards.push_back({.device = index,
                         .kind = device.kind,
                         .numaId = device.numaNode,
                         .pcieRoot = device.pcieRoot,
                         .inferred = device.place == NodeDevice::Place::Inferred,
                         .divided = device.shared || parents.contains(index),
                         .labels = labelsOf(device, counts[device.provider]++)});
    }
    return cards;
}

} // namespace numascape::ui::nodeview
