#include "core/agents/node_changes.h"
#include "core/model/api_server.h"
#include "core/planning/daemons.h"
#include "core/planning/parallel.h"
#include "core/planning/questions/upgrade_trials.h"
#include "core/planning/sorting.h"
#include "core/scheduling/scheduler.h"

#include <algorithm>
#include <type_traits>

namespace numascape {
namespace {

/// Where a pod stands in every version of the cluster: on a node, or among the pending pods.
struct PodSeat {
    std::optional<NodeIndex> node;
    std::size_t position = 0;

    const Pod& podIn(const Cluster& cluster) const {
        return node ? cluster.nodes[*node]->residents[position].pod : (*cluster.pending)[position];
    }
};

using NodeChoice = std::optional<NodeIndex>;

/// The scheduler of some versions, on pods that all stay where they are and hold what they do.
class Rescheduler {
public:
    Rescheduler(const Cluster& present, const ClusterVersions& versions)
        : cluster_(under(present, versions)), scheduler_(cluster_) {}

    NodeChoice choose(const PodSeat& seat) {
        return without(seat, [&](const Pod& pod) { return scheduler_.choose(pod, {}); });
    }
    Ranking rank(const PodSeat& seat) {
        return without(seat, [&](const Pod& pod) { return scheduler_.rank(pod); });
    }

private:
    static Cluster under(Cluster cluster, const ClusterVersions& versions) {
        for (NodeIndex index = 0; index < cluster.nodes.size(); ++index)
            cluster.nodes[index] = withKubeletVersion(cluster.nodes[index], versions.kubelets[index]);
        return ApiServer(versions.controlPlane).stored(std::move(cluster));
    }

    template <typename Work>
    std::invoke_result_t<Work, const Pod&> without(const PodSeat& seat, const Work& work) {
        const Pod& pod = seat.podIn(cluster_);
        if (seat.node)
            scheduler_.update(*seat.node, releasePod(*cluster_.nodes[*seat.node], pod));
        auto result = work(pod);
        if (seat.node)
            scheduler_.update(*seat.node, cluster_.nodes[*seat.node]);
        return result;
    }

    Cluster cluster_;
    Scheduler scheduler_;
};

/// Replicas follow each other, so that the scheduler shares its work between them.
std::vector<PodSeat> seatsToJudge(const Cluster& cluster, bool withRunning) {
    std::vector<PodSeat> seats;
    for (NodeIndex index = 0; withRunning && index < cluster.nodes.size(); ++index)
        for (std::size_t position = 0; position < cluster.nodes[index]->residents.size(); ++position)
            if (isMovable(cluster.nodes[index]->residents[position].pod))
                seats.push_back({index, position});
    for (std::size_t position = 0; position < cluster.pending->size(); ++position)
        seats.push_back({std::nullopt, position});
    sortKeepingTies(seats, [&](const PodSeat& seat) {
        const PodSpec& spec = *seat.podIn(cluster).spec;
        return std::pair(spec.namespaceName.id(), spec.owner.name.id());
    });
    return seats;
}

struct Rerouting {
    PodSeat seat;
    NodeChoice from;
    NodeChoice to;
    UpgradeAnswer::Change change;
};

/// Nothing if the two share a best node, since the real scheduler draws among those.
std::optional<UpgradeAnswer::Change> reroutingOf(const PodSeat& seat, const Ranking& old, const Ranking& now,
                                                 const Cluster& cluster) {
    using Outcome = UpgradeAnswer::Outcome;
    if (std::ranges::any_of(old.best, [&](NodeIndex node) { return std::ranges::binary_search(now.best, node); }))
        return std::nullopt;
    const auto firstOf = [&](const Ranking& ranking) {
        return ranking.best.empty() ? Symbol() : cluster.nodes[ranking.best.front()]->name();
    };
    UpgradeAnswer::Change change{.pod = seat.podIn(cluster), .from = firstOf(old), .to = firstOf(now)};
    change.node = seat.node ? cluster.nodes[*seat.node]->name() : change.to;
    if (old.best.empty()) {
        change.outcome = Outcome::Runs;
        change.what = phrase("upgrade", "now fits on %1").with(change.to);
    } else if (now.best.empty()) {
        change.outcome = Outcome::Unschedulable;
        change.what =
            phrase("upgrade", "fits nowhere: %1").with(now.rejections[now.nodes[old.best.front()].rejection].brief);
    } else {
        change.outcome = Outcome::SentElsewhere;
        change.what = phrase("upgrade", "goes to %1, not %2").with(change.to, change.from);
    }
    return change;
}

/// With `alone`, each rule is tried by itself on the old versions, for the pods that have no rule yet.
void attribute(std::vector<Rerouting>& found, std::span<const VersionRule> rules, bool alone,
               const UpgradeAnswer& answer, Progress& progress) {
    std::vector<Rerouting*> open;
    for (Rerouting& each : found)
        if (each.change.rules.empty())
            open.push_back(&each);
    std::vector<std::vector<Rerouting*>> byRule(open.empty() ? 0 : rules.size());
    inParallel(byRule.size(), 1, [&](std::size_t item, std::size_t) {
        Rescheduler trial(*answer.cluster, alone ? withRuleOf(answer.before, rules[item], answer.after)
                                                 : withRuleOf(answer.after, rules[item], answer.before));
        for (Rerouting* each : open) {
            progress.check();
            if (trial.choose(each->seat) != (alone ? each->from : each->to))
                byRule[item].push_back(each);
        }
    });
    for (std::size_t item = 0; item < byRule.size(); ++item)
        for (Rerouting* each : byRule[item])
            each->change.rules.push_back(rules[item]);
}

} // namespace

std::vector<std::vector<Pod>> addSchedulerChanges(UpgradeAnswer& answer, Progress& progress) {
    const Cluster& cluster = *answer.cluster;
    std::vector<VersionRule> rules;
    for (const UpgradeAnswer::Difference& difference : answer.differences)
        if (infoOf(difference.rule).part == VersionRuleInfo::Part::ControlPlane)
            rules.push_back(difference.rule);
    const std::vector<PodSeat> seats = seatsToJudge(cluster, !rules.empty());
    std::vector<std::vector<Pod>> arrivals(cluster.nodes.size());
    if (seats.empty())
        return arrivals;

    Rescheduler old(cluster, answer.before);
    Rescheduler now(cluster, answer.after);
    std::vector<Rerouting> found;
    for (std::size_t done = 0; const PodSeat& seat : seats) {
        progress.report(done++, seats.size());
        const NodeChoice from = old.choose(seat);
        const NodeChoice to = now.choose(seat);
        if (from != to) {
            if (auto change = reroutingOf(seat, old.rank(seat), now.rank(seat), cluster))
                found.push_back({seat, from, to, *std::move(change)});
        } else if (to && !seat.node) {
            arrivals[*to].push_back(seat.podIn(cluster));
        }
    }
    for (const bool alone : {false, true})
        attribute(found, rules, alone, answer, progress);
    for (Rerouting& each : found) {
        answer.caveats.noteScheduling(*each.change.pod.spec, *cluster.catalog);
        answer.changes.push_back(std::move(each.change));
    }
    return arrivals;
}

} // namespace numascape
