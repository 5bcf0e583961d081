#include "core/planning/questions/moves.h"

#include "core/agents/node_changes.h"
#include "core/planning/admission.h"
#include "core/planning/apply.h"
#include "core/planning/daemons.h"
#include "core/planning/engine.h"
#include "core/planning/evictions.h"
#include "core/planning/lookup.h"
#include "core/planning/node_edits.h"
#include "core/planning/pod_edits.h"
#include "core/planning/sorting.h"
#include "core/planning/splits.h"
#include "core/planning/under_way.h"
#include "core/planning/unknowns.h"

#include <numeric>

namespace numascape {

namespace {

/// The bounds of the search, for each number of moves: sets looked at, agents asked, and whole replays.
constexpr std::int64_t setBudget = 2'000'000;
constexpr std::int64_t probeBudget = 20'000;
constexpr std::int64_t replayBudget = 300;
constexpr std::size_t greedyNodes = 50;

struct Host {
    NodeIndex index = 0;
    std::vector<Pod> movable; ///< Those that free most of what the pod wants, first.
    Resources shortfall;
};

/// What the totals of a node lack for the pod.
Resources shortfallOn(const Node& node, const PodSpec& spec) {
    Resources lacking;
    for (const auto& [name, amount] : spec.request)
        if (const std::int64_t* allocatable = node.allocatable.find(name); allocatable && amount > 0)
            if (const std::int64_t missing = saturatingAdd(node.requested.get(name) - *allocatable, amount);
                missing > 0)
                lacking[name] = missing;
    return lacking;
}

/// How much of `wanted` the amounts cover, as a sum of fractions.
double coverage(const Resources& amounts, const Resources& wanted) {
    double sum = 0;
    for (const auto& [name, amount] : wanted)
        if (amount > 0)
            sum += std::min(1.0, static_cast<double>(amounts.get(name)) / static_cast<double>(amount));
    return sum;
}

/// Steps `chosen` to the next set of as many positions below `count`; false after the last.
bool nextSubset(std::vector<std::size_t>& chosen, std::size_t count) {
    for (std::size_t place = chosen.size(); place-- > 0;) {
        if (chosen[place] + chosen.size() - place < count) {
            std::iota(chosen.begin() + static_cast<std::ptrdiff_t>(place), chosen.end(), chosen[place] + 1);
            return true;
        }
    }
    return false;
}

class MoveSearch {
public:
    MoveSearch(const Cluster& cluster, const EvictionRules& rules, MovesAnswer& answer, Progress& progress)
        : rules_(rules), answer_(answer), pod_(answer.query.pod), progress_(progress), engine_(cluster),
          start_(engine_.checkpoint()) {}

    void run() {
        findHosts();
        const auto most = static_cast<std::size_t>(answer_.query.mostMoves);
        for (std::size_t count = 0; count <= most && answer_.node.empty(); ++count) {
            progress_.report(count, most + 1);
            answer_.exhaustive = complete_;
            trySetsOf(count);
        }
        if (answer_.node.empty())
            answer_.exhaustive = complete_;
        for (std::size_t host = 0; !complete_ && answer_.node.empty() && host < std::min(greedyNodes, hosts_.size());
             ++host)
            tryGreedily(hosts_[host]);
        // With a plan, only the pods and nodes in it count.
        if (answer_.node.empty())
            answer_.caveats += engine_.caveats();
    }

private:
    /// The nodes that would take the pod if all their pods left, the most promising first.
    void findHosts() {
        const Ranking ranking = engine_.rank(pod_);
        answer_.caveats.note(ranking.unchecked);
        if (!engine_.preemption(pod_, ranking).candidates.empty())
            answer_.caveats.noteWouldEvict(pod_);
        const std::map<NodeIndex, Admission> witnessed = witnessedRefusalsOf(pod_, *answer_.cluster);
        std::vector<Phrase> refusers;
        for (NodeIndex index = 0; index < engine_.nodes().size(); ++index) {
            progress_.check();
            const Node& node = engine_.node(index);
            if ((!answer_.query.node.empty() && node.name() != answer_.query.node) || !isOpenTo(*pod_.spec, *node.spec))
                continue;
            // What cannot be explained cannot be shown to be cured either.
            if (witnessed.contains(index)) {
                refusers.emplace_back(node.name());
                continue;
            }
            Host host{index, movablePodsOn(node), shortfallOn(node, *pod_.spec)};
            if (!admitsWithout(host, host.movable) && !admitsWithout(host, {}))
                continue;
            std::erase_if(host.movable, [&](const Pod& other) { return !mayStop({node.find(other.key), 1}); });
            sortKeepingTies(host.movable, [&](const Pod& other) {
                const bool bothClaim = !pod_.spec->resourceClaims.empty() && !other.spec->resourceClaims.empty();
                return std::tuple(!bothClaim, -coverage(other.spec->request, host.shortfall),
                                  -coverage(other.spec->request, pod_.spec->request));
            });
            hosts_.push_back(std::move(host));
        }
        sortKeepingTies(hosts_, [&](const Host& host) {
            const Ranking::Entry& entry = ranking.nodes[host.index];
            return std::tuple(!entry.feasible(), coverage(host.shortfall, pod_.spec->request), -entry.total);
        });
        answer_.obstacle = ranking.obstacle;
        if (hosts_.empty() && answer_.obstacle.empty() && !refusers.empty())
            answer_.obstacle =
                phrase(
                    "moves",
                    "Such a pod was refused on %1, and what is known there does not explain it. Add the lscpu output and the kubelet configuration.")
                    .with(listOf(std::move(refusers)));
        if (hosts_.empty() && answer_.obstacle.empty())
            answer_.obstacle = phrase("moves", "No node would take the pod even with all its other pods gone.");
    }

