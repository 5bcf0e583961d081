#include "core/planning/sizing/cheapest_types.h"

#include "core/planning/sizing/packing.h"
#include "core/planning/sorting.h"

#include <cmath>

namespace numascape::sizing {
namespace {

/// What one pool asks of any type.
struct Wants {
    Amounts total;
    Amounts largest; ///< In each respect, of the pods that run on the present type.
    Amounts daemons;
    Amounts reserved;
    double nodesForPods = 0;

    explicit Wants(const PoolTask& task) {
        const NodePtr sample = task.supply->node(0, 0);
        daemons = Amounts::of(sample->requested);
        reserved = Amounts::of(sample->spec->capacity).less(Amounts::of(sample->allocatable));
        for (const Tenant& tenant : task.tenants) {
            if (!task.supply->verdictOn(tenant.pod).kind)
                continue;
            const Amounts size = Amounts::of(tenant.pod.spec->request);
            total += size;
            for (const auto field : amountFields)
                largest.*field = std::max(largest.*field, size.*field);
        }
        const std::int64_t slots = sample->allocatable.get(resource::pods) - std::ssize(sample->residents);
        nodesForPods = static_cast<double>(task.tenants.size()) / static_cast<double>(std::max<std::int64_t>(slots, 1));
    }

    /// No placement on the type costs less. It is infinite if some pod is too large.
    double leastCostOn(const PricedType& type, const Promises& promises) const {
        const Amounts allocatable = type.size.less(reserved);
        double nodes = nodesForPods;
        for (const auto field : amountFields) {
            if (total.*field == 0)
                continue;
            const double room =
                promises.highestUse * static_cast<double>(allocatable.*field) - static_cast<double>(daemons.*field);
            if (room <= 0 || largest.*field > allocatable.*field - daemons.*field)
                return HUGE_VAL;
            nodes = std::max(nodes, static_cast<double>(total.*field) / room);
        }
        return (std::ceil(nodes - 1e-9) + std::max(promises.spareNodes, promises.loseZone ? 1 : 0)) * type.price;
    }
};

/// An image may be built for one architecture alone, and a pool cannot leave its cloud.
bool couldReplace(const PricedType& type, const Pool& pool, const SizeQuery& query) {
    static const Symbol architecture{"kubernetes.io/arch"};
    const PricedType::Family family = query.familyOf(pool.type);
    const Symbol stated = pool.nodeTemplate.labels.get(architecture);
    return type.name != pool.type && type.family.cloud == family.cloud &&
           type.family.arm == (stated.empty() ? family.arm : stated == "arm64");
}

} // namespace

PoolTypes findCheapestTypes(const Demand& demand, const SizeQuery& query, const Layout& layout,
                            const SizeAnswer::Option& present, std::vector<SizeAnswer::Trial>& trials,
                            Progress& progress) {
    PoolTypes cheapest;
    for (std::size_t position = 0; position < demand.pools.size(); ++position) {
        const Pool& pool = demand.pools[position];
        const PoolTask& today = layout.tasks[position];
        const SizeAnswer::Pool& sized = present.pools[position];
        if (!sized.cost || today.tenants.empty() || query.poolTypes.contains(pool.name))
            continue;
        const Wants wants(today);
        std::vector<std::pair<double, const PricedType*>> candidates;
        for (const PricedType& type : query.catalogue)
            if (couldReplace(type, pool, query))
                candidates.emplace_back(wants.leastCostOn(type, query.promises), &type);
        sortKeepingTies(candidates, [](const auto& candidate) { return candidate.first; });
        candidates.resize(std::min(candidates.size(), SizeQuery::mostTypesTried));

        double best = *sized.cost;
        const std::int64_t tolerated = std::ssize(today.tenants) - sized.pods;
        trials.push_back({pool.name, sized.type, sized.need(), best, tolerated});
        for (const auto& [least, type] : candidates) {
            if (least >= best)
                break;
            const step::NodeType hardware = type->hardware();
            PoolTask task = taskOf(demand, pool, &hardware);
            for (const Tenant& tenant : today.tenants)
                task.add(tenant);
            const Packing packing = sizePool(demand, *demand.start, task, progress).packing;
            const double cost = type->price * static_cast<double>(packing.nodes.size());
            trials.push_back({pool.name, type->name, std::ssize(packing.nodes), cost, packing.leftOut});
            if (packing.leftOut <= tolerated && cost < best) {
                best = cost;
                cheapest.insert_or_assign(pool.name, hardware);
            }
        }
    }
    return cheapest;
}

} // namespace numascape::sizing
