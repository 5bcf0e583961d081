#include "core/planning/questions/size.h"

#include "core/model/input_error.h"
#include "core/model/ranges.h"
#include "core/planning/daemons.h"
#include "core/planning/sizing/cheapest_types.h"
#include "core/planning/sizing/draining.h"
#include "core/planning/sizing/losses.h"
#include "core/planning/sizing/option_figures.h"
#include "core/planning/sizing/runway.h"
#include "core/planning/sorting.h"

#include <cmath>
#include <utility>

namespace numascape {
namespace {

void checkSizeQuery(const SizeQuery& query, const Cluster& cluster) {
    const Promises& promises = query.promises;
    if (query.types.empty() && (cluster.nodes.empty() || !query.keepsTypes))
        throw InputError(phrase("size", "choose at least one machine type"));
    if (podsToPlace(cluster).empty())
        throw InputError(phrase("size", "there are no pods to buy machines for"));
    const bool inRange = query.growth > 0 && promises.highestUse > 0 && promises.highestUse <= 1;
    if (!inRange || promises.spareNodes < 0 || query.orders.count < 1 || query.monthlyGrowth < 0)
        throw InputError(phrase("size", "the growth and the highest use must be above 0, and the use at most 100%"));
    if (promises.loseZone && query.zones == 1)
        throw InputError(phrase("size", "a zone cannot be lost where there is only one"));
}

/// The sum of the shares of `whole` that `part` makes up, or the largest of them.
double shareOf(const Amounts& part, const Amounts& whole, bool largest) {
    double share = 0;
    for (const auto field : amountFields) {
        const double one = whole.*field > 0 ? static_cast<double>(part.*field) / static_cast<double>(whole.*field) : 0;
        share = largest ? std::max(share, one) : share + one;
    }
    return share;
}

Amounts capacityOf(const SizeAnswer::Option& option) {
    return sumOf(option.pools, [](const SizeAnswer::Pool& pool) { return pool.usage.allocatable; });
}

std::pair<std::size_t, std::size_t> shortcomingsOf(const SizeAnswer::Option& option) {
    return {option.leftOut.size(), sizing::podsStrandedBy(option.unmet)};
}

/// Keeps the order of options that are equally good.
void rankOptions(std::vector<SizeAnswer::Option>& options) {
    const bool priced = std::ranges::all_of(options, [](const auto& option) { return option.cost().has_value(); });
    const Amounts all = sumOf(options, capacityOf);
    sortKeepingTies(options, [&](const SizeAnswer::Option& option) {
        return std::pair(shortcomingsOf(option),
                         priced ? option.cost().value() : shareOf(capacityOf(option), all, false));
    });
}

/// Whether the drained fleet is the better advice. The fresh one must not ask for more in any pool, unless the drained
/// one buys nodes that the fresh one does without.
bool drainWillDo(const SizeAnswer::Option& drained, const SizeAnswer::Option& fresh) {
    if (shortcomingsOf(drained) != shortcomingsOf(fresh))
        return shortcomingsOf(drained) < shortcomingsOf(fresh);
    bool freshAsksMore = false;
    bool drainedBuysMore = false;
    for (std::size_t position = 0; position < fresh.pools.size(); ++position) {
        const SizeAnswer::Pool& pool = fresh.pools[position];
        freshAsksMore |= pool.need() > drained.pools[position].need();
        drainedBuysMore |= drained.pools[position].need() > std::max(pool.need(), pool.have);
    }
    return drained.machines() <= fresh.machines() || (freshAsksMore && !drainedBuysMore);
}

std::optional<double> sumOverPools(const SizeAnswer::Option& option, std::optional<double> SizeAnswer::Pool::* field) {
    NodeCost sum;
    for (const SizeAnswer::Pool& pool : option.pools)
        sum.add(pool.*field);
    return sum.whole();
}

/// Works out the options of one question.
class OptionSearch {
public:
    OptionSearch(SizeAnswer& answer, const sizing::Demand& demand, Progress& progress)
        : answer_(answer), query_(answer.query), demand_(demand), progress_(progress) {}

