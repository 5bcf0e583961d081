#include "core/agents/kubelet/cpu_take.h"
#include "core/agents/kubelet/undecided.h"
#include "core/model/input_error.h"

namespace numascape::kubelet {
namespace {

[[noreturn]] void rejectTogether(const std::string& one, const std::string& other) {
    throw InputError(phrase("kubelet", "the kubelet would not start: %1 cannot be used with %2").with(one, other));
}

void checkCpuSettings(const Config& config, const Topology& topology) {
    if (const CpuSet missing = config.reservedSystemCpus - topology.cpus; !missing.empty())
        throw InputError(
            phrase("kubelet", "the kubelet would not start: reservedSystemCPUs names CPUs %1, which the machine lacks")
                .with(missing));
    if (!config.staticCpus)
        return;
    if (!config.cpuReservation.isPositive() && !config.mayReserveNothing)
        throw InputError(phrase("kubelet",
                                "the kubelet would not start: the static CPU policy needs some CPU reserved, "
                                "by reservedSystemCPUs, kubeReserved or systemReserved"));
    for (const auto& [one, other] : cpuOptionConflicts)
        if (config.cpuOptions.*one && config.cpuOptions.*other)
            rejectTogether(nameOf(one), nameOf(other));
    if (!config.cpuOptions.alignBySocket)
        return;
    if (config.topologyPolicy == TopologyPolicy::SingleNumaNode)
        rejectTogether(nameOf(&CpuOptions::alignBySocket), nameOf(config.topologyPolicy));
    if (std::ssize(topology.sockets) > topology.numaNodesOf(topology.cpus).size())
        throw InputError(phrase("kubelet", "the kubelet would not start: align-by-socket needs a machine with at least "
                                           "as many NUMA nodes as sockets"));
}

void checkTopologySettings(const Config& config, const Topology& topology) {
    if (config.topologyPolicy == TopologyPolicy::None)
        return;
    if (const auto least = std::max(defaultNumaNodeLimit, std::int64_t{std::ssize(topology.numaNodes)});
        config.numaNodeLimit < least)
        throw InputError(phrase("kubelet",
                                "the kubelet would not start: on a machine with %n NUMA node(s), the topology option "
                                "max-allowable-numa-nodes must be at least %1",
                                nullptr, std::ssize(topology.numaNodes))
                             .with(least));
    if (config.preferClosest && topology.numaNodes.front().distances.empty())
        throw InputError(phrase("kubelet", "the kubelet would not start: prefer-closest-numa-nodes needs the distances "
                                           "between the NUMA nodes, which the machine does not state"));
}

void checkMemorySettings(const Config& config, const Topology& topology) {
    if (!config.staticMemory)
        return;
    Quantity total;
    for (const auto& [id, limits] : config.reservedMemory) {
        if (!topology.findNumaNode(id))
            throw InputError(
                phrase("kubelet",
                       "the kubelet would not start: reservedMemory names NUMA node %1, which the machine lacks")
                    .with(id));
        for (const auto& [type, amount] : limits) {
            if (type != resource::memory)
                throw InputError(
                    phrase("kubelet", "the kubelet would not start: reservedMemory can hold only memory, not %1")
                        .with(type));
            total += amount;
        }
    }
    if (config.memoryReservation == 0 && !config.mayReserveNothing)
        throw InputError(phrase("kubelet", "the kubelet would not start: the Static memory policy needs some memory "
                                           "reserved, by kubeReserved, systemReserved or evictionHard"));
    if (total.units() != config.memoryReservation)
        throw InputError(phrase("kubelet", "the kubelet would not start: reservedMemory adds up to %1, but must equal "
                                           "kubeReserved, systemReserved and the eviction threshold together: %2")
                             .with(total.str(), Quantity::fromUnits(config.memoryReservation).str()));
}

} // namespace

void checkStartable(const Config& config, const Topology& topology) {
    checkCpuSettings(config, topology);
    checkTopologySettings(config, topology);
    checkMemorySettings(config, topology);
}

CpuSet reservedCpus(const Config& config, const CpuLayout& layout) {
    if (!config.reservedSystemCpus.empty())
        return config.reservedSystemCpus;
    const std::int64_t count = config.cpuReservation.units();
    try {
        if (count <= layout.cpus.size())
            if (auto reserved = take(layout, layout.cpus, static_cast<int>(count), config.cpuOptions))
                return std::move(*reserved);
    } catch (const Undecided& undecided) {
        throw InputError(undecided.cause);
    }
    throw InputError(phrase("kubelet",
                            "the kubelet would not start: it cannot reserve %1 of the machine's %2 {CPU|CPUs}", nullptr,
                            layout.cpus.size())
                         .with(count, layout.cpus.size()));
}

} // namespace numascape::kubelet