    /// Whether the budgets let these pods be down at one time. It notes those that do not.
    bool mayStop(std::span<const Resident> down) {
        const std::vector<Symbol> budgets = budgetsOf(rules_.blockedAmong(down, EvictionRules::Replacement::Later));
        answer_.budgets.insert(budgets.begin(), budgets.end());
        return budgets.empty();
    }

    bool satisfies(const Admission& admission, const Node& node) const {
        return admission.admitted() && (!answer_.query.whole || findSplits(pod_, admission, node).empty());
    }

    bool admitsWithout(const Host& host, std::span<const Pod> leaving) {
        for (const auto& [name, missing] : host.shortfall) {
            std::int64_t freed = 0;
            for (const Pod& other : leaving)
                freed = saturatingAdd(freed, other.spec->request.get(name));
            if (freed < missing)
                return false;
        }
        ++probes_;
        const NodePtr node = releasePods(engine_.node(host.index), leaving);
        std::optional<std::vector<ClaimHold>> holds = engine_.allocate(pod_, *node);
        if (!holds)
            return false;
        Admission admission = probeScheduled(*node, pod_, engine_.catalog());
        admission.claims = *std::move(holds);
        return satisfies(admission, *node);
    }

    void trySetsOf(std::size_t count) {
        std::int64_t sets = 0;
        probes_ = replays_ = 0;
        std::vector<std::size_t> chosen(count);
        std::vector<Pod> leaving(count);
        for (const Host& host : hosts_) {
            if (host.movable.size() < count)
                continue;
            std::iota(chosen.begin(), chosen.end(), 0);
            do {
                progress_.check();
                if (count > 0 && (++sets > setBudget || probes_ > probeBudget || replays_ > replayBudget)) {
                    complete_ = false;
                    return;
                }
                std::ranges::transform(chosen, leaving.begin(), [&](std::size_t place) { return host.movable[place]; });
                if (admitsWithout(host, leaving) && replay(host, leaving))
                    return;
            } while (nextSubset(chosen, host.movable.size()));
        }
    }

    /// Takes the most useful pods that have somewhere to go until there is room, then puts back those not needed.
    void tryGreedily(const Host& host) {
        std::vector<Pod> leaving;
        for (const Pod& other : host.movable) {
            progress_.check();
            if (admitsWithout(host, leaving))
                break;
            if (moveAway(host, other))
                leaving.push_back(other);
            engine_.rollback(start_);
        }
        for (std::size_t place = leaving.size(); place-- > 0;) {
            std::vector<Pod> fewer = leaving;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(place));
            if (admitsWithout(host, fewer))
                leaving = std::move(fewer);
        }
        if (std::ssize(leaving) <= answer_.query.mostMoves)
            replay(host, leaving);
    }

