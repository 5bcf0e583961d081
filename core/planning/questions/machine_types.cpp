#include "core/planning/questions/machine_types.h"

#include "core/model/pool.h"
#include "core/model/typical_slices.h"
#include "core/planning/sorting.h"

#include <array>
#include <map>

namespace numascape {

namespace {

const std::array architectureLabels{Symbol("kubernetes.io/arch"), Symbol("beta.kubernetes.io/arch")};

} // namespace

std::string typeNameOf(const NodeSpec& node) {
    return node.machine && node.labels.get(label::instanceType).empty() ? node.machine->name : typeOf(node);
}

std::vector<MachineType> machineTypesOf(const Cluster& cluster) {
    std::map<std::string, std::size_t> positions;
    std::vector<MachineType> types;
    std::map<std::size_t, std::vector<const NodeSpec*>> members;
    for (const NodePtr& node : cluster.nodes) {
        const auto [found, isNew] = positions.try_emplace(typeNameOf(*node->spec), types.size());
        if (isNew)
            makeTemplate(types.emplace_back(MachineType{found->first, *node->spec}).model);
        ++types[found->second].owned;
        members[found->second].push_back(node->spec.get());
    }
    for (const auto& [position, nodes] : members)
        types[position].model.slices = typicalSlices(nodes);
    sortKeepingTies(types, [](const MachineType& type) { return -type.owned; });
    return types;
}

MachineType machineTypeOf(const Cluster& cluster, MachinePtr machine) {
    MachineType type{.name = machine->name,
                     .model = {.machine = std::move(machine), .kubeletVersion = cluster.catalog->schedulerVersion}};
    // A disk is bought apart from the type, so it is as large as the cluster's largest.
    constexpr std::int64_t usualDisk = 100 * gibibyte;
    std::int64_t disk = 0;
    for (const NodePtr& node : cluster.nodes)
        disk = std::max(disk, node->allocatable.get(resource::ephemeralStorage));
    type.model.capacity[resource::ephemeralStorage] = disk > 0 ? disk : usualDisk;
    return type;
}

NodeSpec replacedBy(const NodeSpec& node, const MachineType& type) {
    static const Symbol olderTypeLabel{"beta.kubernetes.io/instance-type"};
    static const Symbol system{"kubernetes.io/os"};
    const bool isBlank = node.name.empty();
    if (!isBlank && typeNameOf(node) == type.name)
        return node;
    NodeSpec bought = isBlank ? type.model : node;
    bought.machine = type.model.machine;
    bought.slices = type.model.slices;
    bought.capacity = type.model.capacity;
    bought.statedAllocatable = type.model.statedAllocatable;
    if (const std::int64_t disk = node.statedAllocatable.value_or(node.capacity).get(resource::ephemeralStorage);
        disk > 0)
        (bought.statedAllocatable ? *bought.statedAllocatable : bought.capacity)[resource::ephemeralStorage] = disk;
    bought.labels[label::instanceType] = Symbol(type.name);
    if (bought.labels.contains(olderTypeLabel))
        bought.labels[olderTypeLabel] = Symbol(type.name);
    for (const auto& [key, value] : hardwareOf(type).labels)
        if (bought.labels.contains(key))
            bought.labels[key] = value;
    if (isBlank)
        bought.labels[system] = Symbol("linux");
    return bought;
}

step::NodeType hardwareOf(const MachineType& type) {
    step::NodeType hardware{Symbol(type.name), type.model.machine};
    for (const Symbol key : architectureLabels)
        if (const Symbol* value = type.model.labels.find(key))
            hardware.labels[key] = *value;
    return hardware;
}

} // namespace numascape
