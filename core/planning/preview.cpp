#include "core/agents/node_changes.h"
#include "core/model/ranges.h"
#include "core/planning/admission.h"
#include "core/planning/devices/claim_alignment.h"
#include "core/planning/engine.h"
#include "core/planning/holders.h"
#include "core/planning/judge.h"
#include "core/planning/preemption_explanation.h"
#include "core/planning/qos_explanation.h"
#include "core/planning/splits.h"
#include "core/planning/unknowns.h"
#include "core/planning/update_explanation.h"
#include "core/planning/version_explanation.h"
#include "core/planning/victims.h"
#include "core/scheduling/dra/explanation.h"

namespace numascape {

namespace {

/// Whether a headline tells what would happen, or what has.
enum class Mood { Would, Does };

Phrase holdingSentence(const Node& node, int cpus, Mood mood) {
    if (onlyBooks(node))
        return mood == Mood::Would
                   ? phrase("judge", "%1 would run on %2, with {CPU|CPUs} %3 on NUMA %4 booked for it, but not pinned.",
                            nullptr, cpus)
                   : phrase("judge", "%1 runs on %2, with {CPU|CPUs} %3 on NUMA %4 booked for it, but not pinned.",
                            nullptr, cpus);
    return mood == Mood::Would
               ? phrase("judge", "%1 would run on %2, with {CPU|CPUs} %3 on NUMA %4 to itself.", nullptr, cpus)
               : phrase("judge", "%1 runs on %2, with {CPU|CPUs} %3 on NUMA %4 to itself.", nullptr, cpus);
}

Line admittedHeadline(const Preview& preview, Mood mood) {
    const Node& node = *preview.after;
    const std::string pod = preview.pod.shortName();
    const CpuSet cpus = heldCpus(preview.admission.grants);
    NumaSet claimed;
    for (const ClaimAlignment& each : claimAlignmentsOf(preview.pod, preview.admission.grants, {}, node))
        claimed |= each.home;
    if (cpus.empty() && !claimed.empty())
        return {(mood == Mood::Would ? phrase("judge", "%1 would run on %2, with CPUs that it claims on NUMA %3.")
                                     : phrase("judge", "%1 runs on %2, with CPUs that it claims on NUMA %3."))
                    .with(pod, node.name(), claimed),
                Tone::Good,
                {{}, claimed}};
    if (cpus.empty())
        return {(mood == Mood::Would ? phrase("judge", "%1 would run on %2, on shared CPUs.")
                                     : phrase("judge", "%1 runs on %2, on shared CPUs."))
                    .with(pod, node.name()),
                Tone::Good};
    const NumaSet home = node.topology()->numaNodesOf(cpus);
    return {holdingSentence(node, cpus.size(), mood).with(pod, node.name(), cpus, home), Tone::Good, {cpus, home}};
}

Phrase splitSentence(Split::Kind kind, Mood mood) {
    if (kind == Split::Kind::HalfCores)
        return mood == Mood::Would ? phrase("judge", "%1 would run on %2, but not on cores of its own. %3")
                                   : phrase("judge", "%1 runs on %2, but not on cores of its own. %3");
    return mood == Mood::Would ? phrase("judge", "%1 would run on %2, but not in one piece. %3")
                               : phrase("judge", "%1 runs on %2, but not in one piece. %3");
}

Line headlineOf(const Preview& preview, const Phrase& obstacle, Mood mood) {
    const std::string pod = preview.pod.shortName();
    const Symbol node = preview.before->name();
    const Admission& admission = preview.admission;
    const Phrase cause = admission.cause.empty() ? Phrase(admission.message) : admission.cause;
    switch (preview.kind) {
    case Verdict::Kind::Admitted:
        return admittedHeadline(preview, mood);
    case Verdict::Kind::Split:
        return {splitSentence(preview.firstSplit, mood).with(pod, node, preview.splits.front().text), Tone::Warning,
                preview.splits.front().spot};
    case Verdict::Kind::Unchecked:
        if (preview.before->topology())
            return {phrase("judge", "%1 NUMA unchecked: it is unknown on which NUMA nodes its devices are.")
                        .with(admittedHeadline(preview, mood).text)};
        return {phrase("judge", "%1 fits on %2 by its totals. NUMA unchecked: the node's hardware is unknown.")
                    .with(pod, node)};
    case Verdict::Kind::Refused:
        return {phrase("judge", "%1 passes the scheduler, but %2 refuses it with %3. %4")
                    .with(pod, node, admission.reason, cause),
                Tone::Bad};
    case Verdict::Kind::Undecided:
        return {
            phrase("judge", "%1 passes the scheduler, but the answer of %2 is undecided. %3").with(pod, node, cause),
            Tone::Warning};
    case Verdict::Kind::Infeasible:
    case Verdict::Kind::Evicts:
    case Verdict::Kind::EvictsInVain:
        break;
    }
    return {phrase("judge", "The scheduler does not send %1 to %2. %3")
                .with(pod, node, preview.scheduler.cause.empty() ? obstacle : preview.scheduler.cause),
            Tone::Bad};
}

/// Turns the agent's word on the node without the victims into the word on evicting them.
void concludeEvicting(Preview& preview) {
    const std::int64_t count = std::ssize(preview.victims);
    const std::string pod = preview.pod.shortName();
    const Admission& admission = preview.admission;
    if (admission.admitted()) {
        const Line outcome = headlineOf(preview, {}, Mood::Would);
        preview.headline = {phrase("judge", "%1 would evict %n pod(s) from %2. Then %3", nullptr, count)
                                .with(pod, preview.before->name(), outcome.text),
                            Tone::Warning, outcome.spot};
        preview.kind = Verdict::Kind::Evicts;
        return;
    }
    preview.headline = {
        (admission.outcome == Admission::Outcome::Refused
             ? phrase("judge",
                      "%1 would evict %n pod(s) from %2, and still be refused with %3. With the victims gone: %4",
                      nullptr, count)
             : phrase("judge", "%1 would evict %n pod(s) from %2, whose answer is then undecided. %4", nullptr, count))
            .with(pod, preview.before->name(), admission.reason,
                  admission.cause.empty() ? Phrase(admission.message) : admission.cause),
        Tone::Bad};
    preview.kind = Verdict::Kind::EvictsInVain;
}

void concludeForbidden(const Forbidden& refusal, Preview& preview) {
    preview.kind = Verdict::Kind::Infeasible;
    preview.trace = {};
    preview.scheduler = {.filters = {.title = phrase("admission", "The API server"),
                                     .table = refusal.figures,
                                     .lines = {{refusal.message, Tone::Muted}}},
                         .cause = refusal.cause};
    preview.headline = {phrase("admission", "The API server refuses %1, so it reaches no node. %2")
                            .with(preview.pod.shortName(), refusal.cause),
                        Tone::Bad};
}

/// Gives the preview its kind and splits, from its admission.
void conclude(Preview& preview) {
    std::vector<Split> splits;
    if (preview.admission.admitted())
        splits = findSplits(preview.pod, preview.admission, *preview.after);
    preview.kind = verdictOf(preview.pod, preview.admission, *preview.before, splits).kind;
    for (const Split& split : splits)
        preview.splits.push_back(describe(split));
    if (splits.empty())
        return;
    preview.firstSplit = splits.front().kind;
    preview.trace.open(phrase("judge", "Not in one piece")).lines = preview.splits;
}

/// Puts first what the pod's own resize and the versions decide. `node` does not hold the pod.
void addVersionSections(Preview& preview, const Node& node, const Catalog& catalog,
                        const std::set<KubernetesVersion>& kubelets) {
    std::vector<Section>& sections = preview.trace.sections;
    if (std::optional<Section> versions = explainVersions(preview.pod, node, catalog, kubelets))
        sections.insert(sections.begin(), *std::move(versions));
    Section resize{.title = phrase("judge", "Resizing in place")};
    for (const Symbol name : {resource::cpu, resource::memory})
        if (Phrase line = describeResize(preview.pod, name); !line.empty())
            resize.lines.push_back({std::move(line)});
    if (!resize.lines.empty())
        sections.insert(sections.begin(), std::move(resize));
}

bool sameKubelet(const Node& left, const Node& right) {
    return left.spec->machine == right.spec->machine && left.spec->kubeletVersion == right.spec->kubeletVersion;
}

/// The first position from which the pod has run on the node, unchanged and under the same Machine and version.
std::size_t arrivalOf(const Scenario& scenario, const Pod& pod, const Node& now) {
    std::size_t position = scenario.cursor;
    for (; position > 0; --position) {
        const NodePtr earlier = scenario.at(position - 1)->findNode(now.name());
        const Resident* resident = earlier ? earlier->find(pod.key) : nullptr;
        if (!resident || *resident->pod.spec != *pod.spec || !sameKubelet(*earlier, now))
            break;
    }
    return position;
}

/// The node just before the pod came. One moment may have brought several pods, or the node itself.
NodePtr nodeBeforeArrival(const Scenario& scenario, std::size_t arrival, const Pod& pod, Symbol name) {
    const NodePtr after = scenario.at(arrival)->findNode(name);
    const NodePtr earlier = arrival > 0 ? scenario.at(arrival - 1)->findNode(name) : nullptr;
    NodePtr node = earlier;
    if (earlier && sameKubelet(*earlier, *after)) {
        for (const Resident& resident : earlier->residents)
            if (resident.pod.key == pod.key || !after->find(resident.pod.key))
                node = releasePod(*node, resident.pod);
    } else {
        node = std::make_shared<Node>(NodeStarter().start(after->spec));
    }

    std::vector<Pod> ahead;
    for (const Resident& resident : after->residents) {
        if (resident.pod.key == pod.key)
            break;
        if (!node->find(resident.pod.key))
            ahead.push_back(resident.pod);
    }
    Node replayed = *node;
    adoptPods(replayed, ahead);
    return std::make_shared<Node>(std::move(replayed));
}

/// The node just before the pod was changed in place, if that is how it came to be as it is; else null.
NodePtr nodeBeforeUpdate(const Scenario& scenario, std::size_t arrival, const Pod& pod, Symbol name) {
    if (arrival == 0)
        return nullptr;
    const Event& event = scenario.moments[arrival - 1].event;
    const NodePtr earlier = scenario.at(arrival - 1)->findNode(name);
    return event.kind == Event::Kind::Updated && event.pod == pod.key && earlier && earlier->find(pod.key) ? earlier
                                                                                                           : nullptr;
}

bool sameHoldings(std::span<const Grant> left, std::span<const Grant> right) {
    const auto lasting = [](std::span<const Grant> grants) {
        std::vector<std::tuple<std::string, CpuSet, std::vector<std::string>>> held;
        for (const Grant& grant : grants)
            if (!grant.transient && !(grant.cpus.empty() && grant.devices.empty()))
                held.emplace_back(grant.container, grant.cpus, grant.devices);
        return held;
    };
    return lasting(left) == lasting(right);
}

Line originOf(Provenance provenance, bool replayAgrees) {
    if (provenance == Provenance::Unknown)
        return {phrase("judge", "The input says that this pod runs here, but a replay of the node's pods refuses it. "
                                "It counts in the totals; what it holds is unknown."),
                Tone::Warning};
    if (provenance == Provenance::Read)
        return {replayAgrees ? phrase("judge", "Read from the kubelet's checkpoints; a replay gives the same.")
                             : phrase("judge", "Read from the kubelet's checkpoints. A replay gives something else, "
                                               "since the node's earlier pods are unknown."),
                Tone::Muted};
    if (!replayAgrees)
        return {phrase("judge", "The steps that led to what this pod holds were not kept."), Tone::Muted};
    if (provenance == Provenance::Inferred)
        return {
            phrase("judge", "Inferred: the input does not say what this pod holds, so the node's pods were replayed."),
            Tone::Muted};
    return {};
}

} // namespace

Phrase Judge::whyNoVictims(const Judgement& judgement, NodeIndex node) {
    const Pod& pod = judgement.pod;
    const Ranking& ranking = judgement.ranking;
    if (!ranking.rejections[ranking.nodes[node].rejection].curable || !scheduler_->preempts(pod) ||
        !runsPodBelow({&judgement.cluster->nodes[node], 1}, pod.spec->priority))
        return {};
    if (pod.spec->neverPreempts)
        return phrase("judge",
                      "Some pods here have a lower priority, but its preemptionPolicy is Never, so it evicts none.");
    if (ranking.preempting == Ranking::Preempting::Waiting)
        return phrase("judge", "It has already evicted pods from %1, and waits for them to end.")
            .with(pod.nominatedNode());
    const std::optional<Candidate> candidate = scheduler_->victimsOn(pod, node, budgets());
    if (!candidate)
        return phrase("judge", "Even evicting every pod of lower priority would not make room here.");
    return phrase("judge",
                  "Evicting %1 would make room. But the scheduler evicts only when no node has any, and %2 has.")
        .with(namesOf(candidate->victims), judgement.cluster->nodes[judgement.firstChoice().value()]->name());
}

Preview Judge::preview(const Judgement& judgement, NodeIndex node) {
    Preview preview{.pod = judgement.pod, .before = judgement.cluster->nodes[node]};
    preview.scheduler = explain(judgement, node);
    explainQos(*preview.pod.spec, *preview.before, preview.trace);
    NodePtr host = preview.before;
    if (judgement.preemption.on(node)) {
        Candidate candidate = scheduler_->victimsOn(preview.pod, node, budgets()).value();
        preview.preemption = {explainVictims(preview.pod, *host, candidate), explainChoiceOfNode(judgement, candidate)};
        preview.victims = std::move(candidate.victims);
        host = vacated(*host, preview.victims);
    }
    NodeChange change = admitScheduled(*host, preview.pod, *judgement.cluster->catalog, &preview.trace);
    const std::map<NodeIndex, Admission> witnessed = witnessedRefusalsOf(preview.pod, *judgement.cluster);
    if (const Admission* refusal = findIn(witnessed, judgement.cluster->indexOf(host->name()).value());
        refusal && change.admission.admitted() && preview.victims.empty()) {
        change.admission = *refusal;
        preview.witnessed = true;
        preview.trace = {};
    }
    if (!preview.pod.spec->resourceClaims.empty()) {
        change.admission.claims =
            Engine(*judgement.cluster).allocate(preview.pod, *host).value_or(std::vector<ClaimHold>());
        change.node = withHolds(change.node, change.admission.claims);
        preview.devices = scheduling::dra::explainSearch(preview.pod, *host, *judgement.cluster);
    }
    preview.after = change.admission.admitted() ? change.node : host;
    preview.admission = std::move(change.admission);
    addVersionSections(preview, *preview.before, *judgement.cluster->catalog, kubeletVersionsIn(judgement.cluster));
    conclude(preview);
    if (judgement.ranking.forbidden) {
        concludeForbidden(*judgement.ranking.forbidden, preview);
        return preview;
    }
    if (!preview.victims.empty()) {
        concludeEvicting(preview);
        return preview;
    }
    if (!judgement.ranking.nodes[node].feasible()) {
        preview.kind = Verdict::Kind::Infeasible;
        if (Phrase why = whyNoVictims(judgement, node); !why.empty())
            preview.scheduler.filters.lines.push_back({std::move(why)});
        std::ranges::move(whoHoldsTheRoom(*preview.pod.spec, *preview.before),
                          std::back_inserter(preview.scheduler.filters.lines));
    }
    if (preview.kind == Verdict::Kind::Refused && !preview.witnessed && !preview.admission.cause.empty())
        if (Phrase other = nameAdmittingKubelet(preview.pod, *preview.before, kubeletVersionsIn(judgement.cluster));
            !other.empty())
            preview.admission.cause = phrase("scheduler", "%1 %2").with(std::move(other), preview.admission.cause);
    preview.headline = headlineOf(preview, judgement.ranking.obstacle, Mood::Would);
    if (const RefusedPod* record = findRefusal(*judgement.cluster->catalog, preview.pod.key);
        record && record->node == preview.before->name() && preview.admission.reason != record->reason)
        preview.headline.text = phrase("judge", "%1 Earlier, this node refused it with %2.")
                                    .with(std::move(preview.headline.text), record->reason);
    return preview;
}

Preview Judge::recall(const Scenario& scenario, const Cluster::Located& running) {
    const Pod& pod = running.pod;
    const NodePtr now = scenario.current()->nodes[running.node.value()];
    const Provenance provenance = now->find(pod.key)->provenance;
    const std::size_t arrival = arrivalOf(scenario, pod, *now);
    const NodePtr then = nodeBeforeArrival(scenario, arrival, pod, now->name());

    Preview preview{.pod = pod, .before = now, .after = now};
    preview.admission.grants = now->agent->grantsOf(pod);
    preview.admission.claims = now->claimsOf(pod.key);
    if (!preview.admission.claims.empty())
        preview.devices = {scheduling::dra::explainHolds(preview.admission.claims)};
    Cluster judged = *scenario.at(arrival);
    const NodeIndex index = judged.indexOf(now->name()).value();
    judged.nodes[index] = then;
    preview.scheduler = schedulerOn(std::make_shared<Cluster>(std::move(judged))).explain(pod, index);

    explainQos(*pod.spec, *now, preview.trace);
    Trace replay = preview.trace;
    const NodePtr unchanged = nodeBeforeUpdate(scenario, arrival, pod, now->name());
    const Admission again = (unchanged ? updatePod(*unchanged, pod, &replay)
                                       : admitScheduled(*then, pod, *scenario.at(arrival)->catalog, &replay))
                                .admission;
    const bool agrees = again.admitted() && sameHoldings(again.grants, preview.admission.grants);
    if (agrees || (provenance == Provenance::Unknown && !again.admitted()))
        preview.trace = std::move(replay);
    const Line origin = originOf(provenance, agrees);
    if (provenance == Provenance::Unknown) {
        preview.kind = Verdict::Kind::Unchecked;
        preview.headline = origin;
        return preview;
    }
    if (!origin.text.empty() && now->topology())
        preview.trace.sections.insert(preview.trace.sections.begin() + 1,
                                      {.title = phrase("judge", "How we know"), .lines = {origin}});
    if (unchanged)
        preview.trace.sections.insert(preview.trace.sections.begin(),
                                      explainUpdate(pod.key, *unchanged, *scenario.at(arrival)->findNode(now->name())));
    addVersionSections(preview, *then, *scenario.current()->catalog, kubeletVersionsIn(scenario.current()));
    conclude(preview);
    preview.headline = headlineOf(preview, {}, Mood::Does);
    return preview;
}

} // namespace numascape