    void run() {
        const auto owns = [&](const MachineType& type) { return countOfType(type) > 0; };
        std::int64_t nodes = 0;
        for (const Pool& pool : demand_.pools)
            nodes += query_.poolTypes.contains(pool.name) ? 0 : std::ssize(pool.nodes);
        const std::int64_t offered = sumOf(query_.types, [&](const MachineType& type) { return countOfType(type); });
        const bool coversToday = nodes > 0 && offered == nodes;
        const bool isOneType = coversToday && std::ranges::count_if(query_.types, owns) == 1;
        stages_ = query_.types.size() + 3;

        std::vector<SizeAnswer::Option> mixes;
        std::optional<SizeAnswer::Option> asToday;
        if (!demand_.pools.empty() && (query_.keepsTypes || coversToday || !query_.catalogue.empty()))
            asToday = sizeAsToday();
        std::vector<SizeAnswer::Option> alone;
        for (const MachineType& type : query_.types) {
            const bool isToday = isOneType && owns(type);
            alone.push_back(isToday ? asToday.value() : size(sizing::poolsOnType(demand_, type, query_.poolTypes)));
            alone.back().title = type.name;
        }
        if (asToday && !isOneType)
            (coversToday ? mixes : answer_.options).push_back(*std::move(asToday));
        if (query_.types.size() > 1)
            if (const sizing::Layout mix = mixAfter(alone); !mix.tasks.empty())
                mixes.push_back(size(mix));
        std::ranges::move(alone, std::back_inserter(answer_.options));
        rankOptions(mixes);
        if (!mixes.empty())
            answer_.options.push_back(std::move(mixes.front()));
        if (cheapest_)
            answer_.options.push_back(*std::move(cheapest_));
        rankOptions(answer_.options);
    }

private:
    /// The nodes of this type in the pools that are sized and have no type given.
    std::int64_t countOfType(const MachineType& type) const {
        std::int64_t count = 0;
        for (const Pool& pool : demand_.pools)
            if (!query_.poolTypes.contains(pool.name))
                count += std::ranges::count(pool.nodes, type.name, [&](NodeIndex index) {
                    return typeNameOf(*demand_.start->nodes[index]->spec);
                });
        return count;
    }

    SizeAnswer::Option sizeAsToday() {
        sizing::Layout layout = sizing::poolsAsTheyAre(demand_, query_.poolTypes);
        layout.title = query_.poolTypes.empty() ? phrase("size", "today's types") : phrase("size", "the types given");
        std::vector<sizing::PoolSize> sizes;
        SizeAnswer::Option option = size(layout, sizes);
        if (std::ranges::none_of(layout.tasks, &sizing::PoolTask::replaced))
            if (SizeAnswer::Option drained = drain(layout, sizes); drainWillDo(drained, option))
                option = std::move(drained);

        sizing::PoolTypes types;
        if (!query_.catalogue.empty())
            types = sizing::findCheapestTypes(demand_, query_, layout, option, answer_.trials, progress_);
        if (!types.empty()) {
            types.insert(query_.poolTypes.begin(), query_.poolTypes.end());
            cheapest_ = size(sizing::poolsAsTheyAre(demand_, types));
            cheapest_->title = phrase("size", "cheapest types");
        }
        return option;
    }

    SizeAnswer::Option size(const sizing::Layout& layout) {
        std::vector<sizing::PoolSize> sizes;
        return size(layout, sizes);
    }

