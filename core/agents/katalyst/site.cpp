#include "core/agents/katalyst/site.h"

#include "core/agents/katalyst/cpu_take.h"
#include "core/agents/katalyst/demand.h"
#include "core/agents/kubelet/cpu_take.h"
#include "core/model/input_error.h"

namespace numascape::katalyst {
namespace {

CpuSet reserveCpus(const Site& site) {
    const Config& config = site.config;
    if (config.native) {
        if (!config.kubelet.cpuReservation.isPositive())
            throw InputError(phrase("katalyst", "Katalyst would not start: the native policy needs the kubelet to "
                                                "reserve CPUs, by reservedSystemCPUs, kubeReserved or systemReserved"));
        return kubelet::reservedCpus(config.kubelet, site.cpuLayout);
    }
    if (config.reservedCpus > site.cpus.size() - reclaimFloor)
        throw InputError(phrase("katalyst", "Katalyst would not start: it needs %1 CPUs that are not reserved, but the "
                                            "machine has %2 and reservedCPUs is %3")
                             .with(reclaimFloor, site.cpus.size(), config.reservedCpus));
    return takeThreads(site.cpuLayout, site.cpus, static_cast<int>(config.reservedCpus));
}

[[noreturn]] void rejectReservation(std::string field, const Phrase& holder) {
    throw InputError(
        phrase("katalyst", "Katalyst would not start: %1 is more than %2 can give").with(std::move(field), holder));
}

void reserveMemory(Site& site) {
    const std::int64_t gibEach = divideUp(site.config.reservedMemoryGib, widthOf(site.nodes));
    for (const int position : Positions{site.nodes}) {
        const NumaNode& node = site.numa.at(position);
        if (gibEach > node.memory / gibibyte)
            rejectReservation("reservedMemoryGiB", phrase("katalyst", "NUMA %1").with(node.id));
        site.reservedMemory = gibEach * gibibyte;
        site.memory[position] = node.memory - site.reservedMemory;
    }
}

std::vector<NicPort> portsOf(const Site& site) {
    std::vector<NicPort> ports;
    for (const Nic& nic : site.topology().nics) {
        const Mask home = site.nodeOf(nic.numaNode);
        ports.push_back({
            .nic = &nic,
            .reach = home ? site.numa.nodesOf(site.cpuLayout.wholeSocketsOf(site.numa.cpusOf(home))) : site.nodes,
            .bandwidth = bookableBandwidth(nic),
        });
    }
    std::ranges::sort(ports, {}, [](const NicPort& port) { return port.nic->name; });
    if (!ports.empty()) {
        if (site.config.reservedBandwidth > ports.front().bandwidth)
            rejectReservation("reservedBandwidth", ports.front().nic->name);
        ports.front().bandwidth -= site.config.reservedBandwidth;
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

Site::Site(const Machine& machine)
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

Resources Site::allocatable() const {
    Resources amounts = kubelet::allocatableOf(config.kubelet, topology());
    for (const NicPort& port : nics)
        amounts += Resources{{resource::netBandwidth, port.bandwidth}};
    return amounts;
}

} // namespace numascape::katalyst
