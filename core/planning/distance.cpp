#include "core/planning/distance.h"

#include "core/model/ranges.h"
#include "core/planning/devices/claim_alignment.h"
#include "core/planning/devices/node_devices.h"
#include "core/planning/splits.h"

#include <cmath>
#include <utility>

namespace numascape {
namespace {

/// Amounts by NUMA id.
using NumaAmounts = std::map<int, double>;

/// An amount of memory, or of one kind of device, and how much of it each NUMA node has.
struct NumaNeed {
    double amount = 0;
    NumaAmounts supply;
};

double sumOfAmounts(const NumaAmounts& amounts) {
    return sumOf(amounts, [](const auto& each) { return each.second; });
}

NumaAmounts cpusByNumaNode(const Topology& topology, const CpuSet& cpus) {
    NumaAmounts counts;
    for (const NumaNode& numa : topology.numaNodes)
        if (const int count = numa.cpus.countIn(cpus); count > 0)
            counts[numa.id] = count;
    return counts;
}

/// Not a number where a distance is unknown.
double meanDistance(const Topology& topology, const NumaAmounts& from, const NumaAmounts& to) {
    double sum = 0;
    for (const auto& [source, cpus] : from) {
        for (const auto& [target, amount] : to) {
            const std::optional<int> distance = relativeDistance(topology, source, target);
            sum += cpus * amount * (distance ? *distance : std::nan(""));
        }
    }
    return sum / (sumOfAmounts(from) * sumOfAmounts(to));
}

/// Meets the need from the NUMA nodes that are nearest to `from`, and adds what it takes to `taken`.
void takeNearest(const Topology& topology, const NumaAmounts& from, NumaNeed need, NumaAmounts& taken) {
    std::vector<std::pair<double, int>> byDistance;
    for (const auto& [id, amount] : need.supply) {
        const double distance = meanDistance(topology, from, {{id, 1}});
        byDistance.emplace_back(std::isnan(distance) ? HUGE_VAL : distance, id);
    }
    std::ranges::sort(byDistance);
    for (const auto& [distance, id] : byDistance) {
        if (const double part = std::min(need.amount, need.supply[id]); part > 0) {
            taken[id] += part;
            need.amount -= part;
        }
    }
}

/// Adds up the containers' paths to their memory, or to their devices.
class AccessPathSum {
public:
    explicit AccessPathSum(const Topology& topology) : topology_(topology) {}

    /// A container that needs `cpuCount` CPUs runs on `cpus`, and meets `needs` from `held`.
    void add(double cpuCount, const NumaAmounts& cpus, const NumaAmounts& held, const std::vector<NumaNeed>& needs) {
        if (cpus.empty() || held.empty())
            return;
        weight_ += cpuCount;
        const double scale = cpuCount / (sumOfAmounts(cpus) * sumOfAmounts(held));
        for (const auto& [from, count] : cpus)
            for (const auto& [to, amount] : held)
                shares_[{from, to}] += count * amount * scale;

        const double mean = meanDistance(topology_, cpus, held);
        double best = mean;
        const NumaNeed cpuNeed{cpuCount, cpusByNumaNode(topology_, topology_.cpus)};
        for (const auto& [centre, count] : cpuNeed.supply) {
            NumaAmounts packed;
            NumaAmounts near;
            takeNearest(topology_, {{centre, 1}}, cpuNeed, packed);
            for (const NumaNeed& need : needs)
                takeNearest(topology_, packed, need, near);
            best = std::fmin(best, meanDistance(topology_, packed, near));
        }
        mean_ += mean * cpuCount;
        best_ += best * cpuCount;
    }

