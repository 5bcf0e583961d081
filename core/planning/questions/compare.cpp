#include "core/planning/questions/compare.h"

#include "core/model/api_server.h"
#include "core/model/input_error.h"
#include "core/model/ranges.h"
#include "core/planning/apply.h"
#include "core/planning/engine.h"
#include "core/planning/lookup.h"
#include "core/planning/node_edits.h"
#include "core/planning/parallel.h"
#include "core/planning/pending_cause.h"
#include "core/planning/questions/usage.h"
#include "core/planning/splits.h"

#include <numeric>
#include <unordered_set>

namespace numascape {

namespace {

using FateKind = CompareAnswer::Fate::Kind;

/// One variant in one order.
struct CompareRun {
    std::vector<CompareAnswer::Fate> fates;
    std::int64_t misdirected = 0;
    bool booked = false;
    Usage usage;
    Caveats caveats;
    std::map<PodSpecPtr, Phrase> pendingCauses;
};

std::map<PodSpecPtr, Phrase> pendingCausesIn(const ClusterPtr& cluster) {
    constexpr std::size_t mostKinds = 20;
    std::map<PodSpecPtr, Phrase> causes;
    Judge judge;
    for (const Pod& pod : *cluster->pending)
        if (causes.size() < mostKinds && !causes.contains(pod.spec))
            causes[pod.spec] = pendingCauseOf(judge.judge(cluster, pod)).text;
    return causes;
}

/// The cluster with these nodes alone, and the pending pods that one of them is open to.
Cluster narrowedTo(const Cluster& cluster, std::span<const NodeIndex> nodes) {
    if (nodes.size() == cluster.nodes.size())
        return cluster;
    Cluster part{.catalog = cluster.catalog, .reservations = cluster.reservations};
    part.nodes = mapped(nodes, [&](NodeIndex index) { return cluster.nodes[index]; });
    std::vector<Pod> pending = *cluster.pending;
    std::erase_if(pending, [&](const Pod& pod) {
        return std::ranges::none_of(part.nodes, [&](const NodePtr& node) { return isOpenTo(*pod.spec, *node->spec); });
    });
    part.pending = std::make_shared<std::vector<Pod>>(std::move(pending));
    return part;
}

CompareRun placeAfresh(const Cluster& cluster, std::span<const NodeIndex> nodes, const Arrival& arrival,
                       Progress& progress) {
    CompareRun run;
    Engine engine(cluster, {arrival.dice});
    for (NodeIndex index = 0; index < cluster.nodes.size(); ++index)
        engine.setExcluded(index, !std::ranges::binary_search(nodes, index));
    std::vector<std::optional<NodeIndex>> homes;
    std::vector<Pod> waiting;
    ApiServer server(cluster.catalog->schedulerVersion); // a variant may have another version
    for (const Pod& pod : arrival.pods) {
        progress.check();
        const Placement placement = engine.schedule(server.stored(pod), OnRefusal::TryNextNode);
        run.misdirected += placement.refusedBy ? 1 : 0;
        homes.push_back(placement.node);
        if (!placement.node)
            waiting.push_back(pod);
    }
    // Only now is it known which pods ended up sharing a core.
    std::unordered_set<Symbol> split;
    for (const NodeIndex index : nodes)
        for (const Symbol key : podsNotWholeOn(engine.node(index)))
            split.insert(key);
    run.fates.resize(homes.size());
    for (std::size_t position = 0; position < homes.size(); ++position) {
        if (!homes[position])
            continue;
        const Node& node = engine.node(*homes[position]);
        const Pod& pod = arrival.pods[position];
        const FateKind whole = heldCpus(node.agent->grantsOf(pod)).empty() ? FateKind::Shared : FateKind::Aligned;
        run.fates[position] = {split.contains(pod.key) ? FateKind::Split : whole, node.name()};
    }
    Cluster after = narrowedTo(*engine.publish(), nodes);
    run.booked = std::ranges::any_of(after.nodes, [](const NodePtr& node) { return onlyBooks(*node); });
    after.pending = std::make_shared<std::vector<Pod>>(std::move(waiting));
    run.usage = UsageMeter().measure(after);
    if (!arrival.dice)
        run.pendingCauses = pendingCausesIn(std::make_shared<Cluster>(std::move(after)));
    run.caveats = engine.caveats();
    return run;
}

void addRun(CompareAnswer::Result& result, const CompareRun& run) {
    const auto count = [&](FateKind kind) { return std::ranges::count(run.fates, kind, &CompareAnswer::Fate::kind); };
    result.admitted.include(std::ssize(run.fates) - count(FateKind::Pending));
    result.aligned.include(count(FateKind::Aligned));
    result.split.include(count(FateKind::Split));
    result.pending.include(count(FateKind::Pending));
    result.booked |= run.booked;
    result.misdirected.include(run.misdirected);
    result.nodesUsed.include(run.usage.nodesUsed);
    result.strandedCpuMilli.include(run.usage.stranded.cpuMilli);
    result.strandedMemory.include(run.usage.stranded.memory);
    result.strandedGpus.include(run.usage.stranded.gpus);
}

} // namespace

std::vector<Step> CompareAnswer::stepsToEmpty() const {
    return mapped<Step>(podsToPlace(Cluster{.nodes = narrowedTo(*cluster, nodes).nodes}),
                        [](const Pod& pod) { return step::Remove{pod.key}; });
}

CompareAnswer ask(const ClusterPtr& cluster, const CompareQuery& query, Progress& progress) {
    if (query.variants.empty() || query.orders.count < 1)
        throw InputError(phrase("compare", "choose at least one variant"));
    std::vector<NodeIndex> nodes(cluster->nodes.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    if (!query.pool.empty())
        nodes = requirePool(*cluster, query.pool).nodes;
    const Cluster part = narrowedTo(*cluster, nodes);
    CompareAnswer answer{.cluster = cluster,
                         .orders = query.orders,
                         .pool = query.pool,
                         .nodes = nodes,
                         .pods = arrivalOrder(podsToPlace(part), query.orders, 0).pods,
                         .results = {{.title = Variant().title(*cluster)}},
                         .caveats = Caveats::ofAllPods(*cluster)};
    for (const Pod& pod : answer.pods)
        answer.caveats.noteReplacement(*pod.spec, *cluster->catalog);
    std::vector<ClusterPtr> starts{applied(*cluster, answer.stepsToEmpty())};
    for (const Variant& variant : query.variants) {
        progress.check();
        try {
            answer.results.push_back({variant, variant.title(part), stepsFor(part, variant, query.pool)});
            starts.push_back(applied(*starts.front(), answer.results.back().setUp));
        } catch (InputError& error) {
            error.object = variant.str();
            throw;
        }
    }

    const auto orders = static_cast<std::size_t>(query.orders.count);
    std::vector<CompareRun> runs(starts.size() * orders);
    std::atomic<std::size_t> done = 0;
    inParallel(runs.size(), 1, [&](std::size_t item, std::size_t) {
        runs[item] = placeAfresh(*starts[item / orders], nodes,
                                 arrivalOrder(answer.pods, query.orders, static_cast<int>(item % orders)), progress);
        progress.report(++done, runs.size());
    });
    for (std::size_t item = 0; item < runs.size(); ++item) {
        CompareAnswer::Result& result = answer.results[item / orders];
        addRun(result, runs[item]);
        answer.caveats += runs[item].caveats;
        if (item % orders == 0) {
            result.fates = std::move(runs[item].fates);
            result.pendingCauses = std::move(runs[item].pendingCauses);
        }
    }
    return answer;
}

} // namespace numascape
