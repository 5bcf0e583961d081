#include "core/planning/changes/refresh.h"

#include "core/model/input_error.h"
#include "core/model/pool.h"
#include "core/planning/apply.h"
#include "core/planning/changes/changes.h"
#include "core/planning/changes/knowledge.h"
#include "core/planning/changes/measured_use.h"
#include "core/planning/sorting.h"

#include <cstdlib>
#include <set>

namespace numascape {
namespace {

/// The baseline and what added files showed of real nodes, as when the pods came in a second file.
ClusterPtr observedIn(const Scenario& scenario) {
    std::vector<Step> observations;
    for (const Moment& moment : scenario.moments)
        for (const Step& step : *moment.steps)
            if (moment.inEffect() && std::holds_alternative<step::PutNodes>(step))
                observations.push_back(step);
    return observations.empty() ? scenario.start : applied(*scenario.start, observations);
}

std::set<WorkloadId> runningWorkloadsOf(const Cluster& cluster) {
    std::set<WorkloadId> ids;
    for (const Workload& workload : workloadsOf(cluster))
        if (workload.running > 0)
            ids.insert(workload.id);
    return ids;
}

std::vector<RefreshAnswer::NodeNews> nodesOnlyIn(const Cluster& cluster, const Cluster& other) {
    std::vector<RefreshAnswer::NodeNews> nodes;
    for (const Pool& pool : poolsOf(cluster))
        for (const NodeIndex index : pool.nodes)
            if (!other.indexOf(cluster.nodes[index]->name()))
                nodes.push_back({cluster.nodes[index]->name(), pool.name});
    return nodes;
}

std::vector<RefreshAnswer::WorkloadNews> workloadNews(const Cluster& before, const Cluster& after) {
    using News = RefreshAnswer::WorkloadNews;
    std::map<WorkloadId, News> all;
    const auto count = [&](const Cluster& cluster, std::int64_t News::* pods, Resources News::* requested) {
        for (const Workload& workload : workloadsOf(cluster)) {
            News& news = all[workload.id];
            news.key = workload.key;
            news.*pods = std::ssize(workload.pods);
            for (const Cluster::Located& each : workload.pods)
                news.*requested += each.pod.spec->request;
        }
    };
    count(before, &News::podsBefore, &News::requestedBefore);
    count(after, &News::pods, &News::requested);
    std::vector<News> changed;
    for (auto& [id, news] : all)
        if (news.pods != news.podsBefore || news.requested != news.requestedBefore)
            changed.push_back(std::move(news));
    sortKeepingTies(changed, [](const News& news) {
        return -std::abs(news.requested.get(resource::cpu) - news.requestedBefore.get(resource::cpu));
    });
    return changed;
}

/// Whether the step brings last week's state of a node, or the pods of a workload that has since been deployed.
bool isSuperseded(const Step& step, const Cluster& baseline, const Catalog& catalog, const Cluster& fresh,
                  const std::set<WorkloadId>& deployed) {
    if (const auto* put = std::get_if<step::PutNodes>(&step))
        return std::ranges::any_of(put->nodes, [&](const NodePtr& node) {
            return baseline.indexOf(node->name()) || fresh.indexOf(node->name());
        });
    const auto* add = std::get_if<step::AddPods>(&step);
    return add &&
           std::ranges::any_of(add->pods, [&](const Pod& pod) { return deployed.contains(workloadOf(pod, catalog)); });
}

} // namespace

RefreshAnswer refresh(const Scenario& scenario, const Cluster& fresh, Progress& progress) {
    RefreshAnswer answer{.before = scenario, .scenario = scenario, .formerBaseline = observedIn(scenario)};
    const Cluster& former = *answer.formerBaseline;
    const std::set<WorkloadId> ran = runningWorkloadsOf(former);
    std::set<WorkloadId> deployed = runningWorkloadsOf(fresh);
    if (fresh.nodes.empty() || (deployed.empty() && !ran.empty()))
        throw InputError(phrase("refresh", "a new baseline needs both the nodes and their pods, as %1 gives them")
                             .with(std::string("kubectl get nodes,pods -A -o json")));
    std::erase_if(deployed, [&](const WorkloadId& id) { return ran.contains(id); });

    Scenario& next = answer.scenario;
    learn(next.knowledge, former);
    next.start =
        withUse(withKnowledge(fresh, former, next.knowledge, progress), useAfterRefresh(former.catalog->use, fresh));
    for (std::size_t index = 0; index < next.moments.size(); ++index) {
        Moment& moment = next.moments[index];
        if (moment.enabled && std::ranges::any_of(*moment.steps, [&](const Step& step) {
                return isSuperseded(step, *scenario.start, *scenario.at(index + 1)->catalog, fresh, deployed);
            })) {
            moment.enabled = false;
            answer.superseded.push_back(index);
        }
    }
    replay(next, 0);

    answer.sameCluster = ran.empty() || isDumpOf(fresh, scenario);
    answer.came = nodesOnlyIn(*next.start, former);
    answer.went = nodesOnlyIn(former, *next.start);
    answer.workloads = workloadNews(former, *next.start);
    return answer;
}

bool isDumpOf(const Cluster& fresh, const Scenario& scenario) {
    const ClusterPtr former = observedIn(scenario);
    const std::set<WorkloadId> running = runningWorkloadsOf(fresh);
    const auto holdsForMost = [](const auto& items, const auto& test) {
        return 2 * std::ranges::count_if(items, test) > std::ssize(items);
    };
    if (!holdsForMost(runningWorkloadsOf(*former), [&](const WorkloadId& id) { return running.contains(id); }))
        return false;
    if (holdsForMost(former->nodes, [&](const NodePtr& node) { return fresh.indexOf(node->name()).has_value(); }))
        return true;
    // An autoscaler may replace every node in a week.
    const std::vector<Pool> pools = poolsOf(fresh, former->catalog->poolLabel);
    return 2 * fresh.nodes.size() > former->nodes.size() && holdsForMost(poolsOf(*former), [&](const Pool& pool) {
               return !pool.label.empty() && std::ranges::count(pools, pool.name, &Pool::name) > 0;
           });
}

} // namespace numascape
