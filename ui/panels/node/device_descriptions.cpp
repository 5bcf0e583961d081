#include "ui/panels/node/device_descriptions.h"

#include "core/model/ranges.h"
#include "core/scheduling/selector_words.h"
#include "core/text/short_names.h"
#include "core/text/words.h"

#include <algorithm>

namespace numascape::ui::nodeview {
namespace {

Phrase sortOfDevice(const NodeDevice& device, const Scene& scene) {
    switch (device.kind) {
    case NodeDevice::Kind::Gpu:
        return phrase("resources", "GPU");
    case NodeDevice::Kind::Partition:
        return (device.origin == NodeDevice::Origin::Plugin ? phrase("node", "A share of the time of %1")
                                                            : phrase("node", "A partition of %1"))
            .with(scene.devices[device.parent.value()].name);
    case NodeDevice::Kind::Nic:
        return device.interfaceName.empty() ? phrase("node", "Network card")
                                            : phrase("node", "Network card %1").with(device.interfaceName);
    case NodeDevice::Kind::Cpu:
        return phrase("column", "CPUs");
    case NodeDevice::Kind::Other:
        break;
    }
    return phrase("node", "Device");
}

Phrase howItIsGot(const NodeDevice& device) {
    switch (device.origin) {
    case NodeDevice::Origin::Plugin:
        return phrase("node", "Pods request it as %1.").with(device.provider);
    case NodeDevice::Origin::Slice:
        return phrase("node", "Pods claim it from the driver %1.").with(device.provider);
    case NodeDevice::Origin::Parts:
        return phrase("node", "Pods get only parts of it, from %1.").with(device.provider);
    case NodeDevice::Origin::Interface:
        break;
    }
    return {};
}

Phrase whereItIs(const NodeDevice& device) {
    switch (device.place) {
    case NodeDevice::Place::Stated:
        return device.pcieRoot.empty() ? phrase("node", "It is on NUMA %1.").with(*device.numaNode)
                                       : phrase("node", "It is on NUMA %1, under the PCIe root %2.")
                                             .with(*device.numaNode, device.pcieRoot);
    case NodeDevice::Place::Inferred:
        return phrase("node", "Inferred: its driver names no NUMA node, but its PCIe root %1 is on NUMA %2.")
            .with(device.pcieRoot, *device.numaNode);
    case NodeDevice::Place::Unknown:
        return phrase("node", "Its NUMA node is unknown. The output of lstopo --of xml would tell.");
    case NodeDevice::Place::Mismatched:
        return phrase("node", "Its driver puts it on a NUMA node that this hardware does not have.");
    case NodeDevice::Place::None:
        break;
    }
    return {};
}

Phrase amountsOf(const NodeDevice::User& user, const NodeDevice& device) {
    std::vector<Phrase> amounts;
    for (const auto& [name, amount] : user.consumed)
        amounts.push_back(
            phrase("node", "%1 of %2 %3")
                .with(amount.str(), device.capacity.get(name).str(), name.str().substr(name.str().find('/') + 1)));
    return listOf(std::move(amounts));
}

Phrase useOfDevice(const NodeDevice::User& user, const NodeDevice& device, const Scene& scene) {
    if (user.pod.empty())
        return phrase("node", "The claim %1 holds it, though no pod here runs with it.").with(user.claim);
    const Phrase pod = podNamed(user.pod, scene);
    const bool isGhost = user.pod == scene.ghost;
    if (user.adminAccess)
        return phrase("node", "%1 has admin access, which keeps it from nobody.").with(pod);
    if (!user.consumed.empty())
        return (isGhost ? phrase("node", "%1 would take %2.") : phrase("node", "%1 takes %2."))
            .with(pod, amountsOf(user, device));
    return (isGhost ? phrase("node", "%1 would get it.") : phrase("node", "%1 has it.")).with(pod);
}

std::vector<Phrase> usesOf(std::size_t position, const Scene& scene) {
    const NodeDevice& device = scene.devices[position];
    std::vector<Phrase> lines =
        mapped(device.users, [&](const NodeDevice::User& user) { return useOfDevice(user, device, scene); });
    for (const NodeDevice& part : scene.devices)
        for (const NodeDevice::User& user : part.users)
            if (part.parent == position)
                lines.push_back(phrase("map", "%1: %2").with(part.name, useOfDevice(user, part, scene)));
    if (lines.empty())
        lines.push_back(phrase("node", "No pod has it."));
    return firstFewOf(std::move(lines));
}

} // namespace

Description describeDevice(std::size_t position, const Scene& scene) {
    const NodeDevice& device = scene.devices[position];
    Description description{QString::fromStdString(device.name), {text::say(sortOfDevice(device, scene))}};
    if (!device.model.empty())
        description.lines.back() += QStringLiteral(" · ") + text::say(device.model);
    std::vector<Phrase> lines = usesOf(position, scene);
    if (scene.wouldGetDevice(position))
        lines.push_back(phrase("node", "would go to %1").with(text::shortPodName(scene.preview->pod)));
    for (const Taint& taint : device.taints)
        lines.push_back(phrase("node", "Only a claim that tolerates %1 gets it.").with(scheduling::spelling(taint)));
    lines.push_back(whereItIs(device));
    lines.push_back(howItIsGot(device));
    for (const Phrase& line : lines)
        if (!line.empty())
            description.lines << text::say(line);
    return description;
}

Description describeRoot(const MachineLayout::Root& root, const MachineLayout& layout, const Scene& scene) {
    std::vector<Phrase> names;
    for (const MachineLayout::Chip& chip : layout.chips)
        if (&layout.roots[chip.root] == &root)
            names.emplace_back(scene.devices[chip.device].name);
    Description description{
        text::say(phrase("map", "%1: %2").with(phrase("node", "PCIe root"), root.name)),
        {text::say(listOf(firstFewOf(std::move(names)))),
         text::say(
             phrase("node", "One port of the processor. Devices that share it have the shortest way to each other."))}};
    if (root.inferred)
        description.lines << text::say(
            phrase("node", "≈ Some of them name no NUMA node, and are taken to be on that of this root."));
    return description;
}

Phrase devicesOfPod(Symbol pod, const Scene& scene) {
    std::vector<Phrase> names;
    for (const NodeDevice& device : scene.devices)
        if (!pod.empty() && std::ranges::count(device.users, pod, &NodeDevice::User::pod) > 0)
            names.emplace_back(device.name);
    return names.empty() ? Phrase() : phrase("node", "Devices: %1").with(listOf(firstFewOf(std::move(names))));
}

} // namespace numascape::ui::nodeview
