#include "core/planning/capacity.h"

#include "core/model/pool.h"
#include "core/planning/daemons.h"

#include <algorithm>
#include <cmath>

namespace numascape {
namespace {

/// What pods of the machine's own proportions could still take.
Amounts usableOf(const Amounts& free, const Amounts& allocatable) {
    double share = 1;
    for (const auto field : {&Amounts::cpuMilli, &Amounts::memory})
        if (allocatable.*field > 0)
            share = std::min(share, static_cast<double>(free.*field) / static_cast<double>(allocatable.*field));
    Amounts usable;
    for (const auto field : amountFields) {
        // Any part of a GPU's share can keep it busy.
        const double exact = share * static_cast<double>(allocatable.*field);
        const double amount = field == &Amounts::gpus ? std::ceil(exact) : std::round(exact);
        usable.*field = amount < static_cast<double>(free.*field) ? static_cast<std::int64_t>(amount) : free.*field;
    }
    return usable;
}

Amounts leastOf(Amounts some, const Amounts& other) {
    for (const auto field : amountFields)
        some.*field = std::min(some.*field, other.*field);
    return some;
}

/// As the node states it, else as its hardware has it.
Amounts wholeCapacityOf(const Node& node) {
    if (!node.spec->capacity.empty() || !node.topology())
        return Amounts::of(node.spec->capacity);
    return {.cpuMilli = std::int64_t{1000} * node.topology()->cpus.size(), .memory = node.topology()->memory()};
}

} // namespace

Amounts Stranded::total() const {
    Amounts sum = byPodLimit;
    sum += byProportion;
    sum += byWaitingPods;
    return sum += byNuma;
}

Stranded strandedOn(const Node& node) {
    if (node.residents.empty())
        return {};
    const Amounts free = Amounts::freeOn(node);
    if (node.allocatable.contains(resource::pods) && std::ssize(node.residents) >= node.allocatable.get(resource::pods))
        return {.byPodLimit = free};
    const Amounts usable = usableOf(free, Amounts::of(node.allocatable));
    Amounts zoned;
    Amounts usableInZones;
    for (const Zone& zone : node.agent->zones()) {
        const Amounts available = Amounts::of(zone.available);
        zoned += available;
        usableInZones += usableOf(available, Amounts::of(zone.allocatable));
    }
    // What no zone lists is not stranded by one.
    usableInZones += free.less(zoned);
    return {.byProportion = free.less(usable), .byNuma = usable.less(usableInZones)};
}

CapacityUse capacityUseOf(const Cluster& cluster) {
    CapacityUse use;
    const std::vector<PodSpecPtr> waiting = specsWaitingForGpus(cluster);
    for (const NodePtr& node : cluster.nodes) {
        const Amounts allocatable = Amounts::of(node->allocatable);
        const Amounts reserved = wholeCapacityOf(*node).less(allocatable);
        use.capacity += allocatable;
        use.capacity += reserved;
        use.reserved += reserved;

        const Amounts taken = leastOf(Amounts::of(node->requested), allocatable);
        Amounts daemons;
        for (const Resident& resident : node->residents)
            if (staysWithNode(resident.pod))
                daemons += Amounts::of(resident.pod.spec->request);
        use.daemons += leastOf(daemons, taken);
        use.requested += taken.less(daemons);

        const Amounts free = allocatable.less(taken);
        if (takesNoPods(*node->spec)) {
            (isDeparting(*node->spec) ? use.departing : use.cordoned) += free;
            continue;
        }
        Stranded stranded = strandedOn(*node);
        if (!waiting.empty() && free.gpus > 0)
            stranded.byWaitingPods.gpus = usageOf(*node, waiting).stranded.gpus - stranded.total().gpus;
        use.stranded.byWaitingPods += stranded.byWaitingPods;
        use.stranded.byPodLimit += stranded.byPodLimit;
        use.stranded.byProportion += stranded.byProportion;
        use.stranded.byNuma += stranded.byNuma;
        use.free += free.less(stranded.total());
    }
    return use;
}

} // namespace numascape
