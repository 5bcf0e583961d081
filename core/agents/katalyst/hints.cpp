#include "core/agents/katalyst/hints.h"

#include "core/agents/katalyst/devices.h"

namespace numascape::katalyst {
namespace {

HintList anyHint(Symbol name) {
    return {.resource = name, .aligned = name != resource::netBandwidth, .hints = {{.preferred = true}}};
}

HintList noHints(Symbol name) {
    return {.resource = name, .aligned = name != resource::netBandwidth};
}

/// The fewest NUMA nodes that could hold `need` on an empty machine, as the stock kubelet counts them.
int fewestNodes(const Site& site, const Amounts& capacity, std::int64_t need) {
    int count = 1;
    while (count < widthOf(site.nodes) && kubelet::greatestSum(site.nodes, capacity, count) < need)
        ++count;
    return count;
}

GroupRule cpuRule(const Ledger& ledger, const Ask& ask) {
    GroupRule rule{.need = std::min(ask.cores(), INT64_MAX / 1000) * 1000, .free = ledger.freeCpuCounts()};
    for (const int position : Positions{ledger.site->nodes})
        rule.free[position] *= 1000;
    return rule;
}

HintList boundHints(Symbol name, const Ledger& ledger, const Demand& demand, const Ask& ask) {
    const Site& site = *ledger.site;
    const bool cpu = name == resource::cpu;
    if (cpu && !site.isEven())
        return noHints(name);
    const std::int64_t unit = cpu ? site.cpus.size() / widthOf(site.nodes) * 1000 : std::ranges::max(site.memory);
    GroupRule rule = cpu ? cpuRule(ledger, ask) : GroupRule{.need = *ask.memory, .free = ledger.freeMemory()};
    rule.width = divideUp(rule.need, std::max<std::int64_t>(unit, 1));
    rule.singleNode = !demand.exclusive;
    rule.oneSocket = true;
    if (demand.exclusive)
        rule.occupied = cpu ? ledger.closedNodes() : ledger.usage.boundMemory;
    return listHints(name, true, rule, site);
}

HintList dynamicHints(Symbol name, const Ledger& ledger, const Demand& demand, const Ask& ask) {
    if (demand.level == KatalystLevel::Invalid)
        return noHints(name);
    if (ask.role == Role::Init || demand.level != KatalystLevel::Dedicated)
        return anyHint(name);
    if (!demand.binding)
        return noHints(name);
    return ask.role == Role::Main ? boundHints(name, ledger, demand, ask) : anyHint(name);
}

HintList nativeHints(const Ledger& ledger, const Demand& demand, const Ask& ask) {
    if (!pinsNatively(*demand.pod.spec, ask))
        return anyHint(resource::cpu);
    GroupRule rule = cpuRule(ledger, ask);
    rule.width = fewestNodes(*ledger.site, ledger.site->numa.cpuCounts, ask.cores());
    return listHints(resource::cpu, true, rule, *ledger.site);
}

HintList bandwidthHints(const Ledger& ledger, const Demand& demand, const Ask& ask) {
    const Site& site = *ledger.site;
    HintList list = noHints(resource::netBandwidth);
    if (demand.level == KatalystLevel::Invalid)
        return list;
    if (ask.role != Role::Main)
        return anyHint(resource::netBandwidth);
    for (std::size_t nic = 0; nic < site.nics.size(); ++nic) {
        if (!isUsable(ledger, nic, demand, *ask.bandwidth))
            continue;
        const Hint hint{site.nics[nic].reach, standingOf(*site.nics[nic].nic, demand.namespaceType).preferred};
        if (const auto same = std::ranges::find(list.hints, hint.nodes, &Hint::nodes); same != list.hints.end())
            same->preferred = same->preferred || hint.preferred;
        else
            list.hints.push_back(hint);
    }
    std::ranges::sort(list.hints, {},
                      [](const Hint& hint) { return std::pair(std::countr_zero(hint.nodes), hint.nodes); });
    if (!site.nics.empty() && !demand.restricted && !isStrictNamespaceType(demand.namespaceType))
        list.hints.push_back({.nodes = site.nodes});
    return list;
}

void addDeviceHints(std::vector<HintList>& lists, const Ledger& ledger, const Tenant& tenant, std::size_t container) {
    const Site& site = *ledger.site;
    for (const DeviceAsk& ask : deviceAsks(ledger, tenant, container)) {
        GroupRule rule{.need = ask.count};
        Amounts capacity{};
        for (const DeviceAsk::Offer& offer : ask.offers) {
            if (offer.node == 0)
                continue;
            ++capacity[std::countr_zero(offer.node)];
            rule.free[std::countr_zero(offer.node)] += offer.taken ? 0 : 1;
            rule.required |= offer.reusable ? offer.node : 0;
        }
        if (sumOver(site.nodes, capacity) == 0)
            continue;
        rule.width = fewestNodes(site, capacity, ask.count);
        lists.push_back(listHints(ask.resource, false, rule, site));
    }
}

} // namespace

GroupRule::Obstacle GroupRule::obstacleOn(Mask group, const Site& site) const {
    const int size = widthOf(group);
    if (singleNode && size > 1)
        return Obstacle::Wide;
    if ((group & occupied) != 0)
        return Obstacle::Occupied;
    if (sumOver(group, free) < need)
        return Obstacle::Short;
    if (size < width)
        return Obstacle::Narrow;
    if (oneSocket && size <= site.nodesPerSocket() && site.numa.socketsTouchedBy(group) > 1)
        return Obstacle::CrossSocket;
    return isWithin(required, group) ? Obstacle::None : Obstacle::Reuse;
}

const Hint* HintList::find(Mask nodes) const {
    const auto found = std::ranges::find(hints, nodes, &Hint::nodes);
    return found == hints.end() ? nullptr : &*found;
}

HintList listHints(Symbol resource, bool aligned, const GroupRule& rule, const Site& site) {
    HintList list{.resource = resource, .aligned = aligned, .rule = rule};
    for (const Mask group : site.groups) {
        if (rule.singleNode && widthOf(group) > 1)
            break;
        if (rule.obstacleOn(group, site) == GroupRule::Obstacle::None)
            list.hints.push_back({group, widthOf(group) == rule.width});
    }
    return list;
}

std::vector<HintList> hintsFor(const Ledger& ledger, const Tenant& tenant, std::size_t container) {
    const Demand& demand = *tenant.demand;
    const Ask& ask = demand.asks[container];
    const Holding& held = tenant.holdings[container];
    std::vector<HintList> lists;
    if (held.devices.empty())
        addDeviceHints(lists, ledger, tenant, container);
    if (demand.skipped || ask.twoNames)
        return lists;
    if (ask.cpuMilli > 0 && !held.cpu)
        lists.push_back(ledger.site->config.native ? nativeHints(ledger, demand, ask)
                                                   : dynamicHints(resource::cpu, ledger, demand, ask));
    if (ask.memory > 0 && !held.memory)
        lists.push_back(dynamicHints(resource::memory, ledger, demand, ask));
    if (ask.bandwidth > 0 && !held.nic)
        lists.push_back(bandwidthHints(ledger, demand, ask));
    return lists;
}

bool pinsNatively(const PodSpec& pod, const Ask& ask) {
    return pod.qos == QosClass::Guaranteed && ask.role != Role::Init && ask.cpuMilli.value_or(1) % 1000 == 0;
}

bool isStrictNamespaceType(std::string_view namespaceType) {
    return namespaceType == "host_ns" || namespaceType == "anti_host_ns";
}

NicStanding standingOf(const Nic& nic, std::string_view namespaceType) {
    const bool wantsHost = namespaceType == "host_ns" || namespaceType == "host_ns_preferred";
    if (!wantsHost && namespaceType != "anti_host_ns" && namespaceType != "anti_host_ns_preferred")
        return {};
    const bool wanted = nic.networkNamespace.empty() == wantsHost;
    return {.allowed = wanted || !isStrictNamespaceType(namespaceType), .preferred = wanted};
}

bool isUsable(const Ledger& ledger, std::size_t nic, const Demand& demand, std::int64_t request) {
    return ledger.freeBandwidth(nic) >= request &&
           standingOf(*ledger.site->nics[nic].nic, demand.namespaceType).allowed;
}

} // namespace numascape::katalyst
