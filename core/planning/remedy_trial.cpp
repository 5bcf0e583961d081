#include "core/planning/remedy_trial.h"

#include "core/planning/admission.h"
#include "core/planning/apply.h"
#include "core/planning/claims/device_classes.h"
#include "core/planning/devices/claim_alignment.h"
#include "core/planning/lookup.h"
#include "core/planning/node_edits.h"
#include "core/planning/pod_edits.h"
#include "core/planning/remedy_costs.h"
#include "core/planning/splits.h"

namespace numascape {

namespace {

Phrase cpusOn(const Node& node, const Pod& pod) {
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

Phrase outcomeOn(const Node& node, const Pod& pod) {
    const Admission held = holdingsOf(pod, node);
    Phrase devices = describeHolds(held.claims, *node.spec);
    if (devices.empty())
        return cpusOn(node, pod);
    if (heldCpus(held.grants).empty() && findSplits(pod, held, node).empty())
        return phrase("remedies", "It then gets %1.").with(std::move(devices));
    return phrase("remedies", "%1 Its claims get %2.").with(cpusOn(node, pod), std::move(devices));
}

} // namespace

Found atPrice(Found found, const Phrase& price) {
    if (found && !price.empty())
        found->effect = phrase("remedies", "%1 %2").with(std::move(found->effect), price);
    return found;
}

Admission holdingsOf(const Pod& pod, const Node& node) {
    return {.grants = node.agent->grantsOf(pod), .claims = node.claimsOf(pod.key)};
}

bool hasOwnCpus(const Pod& pod, const Admission& admission, const Node& node) {
    return !heldCpus(admission.grants).empty() ||
           !claimAlignmentsOf(pod, admission.grants, admission.claims, node).empty();
}

RemedyTrial::RemedyTrial(const ClusterPtr& cluster, const Pod& pod, Symbol node, Progress& progress)
    : cluster_(cluster), pod_(pod), base_(applied(*cluster, stepsToMakePending(*cluster, pod))),
      index_(requireNode(*cluster, node)), progress_(progress), engine_(*base_), start_(engine_.checkpoint()) {
    const Node& now = *cluster->nodes[index_];
    const Node& vacated = *base_->nodes[index_];
    const Resident* resident = now.find(pod.key);
    const bool running = resident && resident->pod == pod;
    const Admission admission = running ? holdingsOf(pod, now) : probe(pod, vacated);
    if (admission.admitted() && (running || engine_.rank(pod).nodes[index_].feasible())) {
        splits_ = findSplits(pod, admission, vacated);
        needed_ = onlySplit();
        pinned_ = hasOwnCpus(pod, admission, vacated);
    }
}

NodeSpec RemedyTrial::nodeWith(const Value& settings) const {
    const NodeSpec& spec = *node().spec;
    if (settings == spec.machine->settings)
        return spec;
    auto changed = std::make_shared<Machine>(*spec.machine);
    changed->settings = settings;
    if (std::ranges::any_of(base_->nodes, [&](const NodePtr& other) {
            return other->spec->machine == spec.machine && other->name() != spec.name;
        }))
        changed->name += "-" + spec.name.str();
    return withMachine(spec, changed, allocatableGain(spec, *changed, spec.kubeletVersion));
}

Admission RemedyTrial::probe(const Pod& tried, const Node& host) {
    std::optional<std::vector<ClaimHold>> holds = engine_.allocate(tried, host);
    if (!holds)
        return {.outcome = Admission::Outcome::Refused};
    Admission admission = probeScheduled(host, tried, *cluster_->catalog);
    admission.claims = *std::move(holds);
    return admission;
}

bool RemedyTrial::cures(const Pod& tried, const Node& host) {
    progress_.check();
    const Admission admission = probe(tried, host);
    // A pod that lost its CPUs would be split no more, but no better off.
    return admission.admitted() && (!onlySplit() || (findSplits(tried, admission, host).empty() &&
                                                     (!pinned_ || hasOwnCpus(tried, admission, host))));
}

bool RemedyTrial::agentAccepts(const PodSpecPtr& spec, const Node& variant) {
    if (!spec->resourceClaims.empty())
        engine_.rollback(start_);
    return cures({pod_.key, spec}, variant);
}

Found RemedyTrial::attempt(Phrase action, const PodSpecPtr& spec, std::vector<Step> changes) {
    engine_.rollback(start_);
    for (const Step& change : changes)
        applyStep(engine_, change);
    const ClusterPtr changed = engine_.publish();
    const auto removals =
        std::ranges::count_if(changes, [](const Step& step) { return std::holds_alternative<step::Remove>(step); });
    const Pod tried{pod_.key, spec};
    if (std::ssize(*changed->pending) > std::ssize(*base_->pending) + removals ||
        !cures(tried, *changed->nodes[index_]) || !engine_.rank(tried).nodes[index_].feasible())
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
    for (const Phrase& cost : costsToOthers(*base_, *after, index_, pod_.key))
        effect = phrase("remedies", "%1 %2").with(std::move(effect), cost);
    Caveats caveats;
    for (const Step& step : steps)
        if (const auto* removal = std::get_if<step::Remove>(&step); removal && removal->pod != pod_.key)
            if (const Resident* evicted = node().find(removal->pod))
                caveats.noteEviction(*evicted->pod.spec, *cluster_->catalog);
    return {std::move(action), caveats.qualify({std::move(effect)}).text, std::move(steps)};
}

} // namespace numascape
