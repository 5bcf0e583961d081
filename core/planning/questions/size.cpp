#include "core/planning/questions/size.h"

#include "core/model/input_error.h"
#include "core/planning/daemons.h"
#include "core/planning/engine.h"
#include "core/planning/parallel.h"
#include "core/planning/pod_edits.h"
#include "core/planning/questions/new_machines.h"
#include "core/planning/questions/pool_sizing.h"
#include "core/planning/sorting.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace numascape {

namespace {

void checkSizeQuery(const SizeQuery& query, std::size_t pods) {
    if (query.types.empty())
        throw InputError(phrase("size", "choose at least one machine type"));
    if (pods == 0)
        throw InputError(phrase("size", "there are no pods to buy machines for"));
    const bool inRange = query.growth > 0 && query.highestUse > 0 && query.highestUse <= 1;
    if (!inRange || query.spareNodes < 0 || query.orders.count < 1)
        throw InputError(phrase("size", "the growth and the highest use must be above 0, and the use at most 100%"));
    if (query.growth * static_cast<double>(pods) > SizeQuery::podLimit)
        throw InputError(phrase("size", "that would be more than %1 pods").with(SizeQuery::podLimit));
    if (query.loseZone && query.zones == 1)
        throw InputError(phrase("size", "a zone cannot be lost where there is only one"));
}

std::vector<Symbol> zonesToBuyIn(const Cluster& cluster, const SizeQuery& query) {
    constexpr std::size_t usualZones = 3;
    std::set<Symbol> known;
    for (const NodePtr& node : cluster.nodes)
        if (const Symbol* zone = node->spec->labels.find(label::zone))
            known.insert(*zone);
    std::size_t wanted = query.loseZone && known.size() < 2 ? usualZones : known.size();
    if (query.zones > 0)
        wanted = query.zones;
    std::vector<Symbol> zones(known.begin(), known.end());
    for (int number = 1; zones.size() < wanted; ++number)
        if (const Symbol name("zone-" + std::to_string(number)); !known.contains(name))
            zones.push_back(name);
    zones.resize(wanted);
    return zones;
}

/// Every so-manyth pod, in order of size, is copied or dropped, so that large and small ones grow alike.
std::vector<Pod> grow(const std::vector<Pod>& pods, SizeAnswer& answer) {
    std::vector<std::size_t> bySize(pods.size());
    std::iota(bySize.begin(), bySize.end(), 0);
    sortKeepingTies(bySize, [&](std::size_t position) {
        const Amounts size = Amounts::of(pods[position].spec->request);
        return std::tuple(-size.gpus, -size.cpuMilli, -size.memory);
    });
    const auto upTo = [&](std::size_t rank) {
        return std::ceil(static_cast<double>(rank) * answer.query.growth - 1e-9);
    };
    std::vector<int> counts(pods.size());
    for (std::size_t rank = 0; rank < pods.size(); ++rank)
        counts[bySize[rank]] = static_cast<int>(upTo(rank + 1) - upTo(rank));

    PodCopier copier(*answer.cluster);
    std::vector<Pod> workload;
    for (std::size_t position = 0; position < pods.size(); ++position)
        for (int number = 0; number < counts[position]; ++number)
            workload.push_back(number == 0 ? pods[position] : answer.grown.emplace_back(copier.copyOf(pods[position])));
    return workload;
}

/// For each pod, whether an empty machine of the type, in some zone, runs it.
std::vector<bool> fitAlone(const SizeAnswer& plan, std::size_t type, std::span<const Pod> pods, Progress& progress) {
    NewMachines supply(plan, type);
    Engine engine(supply.first(supply.zonesLeft()));
    const Engine::Checkpoint empty = engine.checkpoint();
    std::unordered_map<const PodSpec*, bool> known;
    std::vector<bool> fits;
    for (Pod pod : pods) {
        const auto [entry, isNew] = known.try_emplace(pod.spec.get());
        if (isNew) {
            progress.check();
            if (!pod.spec->affinity.required.empty()) { // the pods that it needs are not there yet
                PodSpec alone = *pod.spec;
                alone.affinity.required.clear();
                pod.spec = makePodSpec(std::move(alone));
            }
            entry->second = engine.schedule(pod, OnRefusal::TryNextNode).node.has_value();
            engine.rollback(empty);
        }
        fits.push_back(entry->second);
    }
    return fits;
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

/// What stands for each type's price: the prices if all are given, else its size against the sum of all types' sizes.
std::vector<double> weightsOf(const SizeQuery& query, std::span<const Amounts> sizes) {
    const bool priced =
        std::ranges::all_of(query.types, [](const MachineType& type) { return type.price.has_value(); });
    Amounts all;
    for (const Amounts& size : sizes)
        all += size;
    std::vector<double> weights;
    weights.reserve(sizes.size());
    for (std::size_t type = 0; type < sizes.size(); ++type)
        weights.push_back(priced ? *query.types[type].price : shareOf(sizes[type], all, false));
    return weights;
}

/// The pods that one type of one option is to run.
struct SizingJob {
    std::size_t option = 0;
    std::size_t type = 0;
    std::vector<Pod> pods;
};

/// Adds each job's pool to its option. `stage` is 0 or 1, for the progress.
void runJobs(SizeAnswer& answer, std::span<const SizingJob> jobs, std::size_t stage, Progress& progress) {
    std::vector<SizedPool> results(jobs.size());
    std::atomic<std::size_t> done = stage * jobs.size();
    inParallel(jobs.size(), 1, [&](std::size_t item, std::size_t) {
        results[item] = sizePool(answer, jobs[item].type, jobs[item].pods, progress);
        progress.report(++done, 2 * jobs.size());
    });
    for (std::size_t item = 0; item < jobs.size(); ++item) {
        SizeAnswer::Option& option = answer.options[jobs[item].option];
        option.pools.push_back(std::move(results[item].pool));
        option.leftOut.insert(option.leftOut.end(), results[item].leftOut.begin(), results[item].leftOut.end());
        results[item].caveats.countAsMachineType(Symbol(answer.query.types[jobs[item].type].name));
        answer.caveats += results[item].caveats;
    }
}

void addEachTypeAlone(SizeAnswer& answer, std::span<const Pod> pods, Progress& progress) {
    std::vector<SizingJob> jobs;
    for (std::size_t type = 0; type < answer.query.types.size(); ++type) {
        const std::vector<bool> fits = fitAlone(answer, type, pods, progress);
        SizingJob& job = jobs.emplace_back(SizingJob{type, type});
        SizeAnswer::Option& option = answer.options.emplace_back();
        for (std::size_t position = 0; position < pods.size(); ++position)
            (fits[position] ? job.pods : option.leftOut).push_back(pods[position]);
    }
    runJobs(answer, jobs, 0, progress);
}

using TypeOfPod = std::unordered_map<Symbol, std::size_t>;

/// The type that each pod runs on. Empty unless every node of the cluster is of one of the query's types.
TypeOfPod typesOfToday(const SizeAnswer& answer) {
    std::unordered_map<Symbol, std::size_t> typeOfNode;
    for (std::size_t type = 0; type < answer.query.types.size(); ++type)
        for (const Symbol node : answer.query.types[type].owned)
            typeOfNode[node] = type;
    TypeOfPod types;
    for (const NodePtr& node : answer.cluster->nodes) {
        const auto found = typeOfNode.find(node->name());
        if (found == typeOfNode.end())
            return {};
        for (const Resident& resident : node->residents)
            types[resident.pod.key] = found->second;
    }
    return types;
}

/// A pod costs its largest share of a machine, and more on a type that packed badly alone.
void addMix(SizeAnswer& answer, std::span<const Pod> pods, std::span<const Amounts> sizes, Progress& progress) {
    const std::size_t types = sizes.size();
    const std::vector<double> weights = weightsOf(answer.query, sizes);
    std::unordered_map<const PodSpec*, std::pair<double, std::size_t>> cheapest;
    for (std::size_t type = 0; type < types; ++type) {
        const SizeAnswer::Pool& alone = answer.options[type].pools.front();
        for (const auto& [pod, node] : alone.placements) {
            const std::pair offer(weights[type] * shareOf(Amounts::of(pod.spec->request), sizes[type], true) *
                                      static_cast<double>(alone.machines.high) / static_cast<double>(alone.lowerBound),
                                  type);
            auto& best = cheapest.try_emplace(pod.spec.get(), offer).first->second;
            best = std::min(best, offer);
        }
    }

    std::vector<SizingJob> jobs;
    const auto planMix = [&](const TypeOfPod& kept) {
        std::vector<SizingJob> own;
        own.reserve(types);
        for (std::size_t type = 0; type < types; ++type)
            own.push_back({answer.options.size(), type});
        SizeAnswer::Option mix{.asToday = !kept.empty()};
        for (const Pod& pod : pods) {
            const auto found = cheapest.find(pod.spec.get());
            if (const auto today = kept.find(pod.key); today != kept.end())
                own[today->second].pods.push_back(pod);
            else
                (found == cheapest.end() ? mix.leftOut : own[found->second.second].pods).push_back(pod);
        }
        std::erase_if(own, [](const SizingJob& job) { return job.pods.empty(); });
        if (own.size() < 2)
            return;
        answer.options.push_back(std::move(mix));
        std::ranges::move(own, std::back_inserter(jobs));
    };
    planMix({});
    // The cheapest type for each pod may leave empty the machines that other pods need anyway.
    if (const TypeOfPod today = typesOfToday(answer); !today.empty())
        planMix(today);
    runJobs(answer, jobs, 1, progress);
}

void rankOptions(SizeAnswer& answer, std::span<const double> weights) {
    for (SizeAnswer::Option& option : answer.options) {
        option.cost = 0;
        for (const SizeAnswer::Pool& pool : option.pools) {
            const std::optional<double>& price = answer.query.types[pool.type].price;
            option.cost = price && option.cost
                              ? std::optional(*option.cost + *price * static_cast<double>(pool.machines.high))
                              : std::nullopt;
        }
    }
    sortKeepingTies(answer.options, [&](const SizeAnswer::Option& option) {
        double weight = 0;
        for (const SizeAnswer::Pool& pool : option.pools)
            weight += weights[pool.type] * static_cast<double>(pool.machines.high);
        return std::pair(option.leftOut.size(), weight);
    });
    bool mixSeen = false;
    std::erase_if(answer.options, [&](const SizeAnswer::Option& option) {
        return option.pools.size() > 1 && std::exchange(mixSeen, true);
    });
}

} // namespace

std::int64_t SizeAnswer::Option::machines() const {
    std::int64_t sum = 0;
    for (const Pool& pool : pools)
        sum += pool.machines.high;
    return sum;
}

Phrase SizeAnswer::titleOf(const Option& option) const {
    return option.pools.size() == 1 ? Phrase(query.types[option.pools.front().type].name) : phrase("size", "mix");
}

SizeAnswer ask(const ClusterPtr& cluster, const SizeQuery& query, Progress& progress) {
    const std::vector<Pod> present = podsToPlace(*cluster);
    checkSizeQuery(query, present.size());
    SizeAnswer answer{cluster, query, zonesToBuyIn(*cluster, query), impliedDaemonSets(*cluster)};
    const std::vector<Pod> pods = grow(present, answer);
    answer.pods = std::ssize(pods);

    std::vector<Amounts> sizes;
    sizes.reserve(query.types.size());
    for (std::size_t type = 0; type < query.types.size(); ++type)
        sizes.push_back(Amounts::freeOn(*NewMachines(answer, type).node(0)));
    answer.caveats = Caveats::ofAllPods(*cluster);
    answer.caveats.noteImpliedDaemonSets(answer.impliedDaemonSets);
    for (const Pod& pod : answer.grown)
        answer.caveats.noteNewPod(*pod.spec, *cluster->catalog);
    addEachTypeAlone(answer, pods, progress);
    addMix(answer, pods, sizes, progress);
    rankOptions(answer, weightsOf(query, sizes));
    return answer;
}

} // namespace numascape
