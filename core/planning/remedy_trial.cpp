#include "core/planning/remedy_trial.h"

#include "core/planning/admission.h"
#include "core/planning/apply.h"
#include "core/planning/lookup.h"
#include "core/planning/pod_edits.h"
#include "core/planning/remedy_costs.h"
#include "core/planning/splits.h"

namespace numascape {

namespace {

Phrase outcomeOn(const Node& node, const Pod& pod) {
    const std::vector<Grant> grants = node.agent->grantsOf(pod);
    const CpuSet cpus = heldCpus(grants);
    if (!node.topology())
        return phrase("remedies", "It then fits by the node's totals.");
    if (const std::vector<Split> splits = findSplits(pod, grants, node); !splits.empty())
        return phrase("remedies", "It then runs, but not in one piece: %1.").with(briefOf(splits.front().kind));
    if (cpus.empty())
        return phrase("remedies", "It then runs on shared CPUs.");
    if (node.topology()->numaNodes.size() > 1 &&
        std::ranges::all_of(grants, [](const Grant& grant) { return grant.memoryNodes.empty(); }))
        return phrase("remedies", "It then gets {CPU|CPUs} %1 on NUMA %2; its memory is not pinned.", nullptr,
                      cpus.size())
            .with(cpus, node.topology()->numaNodesOf(cpus));
    return phrase("remedies", "It then gets {CPU|CPUs} %1 on NUMA %2.", nullptr, cpus.size())
        .with(cpus, node.topology()->numaNodesOf(cpus));
}

} // namespace

RemedyTrial::RemedyTrial(const ClusterPtr& cluster, const Pod& pod, Symbol node, Progress& progress)
    : cluster_(cluster), pod_(pod), base_(applied(*cluster, stepsToMakePending(*cluster, pod))),
      index_(requireNode(*cluster, node)), progress_(progress), engine_(*base_), start_(engine_.checkpoint()) {
    const Node& now = *cluster->nodes[index_];
    const Node& vacated = *base_->nodes[index_];
    const Resident* resident = now.find(pod.key);
    const bool running = resident && resident->pod == pod;
    const Admission admission =
        running ? Admission{.grants = now.agent->grantsOf(pod)} : probeScheduled(vacated, pod, *cluster->catalog);
    if (admission.admitted() && (running || engine_.rank(pod).nodes[index_].feasible())) {
        needed_ = onlySplit_ = !findSplits(pod, admission.grants, vacated).empty();
        pinned_ = !heldCpus(admission.grants).empty();
    }
}

bool RemedyTrial::cures(const Pod& tried, const Admission& admission, const Node& host) const {
    // A pod that lost its CPUs would be split no more, but no better off.
    return admission.admitted() && (!onlySplit_ || (findSplits(tried, admission.grants, host).empty() &&
                                                    (!pinned_ || !heldCpus(admission.grants).empty())));
}

bool RemedyTrial::agentAccepts(const PodSpecPtr& spec, const Node& variant) const {
    progress_.check();
    const Pod tried{pod_.key, spec};
    return cures(tried, probeScheduled(variant, tried, *cluster_->catalog), variant);
}

Found RemedyTrial::attempt(Phrase action, const PodSpecPtr& spec, std::vector<Step> changes) {
    engine_.rollback(start_);
    for (const Step& change : changes)
        applyStep(engine_, change);
    const ClusterPtr changed = engine_.publish();
    const auto removals =
        std::ranges::count_if(changes, [](const Step& step) { return std::holds_alternative<step::Remove>(step); });
    if (std::ssize(*changed->pending) > std::ssize(*base_->pending) + removals ||
        !agentAccepts(spec, *changed->nodes[index_]))
        return std::nullopt;
    const Pod tried{pod_.key, spec};
    if (!engine_.rank(tried).nodes[index_].feasible())
        return std::nullopt;

    std::vector<Step> steps = stepsToMakePending(*cluster_, tried);
    std::ranges::move(changes, std::back_inserter(steps));
    steps.emplace_back(step::Place{pod_.key, node().name()});
    return remedyOf(std::move(action), std::move(steps));
}

Remedy RemedyTrial::remedyOf(Phrase action, std::vector<Step> steps) const {
    const ClusterPtr after = applied(*cluster_, steps);
    const Node& host = *after->nodes[index_];
    Phrase effect = outcomeOn(host, host.find(pod_.key)->pod);
    const std::vector<Phrase> costs = costsToOthers(*base_, *after, index_, pod_.key);
    for (const Phrase& cost : costs)
        effect = phrase("remedies", "%1 %2").with(std::move(effect), cost);
    return {std::move(action), std::move(effect), std::move(steps)};
}

} // namespace numascape
