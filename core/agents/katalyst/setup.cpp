#include "core/agents/katalyst/setup.h"

#include "core/agents/katalyst/cpu_take.h"
#include "core/agents/katalyst/demand.h"
#include "core/agents/kubelet/cpu_take.h"
#include "core/model/input_error.h"

namespace numascape::katalyst {
namespace {

CpuSet reserveCpus(const Setup& setup) {
    const Config& config = setup.config;
    if (config.native) {
        if (!config.kubelet.cpuReservation.isPositive())
            throw InputError(phrase("katalyst", "Katalyst would not start: the native policy needs the kubelet to "
                                                "reserve CPUs, by reservedSystemCPUs, kubeReserved or systemReserved"));
        return kubelet::reservedCpus(config.kubelet, setup.cpuLayout);
    }
    if (config.reservedCpus > setup.cpus.size() - reclaimFloor)
        throw InputError(
            phrase(
                "katalyst",
                "Katalyst would not start: it needs %1 {CPU that is|CPUs that are} not reserved, but the machine has %2 and reservedCPUs is %3",
                nullptr, reclaimFloor)
                .with(reclaimFloor, setup.cpus.size(), config.reservedCpus));
    return takeThreads(setup.cpuLayout, setup.cpus, static_cast<int>(config.reservedCpus));
}

[[noreturn]] void rejectReservation(std::string field, const Phrase& holder) {
    throw InputError(
        phrase("katalyst", "Katalyst would not start: %1 is more than %2 can give").with(std::move(field), holder));
}

void reserveMemory(Setup& setup) {
    const std::int64_t gibEach = divideUp(setup.config.reservedMemoryGib, widthOf(setup.nodes));
    for (const int position : Positions{setup.nodes}) {
        const NumaNode& node = setup.numa.at(position);
        if (gibEach > node.memory / gibibyte)
            rejectReservation("reservedMemoryGiB", phrase("katalyst", "NUMA %1").with(node.id));
        setup.reservedMemory = gibEach * gibibyte;
        setup.memory[position] = node.memory - setup.reservedMemory;
    }
}

std::vector<NicPort> portsOf(const Setup& setup) {
    std::vector<NicPort> ports;
    for (const Nic& nic : setup.topology().nics) {
        const Mask home = setup.nodeOf(nic.numaNode);
        ports.push_back({
            .nic = &nic,
            .socketNodes =
                home ? setup.numa.nodesOf(setup.cpuLayout.wholeSocketsOf(setup.numa.cpusOf(home))) : setup.nodes,
            .bandwidth = bookableBandwidth(nic),
        });
    }
    std::ranges::sort(ports, {}, [](const NicPort& port) { return port.nic->name; });
    if (!ports.empty()) {
        if (setup.config.reservedBandwidth > ports.front().bandwidth)
            rejectReservation("reservedBandwidth", ports.front().nic->name);
        ports.front().bandwidth -= setup.config.reservedBandwidth;
    }
    return ports;
}

std::vector<Mask> groupsOf(Mask nodes) {
    if (widthOf(nodes) > hintedNumaNodeLimit)
        throw InputError(phrase("katalyst", "Katalyst would not start: with more than %1 NUMA nodes, "
                                            "topologyManagerPolicy must be none, and this machine has %2")
                             .with(hintedNumaNodeLimit, widthOf(nodes)));
    std::vector<Mask> groups;
    for (Mask group = nodes; group != 0; group = (group - 1) & nodes)
        groups.push_back(group);
    std::ranges::sort(groups, [](Mask left, Mask right) {
        if (widthOf(left) != widthOf(right))
            return widthOf(left) < widthOf(right);
        return left != right && (left & bitAt(std::countr_zero(left ^ right))) != 0;
    });
    return groups;
}

} // namespace

Setup::Setup(const Machine& machine)
    : config(readConfig(machine.settings, *machine.topology)), numa(machine.topology), cpuLayout(*machine.topology),
      nodes(numa.withCpus), cpus(numa.cpusOf(nodes)) {
    if (nodes == 0)
        throw InputError(phrase("katalyst", "Katalyst would not start: no NUMA node has CPUs"));
    reserved = reserveCpus(*this);
    reserveMemory(*this);
    nics = portsOf(*this);
    if (config.topologyPolicy != TopologyPolicy::None)
        groups = groupsOf(nodes);
}

Resources Setup::allocatable() const {
    Resources amounts = kubelet::allocatableOf(config.kubelet, topology());
    for (const NicPort& port : nics)
        amounts += Resources{{resource::netBandwidth, port.bandwidth}};
    return amounts;
}

} // namespace numascape::katalyst
