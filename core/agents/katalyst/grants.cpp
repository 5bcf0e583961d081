#include "core/agents/katalyst/grants.h"

#include "core/agents/katalyst/cpu_take.h"
#include "core/agents/katalyst/hints.h"
#include "core/agents/kubelet/cpu_take.h"

namespace numascape::katalyst {

GrantResult qosLevelError(const Demand& demand) {
    if (demand.level == KatalystLevel::Invalid)
        return GrantError{"invalid qos level", phrase("katalyst", "unknown level"),
                          phrase("katalyst", "\"%1\" is not one of Katalyst's four levels.")
                              .with(demand.pod.spec->annotations.get(annotation::katalystLevel))};
    if (demand.level == KatalystLevel::Dedicated && !demand.binding)
        return GrantError{"dedicated_cores without numa_binding", phrase("katalyst", "needs NUMA binding"),
                          phrase("katalyst", "Katalyst takes a dedicated pod only with numa_binding.")};
    return std::nullopt;
}

void Granter::enter(KatalystLevel level, std::string pool, CpuSet cpus) {
    if (level == KatalystLevel::Dedicated)
        ledger_.usage.dedicated |= cpus;
    holding_.cpu = CpuEntry{level, std::move(pool), std::move(cpus), *request_.cpuMilli};
}

GrantResult Granter::unfitHint(Mask nodes) const {
    if (nodes == 0)
        return GrantError{"hint has no NUMA nodes", phrase("katalyst", "no NUMA node named"),
                          phrase("katalyst",
                                 "A dedicated container needs a NUMA node, and the topology policy %1 names "
                                 "none here. The policy numeric would.")
                              .with(nameOf(setup_.config.topologyPolicy))};
    if (widthOf(nodes) > 1 && !demand_.exclusive)
        return GrantError{"several NUMA nodes without numa_exclusive", phrase("kubelet", "no NUMA fit"),
                          phrase("katalyst",
                                 "The merge gave NUMA nodes %1, but without numa_exclusive a container must "
                                 "fit on one.")
                              .with(setup_.numa.idsOf(nodes))};
    return std::nullopt;
}

GrantError Granter::shortOf(Symbol name, std::int64_t need, std::int64_t free, Mask nodes) const {
    return {name == resource::cpu ? "not enough cpus" : "not enough memory", phrase("kubelet", "no NUMA fit"),
            phrase("katalyst", "NUMA %1 has too little %2: %3 free, %4 needed.")
                .with(setup_.numa.idsOf(nodes), resource::title(name), resource::amount(name, free),
                      resource::amount(name, need))};
}

GrantResult Granter::cpu(Moment moment) {
    if (setup_.config.native)
        return nativeCpu();
    if (request_.role == Role::Init && demand_.level != KatalystLevel::Invalid)
        return std::nullopt;
    if (auto failure = qosLevelError(demand_))
        return failure;
    if (demand_.level == KatalystLevel::Dedicated)
        return dedicatedCpu();
    if (demand_.level == KatalystLevel::Shared)
        return sharedCpu(moment);

    if (demand_.level == KatalystLevel::Reclaimed)
        enter(demand_.level, reclaimPool, ledger_.layout ? ledger_.layout->reclaim : CpuSet());
    else
        enter(demand_.level, demand_.namedPool.empty() ? "" : "system-" + demand_.namedPool, {});
    if (trace_) {
        const CpuSet cpus = ledger_.cpusOf(*holding_.cpu, demand_);
        trace_->say((demand_.level == KatalystLevel::Reclaimed
                         ? phrase("katalyst", "It runs in the pool reclaim, which does not grow for it: CPUs %1.")
                         : phrase("katalyst", "It holds no CPU, and may run on CPUs %1."))
                        .with(cpus),
                    Tone::Good, {.cpus = cpus});
    }
    return std::nullopt;
}

GrantResult Granter::sharedCpu(Moment moment) {
    const CpuSet open = ledger_.openCpus();
    if (open.empty()) {
        holding_.cpu.reset();
        return GrantError{"no open cpus", phrase("katalyst", "no open CPUs"),
                          phrase("katalyst", "Every NUMA node has a dedicated CPU, so no CPU is open to the pools.")};
    }
    const std::string& pool = demand_.sharedPool();
    if (holding_.cpu) {
        // Upstream changes a copy of the entry and then drops it. So the container stays in its old pool, and its
        // request counts towards the new one in this layout only.
        if (trace_)
            trace_->say(phrase("katalyst", "Its request counts towards the pool %1 once, but it stays in %2.")
                            .with(pool, holding_.cpu->pool),
                        Tone::Warning);
        ledger_.runLayout(std::array{PoolOverride{&*holding_.cpu, pool}});
        return std::nullopt;
    }
    enter(KatalystLevel::Shared, pool, open);
    if (moment == Moment::Later && ledger_.layout && ledger_.layout->find(pool))
        ledger_.runLayout(std::array{PoolOverride{.entry = &*holding_.cpu}});
    else
        holding_.cpu->rampingUp = true;
    if (trace_)
        trace_->say(
            phrase("katalyst", "It starts on all open CPUs, and after 30 seconds joins the pool %1.").with(pool),
            Tone::Good, {.cpus = open});
    return std::nullopt;
}

GrantResult Granter::dedicatedCpu() {
    if (request_.role == Role::Sidecar) {
        if (const auto& main = allocation_.holdings[demand_.main].cpu) {
            enter(main->level, main->pool, main->cpus);
            if (trace_)
                trace_->say(phrase("katalyst", "A sidecar shares the main container's CPUs, whatever it requests."),
                            Tone::Plain, {.cpus = main->cpus});
        } else if (trace_) {
            trace_->say(phrase("katalyst", "A sidecar waits for the main container's CPUs."));
        }
        return std::nullopt;
    }
    const Mask nodes = holding_.affinity.cpu;
    if (auto failure = unfitHint(nodes))
        return failure;
    const CpuSet free = ledger_.freeCpus() & setup_.numa.cpusOf(nodes);
    if (free.size() < request_.cores())
        return shortOf(resource::cpu, *request_.cpuMilli, free.size() * 1000, nodes);

    if (trace_)
        trace_->say((demand_.exclusive
                         ? phrase("katalyst", "With numa_exclusive it takes every free CPU of NUMA %1: %2.")
                         : phrase("katalyst", "It chooses among the free CPUs of NUMA %1: %2."))
                        .with(setup_.numa.idsOf(nodes), free),
                    demand_.exclusive ? Tone::Good : Tone::Plain, {.cpus = free});
    const Mask closedBefore = trace_ ? ledger_.closedNodes() : 0;
    enter(KatalystLevel::Dedicated, dedicatedPool,
          demand_.exclusive ? free : takePacked(setup_.cpuLayout, free, static_cast<int>(request_.cores()), trace_));
    ledger_.runLayout();

    if (const Mask closed = trace_ ? ledger_.closedNodes() & ~closedBefore : 0; closed != 0) {
        const CpuSet idle = setup_.numa.cpusOf(closed) & ledger_.freeCpus();
        trace_->say((idle.empty() ? phrase("katalyst", "NUMA %1 closes to the pools.")
                                  : phrase("katalyst",
                                           "NUMA %1 closes to the pools; %n more CPU(s) there {idles|idle} until "
                                           "another dedicated pod comes.",
                                           nullptr, idle.size()))
                        .with(setup_.numa.idsOf(closed)),
                    Tone::Warning, {idle, setup_.numa.idsOf(closed)});
    }
    return std::nullopt;
}

GrantResult Granter::nativeCpu() {
    if (request_.role == Role::Init)
        return std::nullopt;
    if (!pinsNatively(*demand_.pod.spec, request_)) {
        enter(KatalystLevel::Shared, sharePool, {});
        if (trace_)
            trace_->say(phrase("katalyst", "It is not Guaranteed with whole CPUs, so it runs in the pool share."),
                        Tone::Plain, {.cpus = ledger_.openCpus()});
        return std::nullopt;
    }
    const CpuSet free = ledger_.freeCpus();
    if (free.size() < request_.cores())
        return shortOf(resource::cpu, *request_.cpuMilli, free.size() * 1000, setup_.nodes);
    const auto count = static_cast<int>(request_.cores());
    CpuSet taken;
    for (const CpuSet& from : {free & setup_.numa.cpusOf(holding_.affinity.cpu), free}) {
        const CpuSet left = from - taken;
        if (const int more = std::min(count - taken.size(), left.size()); more > 0)
            taken |= kubelet::takePacked(setup_.cpuLayout, left, more, {}, trace_).value_or(CpuSet());
    }
    // On cores of unequal size the kubelet's take may add a sibling that is not free.
    enter(KatalystLevel::Dedicated, dedicatedPool, taken & free);
    return std::nullopt;
}

GrantResult Granter::memory() {
    if (request_.role == Role::Init && demand_.level != KatalystLevel::Invalid)
        return std::nullopt;
    if (auto failure = qosLevelError(demand_))
        return failure;
    if (demand_.level == KatalystLevel::Dedicated)
        return dedicatedMemory();
    holding_.memory = MemoryEntry{.level = demand_.level};
    if (trace_) {
        const Mask nodes = ledger_.nodesOf(*holding_.memory, demand_);
        trace_->say(nodes != 0 ? phrase("katalyst", "Its memory may come from NUMA %1.").with(setup_.numa.idsOf(nodes))
                               : phrase("katalyst", "Every NUMA node holds dedicated memory, so none is named for it."),
                    nodes != 0 ? Tone::Plain : Tone::Warning, spotOf(nodes));
    }
    return std::nullopt;
}

GrantResult Granter::dedicatedMemory() {
    if (request_.role == Role::Sidecar) {
        if (const auto& main = allocation_.holdings[demand_.main].memory)
            holding_.memory = MemoryEntry{.level = main->level, .nodes = main->nodes};
        return std::nullopt;
    }
    const Mask nodes = holding_.affinity.memory;
    if (auto failure = unfitHint(nodes))
        return failure;
    const Amounts free = ledger_.freeMemory();
    if (sumOver(nodes, free) < *request_.memory)
        return shortOf(resource::memory, *request_.memory, sumOver(nodes, free), nodes);

    MemoryEntry entry{.level = KatalystLevel::Dedicated, .exclusive = demand_.exclusive};
    for (const int position : Positions{nodes})
        if (!demand_.exclusive || free[position] > 0) {
            entry.nodes |= bitAt(position);
            entry.held.push_back(demand_.exclusive ? free[position] : *request_.memory);
        }
    ledger_.usage.add(entry);
    if (trace_)
        trace_->say(phrase("katalyst", "It holds %1 of memory on NUMA %2.")
                        .with(Bytes{entry.bytes()}, setup_.numa.idsOf(entry.nodes)),
                    Tone::Good, spotOf(entry.nodes));
    holding_.memory = std::move(entry);
    return std::nullopt;
}

GrantResult Granter::bandwidth() {
    if (demand_.level == KatalystLevel::Invalid)
        return qosLevelError(demand_);
    holding_.emptyNicGrant = request_.role == Role::Sidecar;
    if (request_.role != Role::Main)
        return std::nullopt;
    const Mask nodes = holding_.affinity.bandwidth;
    for (const bool exact : {true, false})
        for (std::size_t nic = 0; nic < setup_.nics.size(); ++nic) {
            const NicPort& port = setup_.nics[nic];
            if (!(exact ? port.socketNodes == nodes : isWithin(port.socketNodes, nodes)) ||
                !isUsable(ledger_, nic, demand_, *request_.bandwidth))
                continue;
            holding_.nic = nic;
            ledger_.usage.bandwidth[nic] += *request_.bandwidth;
            if (trace_)
                trace_->say(phrase("katalyst", "It books %1 Mbit/s on %2, the first usable NIC by name whose socket "
                                               "lies within NUMA %3.")
                                .with(*request_.bandwidth, port.nic->name, setup_.numa.idsOf(nodes)),
                            Tone::Good, spotOf(port.socketNodes));
            return std::nullopt;
        }
    return GrantError{"no NIC fits the hint", phrase("katalyst", "no NIC fits"),
                      nodes == 0
                          ? phrase("katalyst", "A NIC is chosen by NUMA node, and the topology policy %1 names none "
                                               "here. The policy numeric would.")
                                .with(nameOf(setup_.config.topologyPolicy))
                          : phrase("katalyst", "No NIC that may be used has %1 Mbit/s free and its socket within "
                                               "NUMA %2.")
                                .with(*request_.bandwidth, setup_.numa.idsOf(nodes))};
}

} // namespace numascape::katalyst