    AccessPaths result() const {
        AccessPaths access;
        for (const auto& [ends, share] : shares_)
            access.paths.push_back({ends.first, ends.second, share / weight_});
        if (weight_ > 0 && !std::isnan(mean_)) {
            access.mean = mean_ / weight_;
            access.best = best_ / weight_;
        }
        return access;
    }

private:
    const Topology& topology_;
    std::map<std::pair<int, int>, double> shares_;
    double weight_ = 0;
    double mean_ = 0;
    double best_ = 0;
};

CpuSet poolCpusOf(Symbol pod, const Occupancy& occupancy, const Topology& topology) {
    const CpuSet cpus = cpusOfGroups(occupancy, CpuGroup::Kind::Pool, pod);
    return cpus.empty() ? topology.cpus : cpus;
}

NumaAmounts pinnedMemoryOf(Symbol pod, const NumaSet& numaIds, const Occupancy& occupancy) {
    NumaAmounts bytes;
    for (const MemoryShare& share : occupancy.memory)
        if (share.pod == pod && share.bytes > 0 && numaIds.contains(share.numaNode))
            bytes[share.numaNode] += static_cast<double>(share.bytes);
    if (bytes.empty())
        for (const int id : numaIds)
            bytes[id] = 1;
    return bytes;
}

NumaNeed memoryNeedOf(const Container& container, const Topology& topology) {
    NumaNeed need{1};
    for (const auto& [name, amount] : container.requests)
        if (name == resource::memory || resource::isHugepages(name))
            need.amount += static_cast<double>(amount.units());
    for (const NumaNode& numa : topology.numaNodes)
        need.supply[numa.id] = static_cast<double>(numa.memory);
    return need;
}

/// Where Linux puts unpinned memory at best: beside the CPUs, and what does not fit there on the nearest NUMA nodes.
NumaAmounts firstTouch(const Topology& topology, const NumaAmounts& cpus, NumaNeed need) {
    NumaAmounts taken;
    for (const auto& [id, count] : cpus)
        taken[id] = std::exchange(need.supply[id], 0);
    need.amount -= sumOfAmounts(taken);
    if (need.amount <= 1)
        return cpus;
    takeNearest(topology, cpus, need, taken);
    return taken;
}

void addDevicesOf(Symbol pod, const Container& container, double cpuCount, const NumaAmounts& cpus,
                  std::span<const NodeDevice> all, AccessPathSum& sum, PodDistance& result) {
    NumaAmounts held;
    std::map<Symbol, NumaNeed> needs;
    for (const NodeDevice& device : all) {
        if (!device.numaNode || device.kind == NodeDevice::Kind::Cpu || device.origin == NodeDevice::Origin::Parts)
            continue;
        const int id = *device.numaNode;
        ++needs[device.provider].supply[id];
        if (!device.serves(pod, container.name))
            continue;
        ++needs[device.provider].amount;
        ++held[id];
        if (auto& listed = result.devicesByNumaNode[id]; std::ranges::find(listed, device.name) == listed.end())
            listed.push_back(device.name);
    }

    const std::vector<NumaNeed> list = mapped(needs, [](const auto& kind) { return kind.second; });
    sum.add(cpuCount, cpus, held, list);
}

} // namespace

std::optional<int> relativeDistance(const Topology& topology, int from, int to) {
    const std::optional<int> stated = topology.distance(from, to);
    return stated || from != to ? stated : localDistance;
}

std::optional<PodDistance> distanceOf(const Pod& pod, const Node& node) {
    const Topology* topology = node.topology();
    const Resident* resident = node.find(pod.key);
    if (!topology || !resident || resident->provenance == Provenance::Unknown)
        return std::nullopt;
    const Occupancy occupancy = node.agent->occupancy(node);
    const std::vector<Grant> grants = node.agent->grantsOf(pod);
    const CpuSet pool = poolCpusOf(pod.key, occupancy, *topology);
    const std::vector<NodeDevice> allDevices = devicesOf(node);

    PodDistance result{.sharesCpus = true};
    AccessPathSum memory(*topology);
    AccessPathSum devices(*topology);
    for (const Container* container : lastingContainersOf(*pod.spec)) {
        const Grant* found = findBy(grants, container->name, &Grant::container);
        const Grant grant = found ? *found : Grant();
        const CpuSet& cpus = grant.cpus.empty() ? pool : grant.cpus;
        const std::int64_t milli = std::max<std::int64_t>(container->requests.get(resource::cpu).milli(), 1);
        const double cpuCount = grant.cpus.empty() ? static_cast<double>(milli) / 1000 : grant.cpus.size();
        result.cpus |= cpus;
        result.sharesCpus &= grant.cpus.empty();
        result.memoryPinned |= !grant.memoryNodes.empty();

        const NumaAmounts home = cpusByNumaNode(*topology, cpus);
        const NumaNeed need = memoryNeedOf(*container, *topology);
        memory.add(cpuCount, home,
                   grant.memoryNodes.empty() ? firstTouch(*topology, home, need)
                                             : pinnedMemoryOf(pod.key, grant.memoryNodes, occupancy),
                   {need});
        addDevicesOf(pod.key, *container, cpuCount, home, allDevices, devices, result);
    }
    result.memory = memory.result();
    result.devices = devices.result();
    return result;
}

} // namespace numascape