    /// A fresh start: each pool in turn, beside the others as they then are, and at last the promises on the whole.
    SizeAnswer::Option size(const sizing::Layout& layout, std::vector<sizing::PoolSize>& sizes) {
        sizing::FleetDraft draft(demand_);
        if (!demand_.grown.empty())
            draft.apply({step::AddPods{demand_.grown}});
        for (const sizing::PoolTask& task : layout.tasks)
            if (task.replaced)
                draft.rebuild(task, {});
        for (const sizing::PoolTask& task : layout.tasks) {
            progress_.report(stage_ * layout.tasks.size() + sizes.size(), stages_ * layout.tasks.size());
            const sizing::Packing& packing =
                sizes.emplace_back(sizing::sizePool(demand_, *draft.state(), task, progress_)).packing;
            draft.rebuild(task, packing.nodes);
            draft.findings.merge(packing.findings);
        }
        stage_ = std::min(stage_ + 1, stages_ - 1);
        draft.placePending(layout, progress_);
        sizing::keepPromises(draft, layout, query_.promises, progress_);
        answer_.caveats += sizing::caveatsOf(demand_, layout, draft);
        return sizing::optionOf(demand_, query_, layout, sizes, draft);
    }

    SizeAnswer::Option drain(const sizing::Layout& layout, std::span<const sizing::PoolSize> sizes) {
        RemovableNodes& removable = answer_.removable.emplace();
        std::vector<Symbol> candidates;
        for (const sizing::PoolSize& each : sizes) {
            candidates.insert(candidates.end(), each.spare.begin(), each.spare.end());
            removable.kept.insert(each.held.begin(), each.held.end());
        }
        // A budget that was not read may hold any node.
        for (const sizing::Tenant& tenant : demand_.tenants)
            answer_.caveats.noteEviction(*tenant.pod.spec, *demand_.start->catalog);
        const sizing::Drained drained = sizing::drainAway(demand_, layout, std::move(candidates), progress_);
        removable.nodes = drained.nodes;
        removable.after = drained.afterDrain;
        answer_.beforeDrain = demand_.setUp;
        answer_.addedAfterDrain = std::ssize(drained.draft.state()->nodes) - std::ssize(drained.afterDrain->nodes);
        for (const Symbol name : drained.nodes)
            for (const Pod& pod : movablePodsOn(*demand_.start->findNode(name)))
                demand_.evictions->noteCaveats(pod, answer_.caveats);
        SizeAnswer::Option option = sizing::optionOf(demand_, query_, layout, sizes, drained.draft);
        option.isDrained = true;
        answer_.costAfterDrain = option.cost();
        return option;
    }

    /// A pod costs its largest share of a machine, and more on a type that packed badly alone. Without a price for
    /// every type, a machine's size stands for it.
    sizing::Layout mixAfter(std::span<const SizeAnswer::Option> alone) const {
        const bool priced = std::ranges::all_of(alone, [](const auto& option) { return option.cost().has_value(); });
        std::vector<Amounts> sizes;
        Amounts all;
        for (const MachineType& type : query_.types)
            all += sizes.emplace_back(
                Amounts::of(NodeStarter().start(std::make_shared<NodeSpec>(type.model)).allocatable));
        std::vector<double> weights;
        std::vector<std::set<Symbol>> refused(alone.size());
        for (std::size_t type = 0; type < alone.size(); ++type) {
            const std::int64_t bound = sumOf(alone[type].pools, &SizeAnswer::Pool::lowerBound);
            const double spent = priced
                                     ? alone[type].cost().value()
                                     : shareOf(sizes[type], all, false) * static_cast<double>(alone[type].machines());
            weights.push_back(spent / static_cast<double>(std::max<std::int64_t>(bound, 1)));
            for (const SizeAnswer::LeftOut& leftOut : alone[type].leftOut)
                refused[type].insert(leftOut.pod.key);
        }
        return sizing::poolsOnMix(demand_, query_.types, query_.poolTypes, [&](const Pod& pod) {
            const Amounts request = Amounts::of(pod.spec->request);
            std::pair<double, std::size_t> best{HUGE_VAL, 0};
            for (std::size_t type = 0; type < alone.size(); ++type)
                if (!refused[type].contains(pod.key))
                    best = std::min(best, {weights[type] * shareOf(request, sizes[type], true), type});
            return best.second;
        });
    }

