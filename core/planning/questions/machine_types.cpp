#include "core/planning/questions/machine_types.h"

#include "core/model/pool.h"
#include "core/planning/questions/usage.h"
#include "core/planning/sorting.h"

#include <set>

namespace numascape {

namespace {

std::string typeNameOf(const Node& node) {
    if (const Symbol type = node.spec->labels.get(label::instanceType); !type.empty())
        return type.str();
    return node.spec->machine ? node.spec->machine->name : sizeName(node.allocatable);
}

} // namespace

std::vector<MachineType> machineTypesOf(const Cluster& cluster) {
    // Nodes of one type differ by a few pages of memory, so memory is compared by the gibibyte.
    using Key = std::tuple<std::string, const Machine*, std::int64_t, std::int64_t, std::int64_t, std::vector<Symbol>>;
    std::map<Key, std::size_t> positions;
    std::vector<MachineType> types;
    for (const NodePtr& node : cluster.nodes) {
        NodeSpec model = *node->spec;
        makeTemplate(model);
        const Amounts amounts = Amounts::of(node->allocatable);
        std::vector<Symbol> taints;
        for (const Taint& taint : model.taints)
            taints.insert(taints.end(), {taint.key, taint.value});
        const Key key{typeNameOf(*node),         model.machine.get(), amounts.cpuMilli,
                      amounts.memory / gibibyte, amounts.gpus,        taints};
        const auto [found, isNew] = positions.try_emplace(key, types.size());
        if (isNew)
            types.push_back({.name = std::get<std::string>(key), .model = std::move(model)});
        keepCommonLabels(types[found->second].model.labels, node->spec->labels);
        types[found->second].owned.push_back(node->name());
    }
    sortKeepingTies(types, [](const MachineType& type) { return -std::ssize(type.owned); });

    std::set<std::string> names;
    for (MachineType& type : types) {
        const std::string stem = type.name;
        for (int number = 2; !names.insert(type.name).second; ++number)
            type.name = stem + "-" + std::to_string(number);
    }
    return types;
}

MachineType machineTypeOf(const Cluster& cluster, MachinePtr machine) {
    MachineType type{.name = machine->name, .model = {.machine = std::move(machine)}};
    if (!cluster.nodes.empty())
        type.model.labels = cluster.nodes.front()->spec->labels;
    for (const NodePtr& node : cluster.nodes)
        keepCommonLabels(type.model.labels, node->spec->labels);
    makeTemplate(type.model);
    // A disk is bought apart from the type, so it is as large as the cluster's largest.
    constexpr std::int64_t usualDisk = 100 * gibibyte;
    std::int64_t disk = 0;
    for (const NodePtr& node : cluster.nodes)
        disk = std::max(disk, node->allocatable.get(resource::ephemeralStorage));
    type.model.capacity[resource::ephemeralStorage] = disk > 0 ? disk : usualDisk;
    type.model.labels[label::instanceType] = Symbol(type.name);
    return type;
}

} // namespace numascape