    /// Leaves the pod on no node if no other takes it.
    std::optional<NodeIndex> moveAway(const Host& host, const Pod& other) {
        engine_.setExcluded(host.index, true);
        engine_.evict(other, host.index);
        const std::optional<NodeIndex> target = engine_.schedule(other, OnRefusal::TryNextNode).node;
        engine_.setExcluded(host.index, false);
        return target;
    }

    /// Makes the moves and places the pod, past both judges. If all of that works, it becomes the answer.
    bool replay(const Host& host, std::span<const Pod> leaving) {
        ++replays_;
        const Symbol name = engine_.node(host.index).name();
        std::vector<MovesAnswer::Move> moves;
        std::vector<Step> steps;
        const auto arrive = [&](MovesAnswer::Move& move, NodeIndex target) {
            move.to = engine_.node(target).name();
            steps.emplace_back(step::Place{move.pod.key, move.to});
        };
        std::vector<Resident> down;
        bool allowed = true;
        for (const Pod& other : leaving) {
            steps.emplace_back(step::Remove{other.key});
            down.push_back(*engine_.node(host.index).find(other.key));
            allowed = allowed && mayStop(down);
            const std::optional<NodeIndex> target = moveAway(host, other);
            moves.push_back({.pod = other, .from = name, .waits = !target});
            if (target) {
                arrive(moves.back(), *target);
                down.pop_back();
            }
        }

        bool works = allowed && engine_.rank(pod_).nodes[host.index].feasible();
        const Admission admission = engine_.bind(pod_, host.index, OnRefusal::TryNextNode);
        works = works && satisfies(admission, engine_.node(host.index));
        steps.emplace_back(step::Place{pod_.key, name});
        for (MovesAnswer::Move& move : moves) {
            if (!works || !move.waits)
                continue;
            const std::optional<NodeIndex> target = engine_.schedule(move.pod, OnRefusal::TryNextNode).node;
            works = target.has_value();
            if (works)
                arrive(move, *target);
        }
        // A pod that starts again on this node may take the other half of a core.
        works = works && satisfies(admission, engine_.node(host.index));
        engine_.rollback(start_);
        if (works) {
            answer_.node = name;
            answer_.moves = std::move(moves);
            std::ranges::move(steps, std::back_inserter(answer_.steps));
        }
        return works;
    }

    const EvictionRules& rules_;
    MovesAnswer& answer_;
    const Pod& pod_;
    Progress& progress_;
    Engine engine_;
    Engine::Checkpoint start_;
    std::vector<Host> hosts_;
    std::int64_t probes_ = 0;
    std::int64_t replays_ = 0;
    bool complete_ = true;
};

} // namespace

MovesAnswer ask(const ClusterPtr& cluster, const MovesQuery& query, Progress& progress) {
    if (!query.node.empty())
        requireNode(*cluster, query.node);
    MovesAnswer answer{
        .cluster = cluster, .query = query, .steps = settleWhatIsUnderWay(cluster, {query.pod.key}).steps};
    std::ranges::move(stepsToMakePending(*cluster, query.pod), std::back_inserter(answer.steps));
    const Catalog& catalog = *cluster->catalog;
    answer.caveats = Caveats::ofCluster(*cluster);
    if (!cluster->findPod(query.pod.key).value_or(Cluster::Located()).node)
        answer.caveats.notePendingPod(query.pod, catalog);
    const ClusterPtr start = applied(*cluster, answer.steps);
    const EvictionRules rules(*start);
    MoveSearch(*start, rules, answer, progress).run();
    if (answer.node.empty()) {
        answer.steps.clear();
        return answer;
    }
    const ClusterPtr after = applied(*cluster, answer.steps);
    const auto noteArrival = [&](const Pod& pod, Symbol nodeName) {
        const Node& node = *after->findNode(nodeName);
        answer.caveats.noteScheduling(*pod.spec, catalog);
        answer.caveats.noteAdmission(pod, node, {.grants = node.agent->grantsOf(pod)});
    };
    noteArrival(query.pod, answer.node);
    for (const MovesAnswer::Move& move : answer.moves) {
        rules.noteCaveats(move.pod, answer.caveats);
        noteArrival(move.pod, move.to);
    }
    return answer;
}

} // namespace numascape
