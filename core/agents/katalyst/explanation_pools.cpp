#include "core/agents/katalyst/explanation.h"
#include "core/agents/katalyst/occupancy.h"

namespace numascape::katalyst {
namespace {

void explainShrink(const PoolLayout& layout, Trace& trace) {
    Table& table = trace.open(phrase("katalyst", "The pools shrink in proportion")).table;
    table.header = {phrase("katalyst", "Pool"), phrase("katalyst", "Share, rounded up"), phrase("katalyst", "Size")};
    bool trimmed = false;
    for (const Pool& pool : layout.shared) {
        table.rows.push_back({.cells = {pool.name,
                                        phrase("katalyst", "%1 × %2 ÷ %3 → %4")
                                            .with(layout.open, pool.asked, layout.asked, pool.proportional),
                                        pool.taken},
                              .spot = {.cpus = pool.cpus}});
        trimmed = trimmed || pool.taken < pool.proportional;
    }
    trace.say(phrase("katalyst", "The pools ask for %1 {CPU|CPUs}, with %2 open to them.", nullptr, layout.asked)
                  .with(layout.asked, layout.open),
              Tone::Warning);
    if (trimmed)
        trace.say(phrase("katalyst", "Rounding up gives too many, so the largest pools each lose one in turn."),
                  Tone::Muted);
}

void explainHandBack(const PoolLayout& layout, Trace& trace) {
    Table& table = trace.open(phrase("katalyst", "Spare CPUs are handed back")).table;
    table.header = {phrase("katalyst", "Pool"), phrase("katalyst", "Share, rounded down"), phrase("katalyst", "Size")};
    for (const Pool& pool : layout.shared)
        table.rows.push_back({.cells = {pool.name,
                                        pool.gained > 0 ? phrase("katalyst", "%1 × %2 ÷ %3 → %4")
                                                              .with(layout.spare, pool.taken, layout.taken, pool.gained)
                                                        : phrase("katalyst", "none left"),
                                        phrase("katalyst", "%1 + %2").with(pool.taken, pool.gained)},
                              .spot = {.cpus = pool.cpus}});
    trace.say(
        phrase("katalyst",
               "Reclaiming is off, so reclaim keeps %1 {CPU|CPUs} and the pools share the other %2, at least one each.",
               nullptr, reclaimFloor)
            .with(reclaimFloor, layout.spare),
        Tone::Muted);
}

/// Adds lines to the open section, and then sections of its own.
void explainLayout(const PoolLayout& layout, Trace& trace) {
    if (!layout.ran)
        trace.say(phrase("katalyst", "The pools are first laid out when a shared or dedicated pod comes."),
                  Tone::Muted);
    if (layout.crowded)
        trace.say(layout.open == 0
                      ? phrase("katalyst", "No CPU is open, so the shared pools are empty.")
                      : phrase("katalyst", "There are more pools than open CPUs, so each has all of them."),
                  Tone::Warning);
    if (layout.reclaimOverlaps)
        trace.say(
            phrase("katalyst", "Nothing is left for reclaim, so it overlaps others on CPUs %1.").with(layout.reclaim),
            Tone::Warning, {.cpus = layout.reclaim});
    for (const Pool& pool : layout.shared)
        if (pool.dropped)
            trace.say(
                phrase("katalyst", "No pod belongs to the pool %1, so its CPUs %2 idle.").with(pool.name, pool.cpus),
                Tone::Warning, {.cpus = pool.cpus});
    if (layout.shrunk() && !layout.crowded)
        explainShrink(layout, trace);
    if (layout.spare > 0)
        explainHandBack(layout, trace);
}

} // namespace

void explainPoolChanges(const Ledger& before, const Ledger& after, Trace& trace) {
    std::map<std::string, std::pair<CpuSet, CpuSet>> pools;
    for (const auto& [name, cpus] : before.pools())
        pools[name].first = cpus;
    for (const auto& [name, cpus] : after.pools())
        pools[name].second = cpus;
    Table table{.header = {phrase("katalyst", "Pool"), phrase("katalyst", "Size"), phrase("katalyst", "CPUs")}};
    for (const auto& [name, change] : pools)
        if (const auto& [was, now] = change; was != now)
            table.rows.push_back({.cells = {name, phrase("katalyst", "%1 → %2").with(was.size(), now.size()), now},
                                  .spot = {.cpus = now}});
    if (table.rows.empty())
        return;
    trace.open(phrase("katalyst", "How the pools change")).table = std::move(table);
    if (after.layout)
        explainLayout(*after.layout, trace);
}

void describePools(const Ledger& ledger, Trace& trace) {
    Section& section = trace.open(phrase("katalyst", "Pools"));
    for (const CpuGroup& group : occupancyOf(ledger).groups) {
        const int size = group.cpus.size();
        if (group.kind == CpuGroup::Kind::Pool && group.podClass != PodClass::System)
            section.gauges.push_back(
                {.label = group.name,
                 .demand = static_cast<double>(group.demandMilli) / 1000,
                 .supply = static_cast<double>(size),
                 .caption =
                     phrase("katalyst", "%1 requested on %n CPU(s)", nullptr, size).with(Millicores{group.demandMilli}),
                 .spot = {.cpus = group.cpus}});
        if (group.kind == CpuGroup::Kind::Idle)
            trace.say(phrase("katalyst", "%n CPU(s) {idles|idle} on NUMA %1, which dedicated pods close to the pools.",
                             nullptr, size)
                          .with(ledger.setup->topology().numaNodesOf(group.cpus)),
                      Tone::Warning, {.cpus = group.cpus});
    }
    if (ledger.layout)
        explainLayout(*ledger.layout, trace);

    const std::vector<NicPort>& nics = ledger.setup->nics;
    if (std::ranges::none_of(ledger.usage.bandwidth, [](std::int64_t booked) { return booked > 0; }))
        return;
    Section& bandwidth = trace.open(phrase("katalyst", "Bandwidth"));
    for (std::size_t nic = 0; nic < nics.size(); ++nic)
        bandwidth.gauges.push_back(
            {.label = nics[nic].nic->name,
             .demand = static_cast<double>(ledger.usage.bandwidth[nic]),
             .supply = static_cast<double>(nics[nic].bandwidth),
             .caption = phrase("katalyst", "%1 of %2 Mbit/s").with(ledger.usage.bandwidth[nic], nics[nic].bandwidth),
             .spot = {.numaNodes = ledger.setup->numa.idsOf(nics[nic].socketNodes)}});
}

} // namespace numascape::katalyst
