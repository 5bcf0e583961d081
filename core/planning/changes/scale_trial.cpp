#include "core/planning/changes/scale_trial.h"

#include "core/planning/admission.h"
#include "core/planning/changes/workload_steps.h"
#include "core/planning/claims/claim_trouble.h"
#include "core/planning/node_edits.h"
#include "core/planning/sorting.h"

#include <array>

namespace numascape {
namespace {

/// A state is kept every so many replicas, and at most so many states.
constexpr std::int64_t stopSpacing = 32;
constexpr std::size_t mostStops = 256;

} // namespace

ScaleTrial::ScaleTrial(const ClusterPtr& cluster, const WorkloadId& workload)
    : replicas_(*cluster, workload), engine_(*cluster) {
    replicas_.requireScalable();
    stops_[replicas()] = {engine_.checkpoint()};
}

Moment ScaleTrial::scaledTo(std::int64_t wanted) {
    const auto stop = wanted < replicas() ? stops_.begin() : std::prev(stops_.upper_bound(wanted));
    engine_.rollback(stop->second.state);
    Moment moment = perform(engine_, std::array<Step, 1>{step::Scale{replicas_.id(), wanted}});
    moment.event.before = replicas();
    moment.event.misdirected += stop->second.misdirected;
    // Going on from a state gives the same as starting afresh, unless a pod is tried for a second time.
    if (wanted >= stop->first + stopSpacing && stops_.size() < mostStops &&
        Replicas(*moment.after, replicas_.id()).pods().back().node)
        stops_[wanted] = {engine_.checkpoint(), moment.event.misdirected};
    return moment;
}

ScaleTrial::Limit ScaleTrial::limit(std::int64_t ceiling) {
    ceiling = std::clamp(ceiling, replicas(), std::max(replicas(), mostReplicas));
    for (std::int64_t more = stopSpacing;; more *= 2) {
        const std::int64_t wanted = std::min(ceiling, stops_.rbegin()->first + more);
        const Replicas scaled(*scaledTo(wanted).after, replicas_.id());
        const auto waiting =
            std::ranges::find_if(scaled.pods(), [](const Cluster::Located& each) { return !each.node; });
        if (waiting != scaled.pods().end())
            return {waiting - scaled.pods().begin(), whyNoNodeTakes(engine_, waiting->pod),
                    engine_.rank(waiting->pod).forbidden.value_or(Forbidden()).byQuota};
        if (wanted == ceiling)
            return {wanted};
    }
}

Phrase whyNoNodeTakes(Engine& engine, const Pod& pod) {
    Ranking ranking = engine.rank(pod);
    if (!ranking.obstacle.empty())
        return std::move(ranking.obstacle);
    if (!pod.spec->resourceClaims.empty() && ranking.best.empty())
        if (std::optional<ClaimTrouble> trouble = claimTroubleOf(pod, *engine.publish(), ranking))
            return std::move(trouble->cause);
    std::vector<NodeIndex> open;
    for (NodeIndex index = 0; index < engine.nodes().size(); ++index) {
        const Node& node = engine.node(index);
        if (ranking.nodes[index].feasible())
            return phrase("planning", "Each node that has room refuses it: %1.")
                .with(probeScheduled(node, pod, engine.catalog()).brief);
        if (isOpenTo(*pod.spec, *node.spec))
            open.push_back(index);
    }
    if (open.empty())
        return phrase("planning", "Its selectors and tolerations leave it no node.");
    for (const Resources::Entry& asked : pod.spec->request) {
        const auto lacks = [&](NodeIndex index) {
            const Node& node = engine.node(index);
            return node.allocatable.get(asked.first) - node.requested.get(asked.first) < asked.second;
        };
        if (asked.second > 0 && std::ranges::all_of(open, lacks))
            return phrase("planning", "No node that it may use has enough %1 left: it asks for %2.")
                .with(resource::title(asked.first), resource::amount(asked.first, asked.second));
    }
    std::map<std::int32_t, std::int64_t> counts;
    for (const NodeIndex index : open)
        ++counts[ranking.nodes[index].rejection];
    std::vector<std::pair<std::int32_t, std::int64_t>> causes(counts.begin(), counts.end());
    sortKeepingTies(causes, [](const auto& cause) { return -cause.second; });
    std::vector<Phrase> parts;
    for (const auto& [rejection, nodes] : std::span(causes).first(std::min<std::size_t>(causes.size(), 3)))
        parts.push_back(
            phrase("planning", "%1 on %n node(s)", nullptr, nodes).with(ranking.rejections[rejection].brief));
    return phrase("planning", "No node that it may use takes it: %1.").with(listOf(std::move(parts)));
}

} // namespace numascape
