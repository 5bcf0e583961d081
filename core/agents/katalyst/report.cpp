#include "core/agents/katalyst/report.h"

#include "core/agents/katalyst/devices.h"
#include "core/agents/katalyst/pod_rules.h"

namespace numascape::katalyst {
namespace {

Value containerDetails(const Ledger& ledger, const PodAllocation& allocation, std::size_t container,
                       const Grant& grant) {
    const Setup& setup = *ledger.setup;
    const Demand& demand = *allocation.demand;
    const Holding& holding = allocation.holdings[container];
    const CpuSet cpus = holding.cpu ? ledger.cpusOf(*holding.cpu, demand) : CpuSet();
    const std::optional<int> priority = oomPriority(*demand.pod.spec);
    Value details;
    details.add("cpus", grant.cpus.str());
    details.add("cpuset", cpus.str());
    details.add("pool", holding.cpu ? holding.cpu->pool : "");
    details.add("numaNodes", setup.numa.idsOf(setup.numa.nodesOf(cpus)).str());
    details.add("memoryNodes", setup.numa.idsOf(holding.memory ? ledger.nodesOf(*holding.memory, demand) : 0).str());
    details.add("nic", grant.nic);
    details.add("oomPriority", priority ? Value(*priority) : Value());
    details.add("cpuBurst", cpuBurst(*demand.pod.spec, *demand.requests[container].container));
    return details;
}

std::vector<Grant> grantsWithDetails(const Ledger& ledger, const PodAllocation& allocation) {
    std::vector<Grant> grants = plainGrants(ledger, allocation);
    for (std::size_t i = 0; i < grants.size(); ++i)
        grants[i].details = containerDetails(ledger, allocation, i, grants[i]);
    return grants;
}

Value podReports(const Ledger& ledger, const Node& node) {
    Value pods = Value::map();
    for (const Resident& resident : node.residents) {
        Value containers = Value::map();
        for (Grant& grant : detailedGrants(ledger, resident.pod))
            containers.add(std::move(grant.container), std::move(grant.details));
        Value pod = podDetails(resident.pod);
        pod.add("containers", std::move(containers));
        pods.add(resident.pod.key.str(), std::move(pod));
    }
    return pods;
}

} // namespace

std::vector<Grant> plainGrants(const Ledger& ledger, const PodAllocation& allocation) {
    const Setup& setup = *ledger.setup;
    std::vector<Grant> grants(allocation.holdings.size());
    for (std::size_t i = 0; i < grants.size(); ++i) {
        const Holding& holding = allocation.holdings[i];
        Grant& grant = grants[i];
        grant.container = allocation.demand->requests[i].container->name;
        grant.transient = isPlainInitContainer(allocation.demand->requests[i]);
        if (holding.hasDedicatedCpus())
            grant.cpus = holding.cpu->cpus;
        if (holding.memory)
            grant.memoryNodes = setup.numa.idsOf(holding.memory->nodes);
        if (holding.nic)
            grant.nic = setup.nics[*holding.nic].nic->name;
        for (const std::size_t device : holding.devices)
            grant.devices.push_back(setup.topology().devices[device].id);
        std::ranges::sort(grant.devices);
    }
    return grants;
}

std::vector<Grant> detailedGrants(const Ledger& ledger, const Pod& pod) {
    if (const PodAllocation* allocation = ledger.find(pod.key))
        return grantsWithDetails(ledger, *allocation);
    return grantsWithDetails(ledger, PodAllocation(std::make_shared<Demand>(pod, Enhancement())));
}

Value podDetails(const Pod& pod) {
    return Value::map({{"qosLevel", std::string(nameOf(pod.spec->level))}});
}

Value nodeReport(const Ledger& ledger, const Node& node) {
    const Setup& setup = *ledger.setup;
    Value pools = Value::map();
    for (const auto& [name, cpus] : ledger.pools())
        pools.add(name, cpus.str());
    Value numaNodes = Value::list();
    const Amounts freeMemory = ledger.freeMemory();
    for (const int position : Positions{setup.nodes})
        numaNodes.append(Value::map({{"id", setup.numa.at(position).id},
                                     {"dedicatedCpus", (ledger.usage.dedicated & setup.numa.at(position).cpus).str()},
                                     {"freeMemory", freeMemory[position]}}));
    Value freeBandwidth = Value::map();
    for (std::size_t nic = 0; nic < setup.nics.size(); ++nic)
        freeBandwidth.add(setup.nics[nic].nic->name, ledger.freeBandwidth(nic));

    Value report = Value::map({{"sharedCpus", ledger.openCpus().str()},
                               {"pools", pools},
                               {"numaNodes", numaNodes},
                               {"freeBandwidth", freeBandwidth}});
    report.add("pods", podReports(ledger, node));
    report.add("evictions",
               Value::map({{"suppression", ledger.layout ? evictedPods(suppressionTests(node, setup.config,
                                                                                        ledger.layout->reclaim.size()))
                                                         : Value::list()},
                           {"rssOveruse", evictedPods(rssTests(node, setup.config))}}));
    return report;
}

std::vector<Zone> zonesOf(const Ledger& ledger) {
    const Setup& setup = *ledger.setup;
    const Amounts freeMemory = ledger.freeMemory();
    std::vector<Zone> zones;
    for (const int position : Positions{setup.nodes}) {
        const NumaNode& node = setup.numa.at(position);
        const auto amounts = [&](const CpuSet& cpus, std::int64_t bytes) {
            return Resources{{resource::cpu, cpus.countIn(node.cpus) * 1000}, {resource::memory, bytes}};
        };
        zones.push_back({node.id, amounts(node.cpus, node.memory), amounts(setup.unreserved(), setup.memory[position]),
                         amounts(ledger.freeCpus(), freeMemory[position])});
        const std::vector<Device>& devices = setup.topology().devices;
        for (std::size_t device = 0; device < devices.size(); ++device) {
            if (devices[device].numaNode != node.id)
                continue;
            const Symbol name = devices[device].resource;
            ++zones.back().capacity[name];
            ++zones.back().allocatable[name];
            zones.back().available[name] += ledger.usage.devices[device] ? 0 : 1;
        }
    }
    return zones;
}

} // namespace numascape::katalyst
