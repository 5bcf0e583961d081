#include "core/agents/katalyst/hints.h"

#include "core/agents/katalyst/devices.h"
#include "core/model/ranges.h"

namespace numascape::katalyst {
namespace {

HintList anyHint(Symbol name) {
    return {.resource = name, .aligned = name != resource::netBandwidth, .hints = {{.preferred = true}}};
}

HintList noHints(Symbol name) {
    return {.resource = name, .aligned = name != resource::netBandwidth};
}

/// The fewest NUMA nodes that could hold `need` on an empty machine, as the stock kubelet counts them.
int fewestNodes(const Setup& setup, const Amounts& capacity, std::int64_t need) {
    int count = 1;
    while (count < widthOf(setup.nodes) && kubelet::greatestSum(setup.nodes, capacity, count) < need)
        ++count;
    return count;
}

GroupRule cpuRule(const Ledger& ledger, const Request& request) {
    GroupRule rule{.need = std::min(request.cores(), INT64_MAX / 1000) * 1000, .free = ledger.freeCpuCounts()};
    for (const int position : Positions{ledger.setup->nodes})
        rule.free[position] *= 1000;
    return rule;
}

HintList boundHints(Symbol name, const Ledger& ledger, const Demand& demand, const Request& request) {
    const Setup& setup = *ledger.setup;
    const bool cpu = name == resource::cpu;
    if (cpu && !setup.isEven())
        return noHints(name);
    const std::int64_t unit = cpu ? setup.cpus.size() / widthOf(setup.nodes) * 1000 : std::ranges::max(setup.memory);
    GroupRule rule = cpu ? cpuRule(ledger, request) : GroupRule{.need = *request.memory, .free = ledger.freeMemory()};
    rule.width = divideUp(rule.need, std::max<std::int64_t>(unit, 1));
    rule.singleNode = !demand.exclusive;
    rule.oneSocket = true;
    if (demand.exclusive)
        rule.occupied = cpu ? ledger.closedNodes() : ledger.usage.boundMemory;
    return listHints(name, true, rule, setup);
}

HintList dynamicHints(Symbol name, const Ledger& ledger, const Demand& demand, const Request& request) {
    if (demand.level == KatalystLevel::Invalid)
        return noHints(name);
    if (request.role == Role::Init || demand.level != KatalystLevel::Dedicated)
        return anyHint(name);
    if (!demand.binding)
        return noHints(name);
    return request.role == Role::Main ? boundHints(name, ledger, demand, request) : anyHint(name);
}

HintList nativeHints(const Ledger& ledger, const Demand& demand, const Request& request) {
    if (!pinsNatively(*demand.pod.spec, request))
        return anyHint(resource::cpu);
    GroupRule rule = cpuRule(ledger, request);
    rule.width = fewestNodes(*ledger.setup, ledger.setup->numa.cpuCounts, request.cores());
    return listHints(resource::cpu, true, rule, *ledger.setup);
}

HintList bandwidthHints(const Ledger& ledger, const Demand& demand, const Request& request) {
    const Setup& setup = *ledger.setup;
    HintList list = noHints(resource::netBandwidth);
    if (demand.level == KatalystLevel::Invalid)
        return list;
    if (request.role != Role::Main)
        return anyHint(resource::netBandwidth);
    for (std::size_t nic = 0; nic < setup.nics.size(); ++nic) {
        if (!isUsable(ledger, nic, demand, *request.bandwidth))
            continue;
        const Hint hint{setup.nics[nic].socketNodes,
                        matchNamespace(*setup.nics[nic].nic, demand.namespaceType).preferred};
        if (const auto same = std::ranges::find(list.hints, hint.nodes, &Hint::nodes); same != list.hints.end())
            same->preferred = same->preferred || hint.preferred;
        else
            list.hints.push_back(hint);
    }
    std::ranges::sort(list.hints, {},
                      [](const Hint& hint) { return std::pair(std::countr_zero(hint.nodes), hint.nodes); });
    if (!setup.nics.empty() && !demand.restricted && !isStrictNamespaceType(demand.namespaceType))
        list.hints.push_back({.nodes = setup.nodes});
    return list;
}

void addDeviceHints(std::vector<HintList>& lists, const Ledger& ledger, const PodAllocation& allocation,
                    std::size_t container) {
    const Setup& setup = *ledger.setup;
    for (const DeviceRequest& request : deviceRequests(ledger, allocation, container)) {
        GroupRule rule{.need = request.count};
        Amounts capacity{};
        for (const DeviceRequest::Offer& offer : request.offers) {
            if (offer.node == 0)
                continue;
            ++capacity[std::countr_zero(offer.node)];
            rule.free[std::countr_zero(offer.node)] += offer.taken ? 0 : 1;
            rule.required |= offer.reusable ? offer.node : 0;
        }
        if (sumOver(setup.nodes, capacity) == 0)
            continue;
        rule.width = fewestNodes(setup, capacity, request.count);
        lists.push_back(listHints(request.resource, false, rule, setup));
    }
}

} // namespace

GroupRule::Obstacle GroupRule::obstacleOn(Mask group, const Setup& setup) const {
    const int size = widthOf(group);
    if (singleNode && size > 1)
        return Obstacle::Wide;
    if ((group & occupied) != 0)
        return Obstacle::Occupied;
    if (sumOver(group, free) < need)
        return Obstacle::Short;
    if (size < width)
        return Obstacle::Narrow;
    if (oneSocket && size <= setup.nodesPerSocket() && setup.numa.socketsTouchedBy(group) > 1)
        return Obstacle::CrossSocket;
    return isWithin(required, group) ? Obstacle::None : Obstacle::Reuse;
}

const Hint* HintList::find(Mask nodes) const {
    return findBy(hints, nodes, &Hint::nodes);
}

HintList listHints(Symbol resource, bool aligned, const GroupRule& rule, const Setup& setup) {
    HintList list{.resource = resource, .aligned = aligned, .rule = rule};
    for (const Mask group : setup.groups) {
        if (rule.singleNode && widthOf(group) > 1)
            break;
        if (rule.obstacleOn(group, setup) == GroupRule::Obstacle::None)
            list.hints.push_back({group, widthOf(group) == rule.width});
    }
    return list;
}

std::vector<HintList> hintsFor(const Ledger& ledger, const PodAllocation& allocation, std::size_t container) {
    const Demand& demand = *allocation.demand;
    const Request& request = demand.requests[container];
    const Holding& held = allocation.holdings[container];
    std::vector<HintList> lists;
    if (held.devices.empty())
        addDeviceHints(lists, ledger, allocation, container);
    if (demand.bypassesAgent || request.plainAndReclaimed)
        return lists;
    if (request.cpuMilli > 0 && !held.cpu)
        lists.push_back(ledger.setup->config.native ? nativeHints(ledger, demand, request)
                                                    : dynamicHints(resource::cpu, ledger, demand, request));
    if (request.memory > 0 && !held.memory)
        lists.push_back(dynamicHints(resource::memory, ledger, demand, request));
    if (request.bandwidth > 0 && !held.nic)
        lists.push_back(bandwidthHints(ledger, demand, request));
    return lists;
}

bool pinsNatively(const PodSpec& pod, const Request& request) {
    return pod.qos == QosClass::Guaranteed && request.role != Role::Init && request.cpuMilli.value_or(1) % 1000 == 0;
}

bool isStrictNamespaceType(std::string_view namespaceType) {
    return namespaceType == "host_ns" || namespaceType == "anti_host_ns";
}

NamespaceMatch matchNamespace(const Nic& nic, std::string_view namespaceType) {
    const bool wantsHost = namespaceType == "host_ns" || namespaceType == "host_ns_preferred";
    if (!wantsHost && namespaceType != "anti_host_ns" && namespaceType != "anti_host_ns_preferred")
        return {};
    const bool wanted = nic.networkNamespace.empty() == wantsHost;
    return {.allowed = wanted || !isStrictNamespaceType(namespaceType), .preferred = wanted};
}

bool isUsable(const Ledger& ledger, std::size_t nic, const Demand& demand, std::int64_t bandwidth) {
    return ledger.freeBandwidth(nic) >= bandwidth &&
           matchNamespace(*ledger.setup->nics[nic].nic, demand.namespaceType).allowed;
}

} // namespace numascape::katalyst
