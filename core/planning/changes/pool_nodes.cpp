#include "core/planning/changes/pool_nodes.h"

#include "core/agents/kubelet/settings_repair.h"
#include "core/model/input_error.h"
#include "core/model/number.h"
#include "core/model/pool.h"
#include "core/model/ranges.h"
#include "core/model/typical_slices.h"
#include "core/planning/daemons.h"
#include "core/planning/evictions.h"
#include "core/planning/questions/usage.h"
#include "core/planning/sorting.h"

namespace numascape {
namespace {

const Symbol gpuCountLabel{"nvidia.com/gpu.count"};

using NodesByZone = std::map<Symbol, std::vector<NodeIndex>>;

NodesByZone nodesByZone(const Cluster& cluster, std::span<const NodeIndex> nodes) {
    NodesByZone zones;
    for (const NodeIndex index : nodes)
        zones[cluster.nodes[index]->spec->labels.get(label::zone)].push_back(index);
    return zones;
}

/// The nodes that alone can reach some claimed volume, whether or not its pod runs.
std::set<Symbol> nodesWithLocalVolumes(const Cluster& cluster) {
    std::map<std::pair<Symbol, Symbol>, std::vector<Symbol>> byLabel;
    std::set<Symbol> indexedKeys;
    const auto nodesWith = [&](Symbol key, Symbol value) -> const std::vector<Symbol>& {
        if (indexedKeys.insert(key).second)
            for (const NodePtr& node : cluster.nodes)
                byLabel[{key, node->spec->labels.get(key)}].push_back(node->name());
        return byLabel[{key, value}];
    };
    std::set<Symbol> holders;
    const auto addVolume = [&](const Volume& volume) {
        const auto& terms = volume.nodeAffinity.required;
        if (!terms || terms->size() != 1)
            return;
        for (const auto& [key, op, values] : terms->front().labels.requirements)
            if (op == Requirement::Operator::In && values.size() == 1 && nodesWith(key, values.front()).size() == 1)
                holders.insert(nodesWith(key, values.front()).front());
    };

    const Catalog& catalog = *cluster.catalog;
    std::set<Symbol> taken = setOf(catalog.volumeClaims, [](const auto& claim) { return claim.second.volume; });
    for (const Reservation& reservation : *cluster.reservations) {
        taken.insert(reservation.volume);
        if (reservation.outlasts && reservation.reach == label::hostname)
            holders.insert(reservation.node);
    }
    for (const auto& [name, volume] : catalog.volumes)
        if (taken.contains(name) || (!volume.claim.empty() && volume.phase != Volume::Phase::Released))
            addVolume(volume);
    return holders;
}

/// The pool's template with the labels that go with a zone, such as a storage driver's.
NodeSpec templateInZone(const Cluster& cluster, const Pool& pool, Symbol zone, std::span<const NodeIndex> members) {
    NodeSpec model = pool.nodeTemplate;
    Labels common = cluster.nodes[members.front()]->spec->labels;
    for (const NodeIndex index : members)
        keepCommonLabels(common, cluster.nodes[index]->spec->labels);
    for (const auto& [key, value] : common)
        if (!zone.empty() && !model.labels.contains(key) &&
            (value == zone || key.str().find("zone") != std::string::npos))
            model.labels[key] = value;
    return model;
}

Resources amountsOfHardware(const Topology& topology) {
    Resources amounts{{resource::cpu, std::int64_t{1000} * topology.cpus.size()},
                      {resource::memory, topology.memory()}};
    for (const Device& device : topology.devices)
        ++amounts[device.resource];
    return amounts;
}

bool comesWithType(Symbol name) {
    return name == resource::cpu || name == resource::memory || resource::isGpu(name) || resource::isPartOfGpu(name);
}

/// The number in the first of these labels that the node has; 0 without any.
std::int64_t numberIn(const NodeSpec& node, std::initializer_list<const char*> keys) {
    for (const char* key : keys)
        if (const auto number = parseNumber<std::int64_t>(node.labels.get(Symbol(key)).str()); number > 0)
            return std::min<std::int64_t>(*number, 1024);
    return 0;
}

std::int64_t slicesOfAGpuOn(const NodeSpec& node) {
    return std::max<std::int64_t>(
        1, numberIn(node, {"nvidia.com/gpu.replicas", "cloud.google.com/gke-max-shared-clients-per-gpu"}));
}

/// How GPUs are sliced or partitioned is a setting of the pool, so the new type's are divided as the node's were.
Resources withGpusDividedAsOn(const NodeSpec& node, const Resources& hardware) {
    const std::int64_t had = numberIn(node, {gpuCountLabel.str().c_str()});
    const std::int64_t has = Amounts::of(hardware).gpus;
    const std::int64_t slices = slicesOfAGpuOn(node);
    Resources divided = hardware;
    bool inParts = false;
    for (const auto& [name, amount] : node.statedAmounts()) {
        if (has > 0 && amount > 0 && resource::isPartOfGpu(name)) {
            divided[name] = had > 0 ? amount * has / had : amount;
            inParts = true;
        }
    }
    for (const auto& [name, amount] : hardware) {
        if (!resource::isGpu(name))
            continue;
        if (inParts)
            divided[name] = had > 0 ? node.statedAmounts().get(name) * has / had : node.statedAmounts().get(name);
        else
            divided[name] = amount * slices;
    }
    return divided;
}

/// The kubelet hands out each slice as a device of its own.
TopologyPtr withDevicesAsOffered(const TopologyPtr& whole, const Resources& offered) {
    const Resources present = amountsOfHardware(*whole);
    if (std::ranges::all_of(whole->devices, [&](const Device& each) {
            return !resource::isGpu(each.resource) || offered.get(each.resource) <= present.get(each.resource);
        }))
        return whole;
    Topology topology = *whole;
    for (const Device& device : whole->devices)
        for (std::int64_t slice = 1;
             resource::isGpu(device.resource) && slice < offered.get(device.resource) / present.get(device.resource);
             ++slice)
            topology.devices.emplace_back(device).id += "::" + std::to_string(slice);
    return makeTopology(std::move(topology));
}

/// Hugepages are a setting of the pool, so they are dealt to the NUMA nodes of the new hardware.
TopologyPtr withHugepagesOf(const Topology& former, const TopologyPtr& fresh) {
    std::map<std::int64_t, std::int64_t> pages;
    for (const NumaNode& numa : former.numaNodes)
        for (const auto& [pageBytes, count] : numa.hugepages)
            pages[pageBytes] += count;
    if (pages.empty())
        return fresh;
    Topology topology = *fresh;
    std::int64_t parts = std::ssize(topology.numaNodes);
    for (NumaNode& numa : topology.numaNodes) {
        for (auto& [pageBytes, left] : pages)
            left -= numa.hugepages[pageBytes] = (left + parts - 1) / parts;
        --parts;
    }
    return makeTopology(std::move(topology));
}

/// CPU numbers mean something else on other hardware, so as many CPUs are reserved there, from its first cores.
void carryKubeletSettings(Value& settings, const Topology& topology) {
    if (settings["kubelet"].isNull())
        return;
    if (const Value& reserved = settings["kubelet"]["reservedSystemCPUs"]; !reserved.text().empty()) {
        const int wanted = reserved.cpus().size();
        CpuSet cpus;
        for (const CpuSet& core : topology.cores)
            for (const int cpu : core)
                if (cpus.size() < wanted)
                    cpus.insert(cpu);
        settings.at("kubelet").set("reservedSystemCPUs", cpus.str());
    }
    kubelet::keepStartable(settings, topology);
}

} // namespace

double fullnessOf(const Node& node) {
    double most = 0;
    for (const auto& [name, amount] : node.requested)
        if (const std::int64_t offered = node.allocatable.get(name); offered > 0)
            most = std::max(most, static_cast<double>(amount) / static_cast<double>(offered));
    return most;
}

bool isLostWithNode(const Resident& resident) {
    return resident.provenance != Provenance::Placed && isMovable(resident.pod) && hasNoController(resident.pod);
}

std::vector<NodeIndex> orderOfGivingUp(const Cluster& cluster, std::span<const NodeIndex> members) {
    const auto worth = [&](NodeIndex index) {
        return std::pair(!takesNoPods(*cluster.nodes[index]->spec), fullnessOf(*cluster.nodes[index]));
    };
    NodesByZone zones = nodesByZone(cluster, members);
    for (auto& [zone, nodes] : zones) {
        std::ranges::reverse(nodes); // of equal nodes, the last by name goes first
        sortKeepingTies(nodes, worth);
        std::ranges::reverse(nodes);
    }
    std::vector<NodeIndex> leaving;
    while (!zones.empty()) {
        const auto zone = std::ranges::min_element(zones, {}, [&](const auto& each) {
            const auto [inUse, fullness] = worth(each.second.back());
            return std::tuple(inUse, -std::ssize(each.second), fullness);
        });
        leaving.push_back(zone->second.back());
        zone->second.pop_back();
        if (zone->second.empty())
            zones.erase(zone);
    }
    return leaving;
}

std::set<NodeIndex> nodesToGiveUp(const Cluster& cluster, const Pool& pool, std::int64_t count) {
    if (count <= 0)
        return {};
    std::vector<NodeIndex> order = orderOfGivingUp(cluster, pool.nodes);
    const EvictionRules rules(cluster);
    const std::set<Symbol> holders = nodesWithLocalVolumes(cluster);
    sortKeepingTies(order, [&](NodeIndex index) {
        const Node& node = *cluster.nodes[index];
        return std::tuple(holders.contains(node.name()), !rules.blockedOn(cluster, {&index, 1}).empty(),
                          std::ranges::any_of(node.residents, isLostWithNode));
    });
    return {order.begin(), order.begin() + count};
}

std::vector<NodeSpec> furtherNodes(const Cluster& cluster, const Pool& pool, std::int64_t count) {
    std::vector<std::pair<std::size_t, NodeSpec>> zones;
    for (const auto& [zone, members] : nodesByZone(cluster, pool.nodes))
        zones.emplace_back(members.size(), templateInZone(cluster, pool, zone, members));
    const NodeSpec& present = *cluster.nodes[pool.nodes.front()]->spec;
    std::vector<NodeSpec> added;
    for (int number = 1; std::ssize(added) < count; ++number) {
        const Symbol name(pool.name + "-new-" + std::to_string(number));
        if (cluster.indexOf(name))
            continue;
        auto& [size, model] = *std::ranges::min_element(zones, {}, &std::pair<std::size_t, NodeSpec>::first);
        ++size;
        NodeSpec& node = added.emplace_back(model);
        node.name = node.labels[label::hostname] = name;
        for (const auto& [key, value] : present.labels)
            if (value == present.name && key != pool.label)
                node.labels[key] = name;
    }
    return added;
}

Retyper::Retyper(const Cluster& cluster, std::optional<step::NodeType> type) : type_(std::move(type)) {
    if (!type_)
        return;
    // A real node of the type tells what its kernel leaves of the memory.
    const auto witness =
        std::ranges::find_if(cluster.nodes, [&](const NodePtr& node) { return type_->name == typeOf(*node->spec); });
    if (witness != cluster.nodes.end()) {
        const NodeSpec& spec = *(*witness)->spec;
        for (const auto& [name, amount] : spec.statedAmounts())
            if (comesWithType(name))
                hardware_[name] = amount;
        type_->machine = spec.machine ? spec.machine : type_->machine;
        comesDivided_ = slicesOfAGpuOn(spec) > 1 || std::ranges::any_of(hardware_, [](const Resources::Entry& each) {
                            return resource::isPartOfGpu(each.first);
                        });
        gpuCount_ = spec.labels.get(gpuCountLabel);
        std::vector<const NodeSpec*> alike;
        for (const NodePtr& node : cluster.nodes)
            if (type_->name == typeOf(*node->spec))
                alike.push_back(node->spec.get());
        slices_ = typicalSlices(alike);
    }
    if (hardware_.empty() && type_->machine)
        hardware_ = amountsOfHardware(*type_->machine->topology);
    if (hardware_.empty())
        throw InputError(phrase("planning", "there is no type \"%1\": name an instance type, a preset or a Machine")
                             .with(type_->name));
}

NodeSpec Retyper::retyped(NodeSpec node) {
    if (!changes(node))
        return node;
    static const Symbol olderTypeLabel{"beta.kubernetes.io/instance-type"};
    node.labels[label::instanceType] = type_->name;
    if (node.labels.contains(olderTypeLabel))
        node.labels[olderTypeLabel] = type_->name;
    for (const auto& [key, value] : type_->labels)
        if (node.labels.contains(key))
            node.labels[key] = value;

    Resources had = node.machine ? amountsOfHardware(*node.machine->topology) : Resources();
    for (const auto& [name, amount] : node.capacity)
        had[name] = amount;
    const Resources offered = comesDivided_ ? hardware_ : withGpusDividedAsOn(node, hardware_);
    if (node.labels.contains(gpuCountLabel))
        node.labels[gpuCountLabel] = comesDivided_ ? gpuCount_ : Symbol(std::to_string(Amounts::of(hardware_).gpus));
    const auto restate = [&](Resources& amounts, bool lessReservations) {
        const Resources former = amounts;
        for (const auto& [name, amount] : former)
            if (comesWithType(name))
                amounts.erase(name);
        for (const auto& [name, amount] : offered) {
            const bool reserves = lessReservations && (name == resource::cpu || name == resource::memory);
            amounts[name] = std::max<std::int64_t>(
                0, amount - (reserves ? std::max<std::int64_t>(0, had.get(name) - former.get(name)) : 0));
        }
    };
    node.machine = machineFor(node, offered);
    node.cpusRead = node.zonesReported = false;
    node.slices = slices_;
    if (node.statedAllocatable)
        restate(*node.statedAllocatable, true);
    if (node.capacity.contains(resource::cpu) || !node.machine)
        restate(node.capacity, false);
    if (!node.machine && !node.statedAmounts().contains(resource::pods))
        node.capacity[resource::pods] = 110;
    return node;
}

MachinePtr Retyper::machineFor(const NodeSpec& node, const Resources& offered) {
    MachinePtr& known = machines_[node.machine];
    if (known || !type_->machine)
        return known;
    Machine machine{.name = type_->name.str(),
                    .model = type_->machine->model,
                    .topology = withDevicesAsOffered(type_->machine->topology, offered),
                    .hardwareSource = type_->machine->hardwareSource,
                    .settingsSource = FactSource::Default};
    if (const MachinePtr& former = node.machine) {
        machine.topology = withHugepagesOf(*former->topology, machine.topology);
        machine.agent = former->agent;
        machine.settings = former->settings;
        machine.settingsSource = former->settingsSource;
        carryKubeletSettings(machine.settings, *machine.topology);
    }
    return known = std::make_shared<Machine>(std::move(machine));
}

} // namespace numascape
