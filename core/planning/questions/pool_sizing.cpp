#include "core/planning/questions/pool_sizing.h"

#include "core/model/input_error.h"
#include "core/planning/engine.h"
#include "core/planning/questions/new_machines.h"

#include <cmath>
#include <unordered_set>

namespace numascape {

namespace {

void checkMachineCount(const NewMachines& supply, double machines) {
    if (machines > SizeQuery::nodeLimit)
        throw InputError(phrase("size", "more than %1 machines of type %2 would be needed")
                             .with(SizeQuery::nodeLimit, supply.type().name));
}

/// The fewest machines whose totals hold the pods.
std::int64_t boundByTotals(NewMachines& supply, std::span<const Pod> pods, double highestUse) {
    const Node& node = *supply.node(0);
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
    checkMachineCount(supply, machines);
    return static_cast<std::int64_t>(machines);
}

/// Places a workload in one order, adding a machine whenever a pod finds no room, as a cluster autoscaler does.
/// With all machines there from the start, a scheduler that spreads would leave none empty for a late large pod,
/// however many there were.
class Packing {
public:
    Packing(NewMachines& supply, std::int64_t machines, const Arrival& arrival, Progress& progress)
        : supply_(supply), engine_(supply.first(machines), {arrival.dice}) {
        // As in the real queue, a pod that waits for another gets a second turn.
        sized.leftOut = placeEach(placeEach(arrival.pods, progress), progress);
        sized.caveats += engine_.caveats();
        sized.pool.survivors = std::ssize(engine_.nodes());
        sized.pool.usage = UsageMeter().measure(*engine_.publish());
    }

    SizedPool sized;

private:
    /// Gives the pods that no further machine helps.
    std::vector<Pod> placeEach(std::span<const Pod> pods, Progress& progress) {
        std::vector<Pod> unplaced;
        std::unordered_set<const PodSpec*> beyondHelp;
        for (const Pod& pod : pods) {
            progress.check();
            const Placement placement = engine_.schedule(pod, OnRefusal::TryNextNode);
            std::optional<NodeIndex> home = placement.node;
            if (!home && !beyondHelp.contains(pod.spec.get()))
                home = placeOnNewMachine(pod);
            if (home) {
                sized.pool.placements.emplace_back(pod, engine_.node(*home).name());
                sized.pool.misdirected += placement.refusedBy ? 1 : 0;
            } else {
                beyondHelp.insert(pod.spec.get());
                unplaced.push_back(pod);
            }
        }
        return unplaced;
    }

    /// The zones grow in turn, so a pod that needs one of them may take a machine in each.
    std::optional<NodeIndex> placeOnNewMachine(const Pod& pod) {
        const Engine::Checkpoint before = engine_.checkpoint();
        std::vector<NodePtr> larger = engine_.nodes();
        for (std::int64_t added = 0; added < supply_.zonesLeft(); ++added) {
            checkMachineCount(supply_, static_cast<double>(larger.size() + 1));
            const NodePtr fresh = supply_.node(std::ssize(larger));
            larger.insert(std::ranges::upper_bound(larger, fresh->name(), {}, &Node::name), fresh);
            engine_.setNodes(larger);
            if (const std::optional<NodeIndex> home = engine_.schedule(pod, OnRefusal::TryNextNode).node)
                return home;
            engine_.rollback(before);
        }
        return std::nullopt;
    }

    NewMachines& supply_;
    Engine engine_;
};

} // namespace

SizedPool sizePool(const SizeAnswer& plan, std::size_t type, const std::vector<Pod>& pods, Progress& progress) {
    if (pods.empty())
        return {.pool = {.type = type, .machines = {0, 0}}};
    NewMachines supply(plan, type);
    const std::int64_t least = boundByTotals(supply, pods, plan.query.highestUse);
    Range machines;
    SizedPool worst;
    for (int number = 0; number < plan.query.orders.count; ++number) {
        SizedPool sized = Packing(supply, least, arrivalOrder(pods, plan.query.orders, number), progress).sized;
        machines.include(supply.toBuy(sized.pool.survivors));
        if (sized.pool.survivors > worst.pool.survivors)
            worst = std::move(sized);
    }
    SizeAnswer::Pool& pool = worst.pool;
    pool.type = type;
    pool.lowerBound = supply.toBuy(least);
    pool.machines = machines;
    for (std::int64_t spare = pool.survivors; spare < machines.high; ++spare)
        pool.usage += usageOf(*supply.node(0));
    return worst;
}

} // namespace numascape
