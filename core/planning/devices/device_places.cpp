#include "core/planning/devices/device_places.h"

#include <array>
#include <variant>

namespace numascape {
namespace {

template <typename Type>
const Type* attributeAs(const SliceDevice& device, Symbol name) {
    const DeviceAttribute* found = device.attributes.find(name);
    if (!found)
        found = device.attribute(name);
    return found ? std::get_if<Type>(&found->value) : nullptr;
}

std::optional<int> statedNumaNode(const SliceDevice& device) {
    static const std::array names{Symbol("resource.kubernetes.io/numaNode"), Symbol("dra.net/numaNode"),
                                  Symbol("numaNodeID"), Symbol("dra.cpu/numaNodeID"), Symbol("numa")};
    for (const Symbol name : names)
        if (const auto* id = attributeAs<std::int64_t>(device, name); id && *id >= 0 && *id < Topology::numaIdLimit)
            return static_cast<int>(*id);
    return std::nullopt;
}

Symbol statedPcieRoot(const SliceDevice& device) {
    static const Symbol name{"resource.kubernetes.io/pcieRoot"};
    return textAttribute(device, name);
}

bool isVirtual(const SliceDevice& device) {
    static const Symbol name{"dra.net/virtual"};
    const bool* stated = attributeAs<bool>(device, name);
    return stated && *stated;
}

} // namespace

Symbol textAttribute(const SliceDevice& device, Symbol name) {
    const auto* text = attributeAs<Symbol>(device, name);
    return text ? *text : Symbol();
}

NodeDevice::Kind kindOf(const SliceDevice& device) {
    using enum NodeDevice::Kind;
    static const Symbol parent{"parentUUID"};
    static const Symbol numaNodeId{"numaNodeID"};
    static const Symbol interfaceName{"dra.net/ifName"};
    const std::string& driver = device.driver.str();
    if (driver == "dra.cpu" || driver.starts_with("cpu.") || device.attributes.contains(numaNodeId))
        return Cpu;
    if (!device.gpu().empty())
        return textAttribute(device, parent).empty() ? Gpu : Partition;
    const bool ofNetwork = driver == "dra.net" || driver.starts_with("sriovnetwork.") || driver.starts_with("net.") ||
                           driver.starts_with("nic.");
    return ofNetwork || !textAttribute(device, interfaceName).empty() ? Nic : Other;
}

DevicePlaces::DevicePlaces(const NodeSpec& node) : node_(node) {
    for (const ResourceSlice& slice : node.slices.all())
        for (const SliceDevice& device : slice.devices)
            note(statedPcieRoot(device), statedNumaNode(device));
    if (!node.machine || !node.machine->topology)
        return;
    const Topology& topology = *node.machine->topology;
    for (const NumaNode& numa : topology.numaNodes)
        for (const Symbol root : numa.pcieRoots)
            note(root, numa.id);
    for (const Device& device : topology.devices)
        note(device.pcieRoot, device.numaNode);
    for (const Nic& nic : topology.nics)
        note(nic.pcieRoot, nic.numaNode);
}

void DevicePlaces::note(Symbol root, std::optional<int> numaNode) {
    if (root.empty() || !numaNode)
        return;
    if (const auto known = roots_.emplace(root, numaNode).first; known->second != numaNode)
        known->second.reset();
}

const SliceDevice* DevicePlaces::cardOf(const SliceDevice& device) const {
    if (kindOf(device) != NodeDevice::Kind::Partition || statedNumaNode(device))
        return &device;
    for (const ResourceSlice& slice : node_.slices.all())
        for (const SliceDevice& other : slice.devices)
            if (other.driver == device.driver && other.gpu() == device.gpu() && kindOf(other) == NodeDevice::Kind::Gpu)
                return &other;
    return &device;
}

DevicePlace DevicePlaces::of(const SliceDevice& device) const {
    using enum NodeDevice::Place;
    const SliceDevice& card = *cardOf(device);
    DevicePlace found{Stated, statedNumaNode(card), statedPcieRoot(card)};
    if (found.pcieRoot.empty())
        found.pcieRoot = statedPcieRoot(device);
    // CPUs are on no PCIe root; their driver lists those that are near.
    if (kindOf(device) == NodeDevice::Kind::Cpu)
        found.pcieRoot = {};
    if (const auto root = roots_.find(found.pcieRoot); !found.numaNode && root != roots_.end())
        found = {Inferred, root->second, found.pcieRoot};
    const Topology* topology = node_.machine ? node_.machine->topology.get() : nullptr;
    if (!found.numaNode)
        found.place = isVirtual(device) ? None : Unknown;
    else if (topology && !topology->findNumaNode(*found.numaNode))
        found = {Mismatched, std::nullopt, found.pcieRoot};
    return found;
}

DevicePlace DevicePlaces::ofUnlisted(const DeviceId& id) const {
    // Drivers name the pool of a node's own devices after the node.
    const bool isLocal = id.pool.str().find(node_.name.str()) != std::string::npos;
    return {isLocal ? NodeDevice::Place::Unknown : NodeDevice::Place::None};
}

} // namespace numascape
