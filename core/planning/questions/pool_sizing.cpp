#include "core/planning/questions/pool_sizing.h"

#include "core/model/input_error.h"
#include "core/planning/questions/fleet.h"
#include "core/planning/questions/placer.h"

#include <cmath>
#include <unordered_set>

namespace numascape {

namespace {

void checkFleetSize(const Fleet& fleet, double machines) {
    if (machines > SizeQuery::nodeLimit)
        throw InputError(phrase("size", "more than %1 machines of type %2 would be needed")
                             .with(SizeQuery::nodeLimit, fleet.type().name));
}

/// The fewest machines whose totals hold the pods.
std::int64_t boundByTotals(Fleet& fleet, std::span<const Pod> pods, double highestUse) {
    const Node& node = *fleet.node(0);
    Resources demand{{resource::pods, std::ssize(pods)}};
    Resources taken = node.requested;
    taken[resource::pods] = std::ssize(node.residents);
    for (const Pod& pod : pods)
        demand += pod.spec->request;
    double machines = 1;
    for (const auto& [name, amount] : demand) {
        if (amount == 0 || node.allocatable.get(name) == 0)
            continue;
        const bool capped = Amounts::of({{name, 1}}) != Amounts{};
        const double room = (capped ? highestUse : 1) * static_cast<double>(node.allocatable.get(name)) -
                            static_cast<double>(taken.get(name));
        // The margin keeps an exact fit from being rounded up.
        machines = std::max(machines, room > 0 ? std::ceil(static_cast<double>(amount) / room - 1e-9) : HUGE_VAL);
    }
    checkFleetSize(fleet, machines);
    return static_cast<std::int64_t>(machines);
}

/// Places a workload in one order, adding a machine whenever a pod finds no room, as a cluster autoscaler does.
/// With all machines there from the start, a scheduler that spreads would leave none empty for a late large pod,
/// however many there were.
class Packing {
public:
    Packing(Fleet& fleet, std::int64_t machines, const Arrival& arrival, Progress& progress)
        : fleet_(fleet), placer_(fleet.first(machines), arrival.dice) {
        // As in the real queue, a pod that waits for another gets a second turn.
        sized.leftOut = placeEach(placeEach(arrival.pods, progress), progress);
        sized.caveats += placer_.caveats();
        sized.pool.survivors = std::ssize(placer_.cluster().nodes);
        sized.pool.usage = UsageMeter().measure(placer_.cluster());
    }

    SizedPool sized;

private:
    /// Gives the pods that no further machine helps.
    std::vector<Pod> placeEach(std::span<const Pod> pods, Progress& progress) {
        std::vector<Pod> unplaced;
        std::unordered_set<const PodSpec*> beyondHelp;
        for (const Pod& pod : pods) {
            progress.check();
            const Placement placement = placer_.place(pod);
            std::optional<NodeIndex> home = placement.node;
            if (!home && !beyondHelp.contains(pod.spec.get()))
                home = placeOnNewMachine(pod);
            if (home) {
                sized.pool.placements.emplace_back(pod, placer_.node(*home)->name());
                sized.pool.misdirected += placement.misdirected ? 1 : 0;
            } else {
                beyondHelp.insert(pod.spec.get());
                unplaced.push_back(pod);
            }
        }
        return unplaced;
    }

    /// The zones grow in turn, so a pod that needs one of them may take a machine in each.
    std::optional<NodeIndex> placeOnNewMachine(const Pod& pod) {
        Cluster larger = placer_.cluster();
        for (std::int64_t added = 0; added < fleet_.zonesLeft(); ++added) {
            checkFleetSize(fleet_, static_cast<double>(larger.nodes.size() + 1));
            const NodePtr fresh = fleet_.node(std::ssize(larger.nodes));
            larger.nodes.insert(std::ranges::upper_bound(larger.nodes, fresh->name(), {}, &Node::name), fresh);
            Placer trial(larger, placer_.dice());
            if (const std::optional<NodeIndex> home = trial.place(pod).node) {
                sized.caveats += placer_.caveats();
                placer_ = std::move(trial);
                return home;
            }
        }
        return std::nullopt;
    }

    Fleet& fleet_;
    Placer placer_;
};

} // namespace

SizedPool sizePool(const SizeAnswer& plan, std::size_t type, const std::vector<Pod>& pods, Progress& progress) {
    if (pods.empty())
        return {.pool = {.type = type, .machines = {0, 0}}};
    Fleet fleet(plan, type);
    const std::int64_t least = boundByTotals(fleet, pods, plan.query.highestUse);
    Range machines;
    SizedPool worst;
    for (int number = 0; number < plan.query.orders.count; ++number) {
        SizedPool sized = Packing(fleet, least, arrivalOrder(pods, plan.query.orders, number), progress).sized;
        machines.include(fleet.toBuy(sized.pool.survivors));
        if (sized.pool.survivors > worst.pool.survivors)
            worst = std::move(sized);
    }
    SizeAnswer::Pool& pool = worst.pool;
    pool.type = type;
    pool.lowerBound = fleet.toBuy(least);
    pool.machines = machines;
    for (std::int64_t spare = pool.survivors; spare < machines.high; ++spare)
        pool.usage += usageOf(*fleet.node(0));
    return worst;
}

} // namespace numascape
