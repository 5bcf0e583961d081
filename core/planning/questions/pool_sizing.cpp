#include "core/planning/questions/pool_sizing.h"

#include "core/model/input_error.h"
#include "core/planning/questions/fleet.h"
#include "core/planning/questions/placer.h"

#include <cmath>
#include <unordered_set>

namespace numascape {

namespace {

/// One placement of the whole workload in which no pod lacked only room.
struct Packing {
    std::int64_t machines = 0;
    std::vector<NodePtr> nodes;
    std::vector<std::pair<Pod, Symbol>> placements;
    std::vector<Pod> leftOut;
    std::int64_t misdirected = 0;
    Caveats caveats;
};

class PoolSearch {
public:
    PoolSearch(const SizeAnswer& plan, std::size_t type, Progress& progress)
        : fleet(plan, type), name_(plan.query.types[type].name), highestUse_(plan.query.highestUse),
          progress_(progress) {}

    /// The fewest machines whose totals hold the pods.
    std::int64_t lowerBound(std::span<const Pod> pods) {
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
            const double room = (capped ? highestUse_ : 1) * static_cast<double>(node.allocatable.get(name)) -
                                static_cast<double>(taken.get(name));
            // The margin keeps an exact fit from being rounded up.
            machines = std::max(machines, room > 0 ? std::ceil(static_cast<double>(amount) / room - 1e-9) : HUGE_VAL);
        }
        if (machines > SizeQuery::nodeLimit)
            throw tooMany();
        return static_cast<std::int64_t>(machines);
    }

    /// A packing such that one machine fewer does not do, or would be below `least`.
    Packing smallest(const Arrival& arrival, std::int64_t least, std::int64_t guess) {
        Packing found = search(arrival, least, guess, SIZE_MAX);
        // A pod that must join another may have been left out only because that one's node was full.
        if (!found.leftOut.empty())
            if (const auto roomy = pack(arrival, std::min(SizeQuery::nodeLimit, 4 * found.machines));
                roomy && roomy->leftOut.size() < found.leftOut.size())
                return search(arrival, found.machines, roomy->machines, roomy->leftOut.size());
        return found;
    }

    Fleet fleet;

private:
    InputError tooMany() const {
        return InputError(
            phrase("size", "more than %1 machines of type %2 would be needed").with(SizeQuery::nodeLimit, name_));
    }

    Packing search(const Arrival& arrival, std::int64_t least, std::int64_t guess, std::size_t mostLeftOut) {
        std::int64_t failing = least - 1;
        std::optional<Packing> best;
        bool bracketed = false;
        // Strides double away from the guess until the answer is between two tries; then the gap is halved.
        for (std::int64_t count = guess, stride = guess / 32 + 1; !best || best->machines > failing + 1; stride *= 2) {
            if (auto packing = pack(arrival, count); packing && packing->leftOut.size() <= mostLeftOut) {
                best = std::move(packing);
            } else if (count == SizeQuery::nodeLimit) {
                throw tooMany();
            } else {
                failing = count;
                bracketed = true;
            }
            if (!best)
                count = std::min(SizeQuery::nodeLimit, count + stride);
            else
                count = bracketed ? (failing + best->machines) / 2 : std::max(least, count - stride);
        }
        return *std::move(best);
    }

    std::optional<Packing> pack(const Arrival& arrival, std::int64_t count) {
        Placer placer(fleet.first(count), arrival.dice);
        Packing packing{.machines = count};
        // As in the real queue, a pod that waits for another gets a second turn.
        std::vector<Pod> waiting;
        if (!placeEach(placer, arrival.pods, packing, waiting) || !placeEach(placer, waiting, packing, packing.leftOut))
            return std::nullopt;
        packing.nodes = placer.cluster().nodes;
        packing.caveats = placer.caveats();
        return packing;
    }

    /// False as soon as a pod finds no node but would fit on a further one.
    bool placeEach(Placer& placer, std::span<const Pod> pods, Packing& packing, std::vector<Pod>& unplaced) {
        std::unordered_set<const PodSpec*> beyondHelp;
        for (const Pod& pod : pods) {
            progress_.check();
            const Placement placement = placer.place(pod);
            if (placement.node) {
                packing.placements.emplace_back(pod, placer.node(*placement.node)->name());
                packing.misdirected += placement.misdirected ? 1 : 0;
            } else if (beyondHelp.insert(pod.spec.get()).second && fitsWithMore(placer.cluster(), pod)) {
                return false;
            } else {
                unplaced.push_back(pod);
            }
        }
        return true;
    }

    bool fitsWithMore(Cluster cluster, const Pod& pod) {
        const std::int64_t count = std::ssize(cluster.nodes);
        for (std::int64_t number = count; number < count + fleet.zonesLeft(); ++number)
            cluster.nodes.push_back(fleet.node(number));
        std::ranges::sort(cluster.nodes, {}, &Node::name);
        return Placer(cluster).place(pod).node.has_value();
    }

    std::string name_;
    double highestUse_;
    Progress& progress_;
};

} // namespace

SizedPool sizePool(const SizeAnswer& plan, std::size_t type, const std::vector<Pod>& pods, Progress& progress) {
    SizedPool sized{.pool = {.type = type}};
    SizeAnswer::Pool& pool = sized.pool;
    if (pods.empty()) {
        pool.machines.include(0);
        return sized;
    }
    PoolSearch search(plan, type, progress);
    const std::int64_t least = search.lowerBound(pods);
    pool.lowerBound = search.fleet.toBuy(least);
    Packing worst;
    for (int number = 0; number < plan.query.orders.count; ++number) {
        Packing packing =
            search.smallest(arrivalOrder(pods, plan.query.orders, number), least, std::max(least, worst.machines));
        pool.machines.include(search.fleet.toBuy(packing.machines));
        if (packing.machines > worst.machines)
            worst = std::move(packing);
    }

    for (std::int64_t number = 0; number < pool.machines.high; ++number)
        pool.usage += usageOf(number < worst.machines ? *worst.nodes[number] : *search.fleet.node(0));
    pool.survivors = worst.machines;
    pool.misdirected = worst.misdirected;
    pool.placements = std::move(worst.placements);
    sized.leftOut = std::move(worst.leftOut);
    sized.caveats.note(worst.caveats.topics);
    sized.caveats.undecided = worst.caveats.undecided;
    return sized;
}

} // namespace numascape
