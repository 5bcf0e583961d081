#include "core/planning/questions/diff.h"

#include "core/model/pool.h"
#include "core/model/workload.h"
#include "core/planning/money/change_cost.h"
#include "core/planning/money/costs.h"
#include "core/planning/questions/drain.h"
#include "core/planning/sorting.h"
#include "core/planning/splits.h"
#include "core/planning/under_way.h"

#include <map>
#include <unordered_set>

namespace numascape {

namespace {

using DiffFigures = DiffAnswer::Figures;
using DiffRow = DiffAnswer::Row;

/// Adds up one state after the other, into rows that are matched by name.
class DiffBuilder {
public:
    DiffBuilder(DiffAnswer& answer, Progress& progress) : answer_(answer), progress_(progress) {}

    void measure(const ClusterPtr& cluster, DiffFigures DiffRow::* side) {
        const std::vector<bool> unsafe = unsafeNodesOf(cluster);
        std::unordered_set<Symbol> splitPods;
        for (const Pool& pool : poolsOf(*cluster)) {
            progress_.check();
            DiffRow& row = pools_.try_emplace(pool.name, DiffRow{pool.name}).first->second;
            row.node = side == &DiffRow::after ? cluster->nodes[pool.nodes.front()]->name() : Symbol();
            for (const NodeIndex index : pool.nodes) {
                const Node& node = *cluster->nodes[index];
                const std::int64_t split = collectSplitPods(node, splitPods);
                for (DiffFigures* figures : {&(row.*side), &(answer_.total.*side)}) {
                    addNode(*figures, node);
                    figures->split += split;
                    figures->unsafeNodes += unsafe[index] ? 1 : 0;
                }
            }
        }
        (answer_.total.*side).pending = std::ssize(*cluster->pending);
        for (const Workload& workload : workloadsOf(*cluster)) {
            DiffRow& row = workloads_.try_emplace(workload.id, DiffRow{workload.key}).first->second;
            row.pod = side == &DiffRow::after ? workload.pods.back().pod.key : Symbol();
            std::unordered_set<NodeIndex> homes;
            for (const Cluster::Located& located : workload.pods) {
                if (located.node)
                    homes.insert(*located.node);
                (row.*side).split += splitPods.contains(located.pod.key) ? 1 : 0;
            }
            (row.*side).nodes = std::ssize(homes);
            (row.*side).pods = workload.running;
            (row.*side).pending = workload.pending();
            (row.*side).requested = Amounts::of(workload.requested);
        }
    }

    /// After both states have been measured, since a row that one of them lacks costs nothing there.
    void price(const ClusterPtr& cluster, std::optional<double> DiffRow::* side) {
        const auto census = std::make_shared<const Census>(cluster);
        const Costs costs(census, answer_.query.prices);
        answer_.total.*side = costs.total().nodes.whole();
        for (auto& [name, row] : pools_) {
            const Pool* pool = census->findPool(name);
            row.*side = pool ? costs.of(*pool).nodes.whole() : 0.0;
        }
        for (auto& [id, row] : workloads_) {
            const Workload* workload = census->findWorkload(id);
            const PodCost cost = workload ? costs.of(*workload) : PodCost();
            row.*side = cost.unpriced == 0 ? std::optional(cost.amount) : std::nullopt;
        }
    }

    void finish() {
        for (auto& [name, row] : pools_)
            answer_.pools.push_back(std::move(row));
        sortKeepingTies(answer_.pools, [](const DiffRow& row) {
            return std::tuple(row.before.allocatable == row.after.allocatable, !row.changed(), -row.before.nodes);
        });
        for (auto& [id, row] : workloads_) {
            DiffFigures moved = row.before;
            moved.nodes = row.after.nodes;
            if (moved != row.after)
                answer_.workloads.push_back(std::move(row));
        }
        sortKeepingTies(answer_.workloads, [](const DiffRow& row) {
            return std::pair(row.before.pending - row.after.pending,
                             -std::abs(row.after.requested.cpuMilli - row.before.requested.cpuMilli));
        });
    }

private:
    static void addNode(DiffFigures& figures, const Node& node) {
        ++figures.nodes;
        figures.pods += std::ssize(node.residents);
        figures.allocatable += Amounts::of(node.allocatable);
        figures.requested += Amounts::of(node.requested);
        if (!takesNoPods(*node.spec))
            figures.headroom += Amounts::freeOn(node);
    }

    static std::int64_t collectSplitPods(const Node& node, std::unordered_set<Symbol>& keys) {
        const std::vector<Symbol> split = podsNotWholeOn(node);
        keys.insert(split.begin(), split.end());
        return std::ssize(split);
    }

    std::vector<bool> unsafeNodesOf(const ClusterPtr& cluster) {
        std::vector<bool> unsafe(cluster->nodes.size());
        if (!answer_.query.withLosses || cluster->nodes.empty())
            return unsafe;
        // Where the pods would go is not asked, so a proof that they have room is enough.
        const LossAnswer losses = ask(settleWhatIsUnderWay(cluster).cluster, LossQuery{.placingBudget = 0}, progress_);
        for (const LossAnswer::Loss& loss : losses.losses)
            unsafe[loss.nodes.front()] = !loss.stranded.empty();
        if (cluster == answer_.cluster)
            answer_.misdirectedByLoss = losses.mostMisdirected();
        answer_.caveats += losses.caveats;
        return unsafe;
    }

    DiffAnswer& answer_;
    Progress& progress_;
    std::map<std::string, DiffRow> pools_;
    std::map<WorkloadId, DiffRow> workloads_;
};

} // namespace

DiffAnswer ask(const ClusterPtr& cluster, const DiffQuery& query, Progress& progress) {
    DiffAnswer answer{.cluster = cluster, .query = query, .caveats = Caveats::ofAllPods(*cluster)};
    DiffBuilder builder(answer, progress);
    builder.measure(query.before, &DiffRow::before);
    builder.measure(cluster, &DiffRow::after);
    if (!query.prices.prices().empty()) {
        builder.price(query.before, &DiffRow::costBefore);
        builder.price(cluster, &DiffRow::costAfter);
        answer.extraCost = costOfChange(query.before, cluster, query.prices).bill;
    }
    builder.finish();
    return answer;
}

} // namespace numascape
