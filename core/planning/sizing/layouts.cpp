#include "core/planning/sizing/layouts.h"

#include "core/model/ranges.h"
#include "core/planning/changes/pool_nodes.h"
#include "core/planning/questions/usage.h"
#include "core/planning/sorting.h"

namespace numascape::sizing {
namespace {

PoolTask makeTask(const Demand& demand, const std::string& name, const Pool& pool, std::vector<NodeIndex> owned,
                  const Refit& refit) {
    auto supply = std::make_shared<NodeSupply>(demand, name, pool.nodes, owned, refit);
    return {.name = name,
            .today = std::move(owned),
            .replaced = refit || demand.changesZones,
            .supply = std::move(supply),
            .coupled = demand.shunsAcrossNodes || !demand.start->catalog->quotas.empty()};
}

bool isAllOf(const Demand& demand, const Pool& pool, const std::string& type) {
    return !pool.nodes.empty() && std::ranges::all_of(pool.nodes, [&](NodeIndex index) {
        const NodeSpec& node = *demand.start->nodes[index]->spec;
        return typeOf(node) == type || typeNameOf(node) == type;
    });
}

/// Null if the pool has that type already.
Refit refitKeepingSettings(const Demand& demand, const Pool& pool, const step::NodeType& type) {
    if (isAllOf(demand, pool, type.name.str()))
        return nullptr;
    return [retyper = std::make_shared<Retyper>(*demand.start, type)](const NodeSpec& node) {
        return retyper->retyped(node);
    };
}

Refit refitTo(const Demand& demand, const Pool& pool, const MachineType& type) {
    if (!demand.terms.pools.empty())
        return refitKeepingSettings(demand, pool, hardwareOf(type));
    if (isAllOf(demand, pool, type.name))
        return nullptr;
    return [&type](const NodeSpec& node) { return replacedBy(node, type); };
}

/// Today's pools as they would be told apart if all nodes had the type. There is one even in a cluster without nodes.
std::vector<Pool> poolsUnder(const Demand& demand, const MachineType& type) {
    if (!demand.terms.pools.empty())
        return demand.pools;
    if (demand.pools.empty())
        return {Pool{.name = type.name}};
    Cluster alike{.catalog = demand.start->catalog};
    for (const NodePtr& node : demand.start->nodes) {
        auto spec = std::make_shared<NodeSpec>(*node->spec);
        spec->labels[label::instanceType] = Symbol(type.name);
        alike.nodes.push_back(std::make_shared<Node>(Node{.spec = std::move(spec)}));
    }
    return poolsOf(alike);
}

/// Gives each tenant to the task that has its home, or else to the first whose new nodes run it, with those that have
/// GPUs last.
void house(Layout& layout, const Demand& demand) {
    std::unordered_map<Symbol, PoolTask*> byHome;
    std::vector<PoolTask*> byPreference;
    for (PoolTask& task : layout.tasks) {
        byPreference.push_back(&task);
        for (const NodeIndex index : task.today)
            byHome[demand.start->nodes[index]->name()] = &task;
    }
    sortKeepingTies(byPreference,
                    [](PoolTask* task) { return Amounts::of(task->supply->node(0, 0)->allocatable).gpus > 0; });
    for (const Tenant& tenant : demand.tenants) {
        if (!tenant.home.empty()) {
            byHome.at(tenant.home)->add(tenant);
            continue;
        }
        const auto host = std::ranges::find_if(
            byPreference, [&](PoolTask* task) { return task->supply->verdictOn(tenant.pod).kind.has_value(); });
        if (host == byPreference.end())
            layout.homeless.push_back(tenant);
        else
            (*host)->add(tenant);
    }
}

} // namespace

PoolTask taskOf(const Demand& demand, const Pool& pool, const step::NodeType* type) {
    return makeTask(demand, pool.name, pool, pool.nodes, type ? refitKeepingSettings(demand, pool, *type) : nullptr);
}

Layout poolsAsTheyAre(const Demand& demand, const PoolTypes& types) {
    Layout layout;
    for (const Pool& pool : demand.pools)
        layout.tasks.push_back(taskOf(demand, pool, findIn(types, pool.name)));
    house(layout, demand);
    return layout;
}

Layout poolsOnType(const Demand& demand, const MachineType& type, const PoolTypes& fixed) {
    Layout layout{.title = type.name};
    for (const Pool& pool : poolsUnder(demand, type))
        layout.tasks.push_back(fixed.contains(pool.name)
                                   ? taskOf(demand, pool, &fixed.at(pool.name))
                                   : makeTask(demand, pool.name, pool, pool.nodes, refitTo(demand, pool, type)));
    house(layout, demand);
    return layout;
}

Layout poolsOnMix(const Demand& demand, std::span<const MachineType> types, const PoolTypes& fixed,
                  const std::function<std::size_t(const Pod&)>& typeOfPod) {
    const std::vector<Pool> pools = poolsUnder(demand, types.front());
    // A pod that waits may fit none of the pools on one type, and some on another.
    std::vector<std::map<std::size_t, std::vector<Tenant>>> shares(pools.size());
    Layout layout{.title = phrase("size", "mix")};
    std::set<std::size_t> used;
    for (std::size_t type = 0; type < types.size(); ++type) {
        const Layout alone = poolsOnType(demand, types[type], fixed);
        for (const PoolTask& task : alone.tasks) {
            const auto position = std::ranges::find(pools, task.today, &Pool::nodes) - pools.begin();
            for (const Tenant& tenant : task.tenants) {
                if (typeOfPod(tenant.pod) == type) {
                    shares[position][fixed.contains(task.name) ? 0 : type].push_back(tenant);
                    used.insert(type);
                }
            }
        }
        std::ranges::copy_if(alone.homeless, std::back_inserter(layout.homeless),
                             [&](const Tenant& tenant) { return typeOfPod(tenant.pod) == type; });
    }
    for (std::size_t position = 0; used.size() > 1 && position < pools.size(); ++position) {
        const Pool& pool = pools[position];
        auto& share = shares[position];
        if (share.empty())
            share[0];
        // A node of today goes to the part that has its type, if there is one.
        std::map<std::size_t, std::vector<NodeIndex>> owned;
        for (const NodeIndex index : pool.nodes) {
            const std::string own = typeNameOf(*demand.start->nodes[index]->spec);
            const auto part = std::ranges::find(share, own, [&](const auto& entry) { return types[entry.first].name; });
            owned[(part == share.end() ? share.begin() : part)->first].push_back(index);
        }
        for (auto& [type, tenants] : share) {
            const bool isWholeFleet = pools.size() == 1 && pool.label.empty() && demand.terms.pools.empty();
            const std::string name = isWholeFleet       ? types[type].name
                                     : share.size() > 1 ? pool.name + '-' + types[type].name
                                                        : pool.name;
            PoolTask& task =
                layout.tasks.emplace_back(fixed.contains(pool.name) ? taskOf(demand, pool, &fixed.at(pool.name))
                                                                    : makeTask(demand, name, pool, owned[type],
                                                                               refitTo(demand, pool, types[type])));
            task.replaced |= share.size() > 1;
            for (Tenant& tenant : tenants)
                task.add(std::move(tenant));
        }
    }
    return layout;
}

} // namespace numascape::sizing