    SizeAnswer& answer_;
    const SizeQuery& query_;
    const sizing::Demand& demand_;
    Progress& progress_;
    std::optional<SizeAnswer::Option> cheapest_;
    std::size_t stage_ = 0;
    std::size_t stages_ = 1;
};

/// A quota would stop the growth, and so hide when the nodes run out.
sizing::Demand withoutQuotas(sizing::Demand demand) {
    auto catalog = std::make_shared<Catalog>(*demand.start->catalog);
    catalog->quotas.clear();
    auto start = std::make_shared<Cluster>(*demand.start);
    start->catalog = std::move(catalog);
    demand.start = std::move(start);
    return demand;
}

void describePresent(SizeAnswer& answer, const sizing::Demand& demand) {
    const Cluster& cluster = *answer.cluster;
    const std::vector<std::optional<double>> prices = sizing::pricesOfNodes(answer.query, cluster);
    for (Pool& pool : poolsOf(cluster)) {
        SizeAnswer::Present present{.name = pool.name,
                                    .type = pool.type,
                                    .nodes = std::move(pool.nodes),
                                    .isSized = std::ranges::count(demand.pools, pool.name, &Pool::name) > 0};
        NodeCost cost;
        NodeCost saving;
        for (const NodeIndex index : present.nodes) {
            const NodeSpec& node = *cluster.nodes[index]->spec;
            cost.add(prices[index]);
            if (answer.removable && std::ranges::binary_search(answer.removable->nodes, node.name))
                saving.add(prices[index]);
        }
        present.cost = cost.whole();
        present.removable = saving.priced + saving.unpriced;
        present.saving = saving.whole();
        answer.present.push_back(std::move(present));
    }
}

void findRunways(SizeAnswer& answer, const sizing::Demand& demand, Progress& progress) {
    const sizing::Layout today = sizing::poolsAsTheyAre(demand, {});
    for (SizeAnswer::Present& pool : answer.present)
        if (const sizing::PoolTask* task = findBy(today.tasks, pool.name, &sizing::PoolTask::name))
            pool.runsOutIn = sizing::monthOfRunningOut(demand, *task, answer.query.monthlyGrowth, progress);
}

} // namespace

std::int64_t SizeAnswer::Option::machines() const {
    return sumOf(pools, &Pool::need);
}

std::optional<double> SizeAnswer::Option::cost() const {
    return sumOverPools(*this, &Pool::cost);
}

std::optional<double> SizeAnswer::Option::costNow() const {
    return sumOverPools(*this, &Pool::costNow);
}

const SizeAnswer::Present* SizeAnswer::presentOf(const std::string& pool) const {
    const auto found = std::ranges::find(present, pool, &Present::name);
    return found == present.end() || !found->isSized ? nullptr : &*found;
}

SizeAnswer ask(const ClusterPtr& cluster, const SizeQuery& query, Progress& progress) {
    checkSizeQuery(query, *cluster);
    const sizing::Demand demand =
        sizing::demandOf(cluster, {query.pools, query.growth, query.zones, query.promises, query.orders}, progress);
    SizeAnswer answer{.cluster = cluster,
                      .query = query,
                      .zones = demand.zones,
                      .pods = std::ssize(demand.tenants),
                      .caveats = Caveats::ofAllPods(*cluster)};
    for (const sizing::Tenant& tenant : demand.tenants)
        answer.caveats.noteReplacement(*tenant.pod.spec, *cluster->catalog);
    for (const Pod& pod : demand.grown)
        answer.caveats.noteNewPod(*pod.spec, *cluster->catalog);
    OptionSearch(answer, demand, progress).run();
    describePresent(answer, demand);
    if (query.monthlyGrowth > 0)
        findRunways(answer, withoutQuotas(demand), progress);
    return answer;
}

} // namespace numascape
