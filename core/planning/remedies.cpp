#include "core/planning/remedies.h"

#include "core/agents/agent_kind.h"
#include "core/agents/node_changes.h"
#include "core/model/input_error.h"
#include "core/model/ranges.h"
#include "core/planning/admission.h"
#include "core/planning/apply.h"
#include "core/planning/claims/claim_remedies.h"
#include "core/planning/daemons.h"
#include "core/planning/evictions.h"
#include "core/planning/node_edits.h"
#include "core/planning/questions/moves.h"
#include "core/planning/remedy_requests.h"
#include "core/planning/sorting.h"
#include "core/planning/splits.h"

namespace numascape {

namespace {

Phrase oneThenOther(Phrase first, Phrase second) {
    return phrase("explanation", "%1. %2").with(std::move(first), std::move(second));
}

Found moveOnePod(RemedyTrial& trial, const ClusterPtr& cluster, Progress& progress) {
    MovesAnswer answer = ask(cluster, {trial.pod(), trial.node().name(), 1, trial.onlySplit()}, progress);
    if (answer.moves.empty())
        return std::nullopt;
    const MovesAnswer::Move& move = answer.moves.front();
    return trial.remedyOf(
        move.to == move.from
            ? phrase("remedies", "Stop %1, and start it again after this pod").with(move.pod.shortName())
            : phrase("event", "Move %1 to %2").with(move.pod.shortName(), move.to),
        std::move(answer.steps));
}

std::vector<Pod> cheapestToLose(const RemedyTrial& trial) {
    std::vector<Pod> pods = EvictionRules(trial.cluster()).evictableOn(trial.node());
    std::ranges::sort(pods, {}, [](const Pod& pod) {
        const PodSpec& spec = *pod.spec;
        return std::tuple(spec.request.get(resource::cpu), spec.request.get(resource::memory), spec.priority, pod.key);
    });
    return pods;
}

Phrase takingOff(const Pod& pod, const Node& node) {
    return phrase("event", "Take %1 off %2").with(pod.shortName(), node.name());
}

Found takeOffOnePod(RemedyTrial& trial) {
    for (const Pod& other : cheapestToLose(trial))
        if (trial.agentAccepts(trial.pod().spec, *releasePod(trial.node(), other)))
            if (Found found =
                    trial.attempt(takingOff(other, trial.node()), trial.pod().spec, {step::Remove{other.key}}))
                return found;
    return std::nullopt;
}

/// Tries a setting's other values, those listed next to the present one first.
Found tryOtherValues(const Setting& setting, const Value& present,
                     const std::function<Found(Phrase, const Value&)>& attempt) {
    if (!setting.remedy || (setting.applies && !setting.applies(present)))
        return std::nullopt;
    const std::string now = setting.read(present);
    std::vector<std::string> values;
    if (setting.type == Setting::Type::Switch)
        values.emplace_back(now == "true" ? "false" : "true");
    const auto here = std::ranges::find(setting.choices, now, &Setting::Choice::value) - setting.choices.begin();
    for (std::ptrdiff_t distance = 1; distance <= std::ssize(setting.choices); ++distance)
        for (const std::ptrdiff_t place : {here - distance, here + distance})
            if (place >= 0 && place < std::ssize(setting.choices))
                values.push_back(setting.choices[place].value);

    for (const std::string& value : values) {
        Phrase action = phrase("remedies", "Set %1 to %2").with(setting.id, value);
        if (value.empty())
            action = phrase("remedies", "Leave out %1").with(setting.id);
        if (setting.type == Setting::Type::Switch)
            action = (value == "true" ? phrase("remedies", "Turn on %1") : phrase("remedies", "Turn off %1"))
                         .with(setting.id);
        Value changed = present;
        try {
            setting.write(changed, value);
            if (Found found = attempt(std::move(action), changed))
                return found;
        } catch (const InputError&) {
            continue; // the agent would not start that way
        }
    }
    return std::nullopt;
}

/// Whether the pod would run if the node's pods only started anew, as they do under any other setting.
bool repackingCures(RemedyTrial& trial) {
    const std::vector<Pod> pods = mapped(trial.node().residents, &Resident::pod);
    Node fresh = NodeStarter().start(trial.node().spec);
    return admitAllScheduled(fresh, pods, *trial.cluster().catalog).first == pods.size() &&
           trial.agentAccepts(trial.pod().spec, fresh);
}

/// Whether the other settings would do even if every pod kept what it holds.
bool curesInPlace(RemedyTrial& trial, const NodeSpec& changed) {
    try {
        const Node fresh = NodeStarter().start(std::make_shared<const NodeSpec>(changed));
        return trial.agentAccepts(trial.pod().spec, *withHoldingsOf(trial.node(), fresh));
    } catch (const InputError&) {
        return false;
    }
}

Found restartPinnedPods(RemedyTrial& trial) {
    std::vector<Pod> pods = EvictionRules(trial.cluster()).evictableOn(trial.node());
    std::erase_if(pods, [&](const Pod& pod) {
        return hasNoController(pod) || heldCpus(trial.node().agent->grantsOf(pod)).empty();
    });
    std::vector<Step> steps = mapped<Step>(pods, [](const Pod& pod) { return step::Remove{pod.key}; });
    for (const Pod& pod : pods)
        steps.emplace_back(step::Place{pod.key, trial.node().name()});
    return trial.attempt(
        phrase("remedies", "Stop the pinned pods on %1, and start them there again").with(trial.node().name()),
        trial.pod().spec, std::move(steps));
}

void changeSettings(RemedyTrial& trial, std::vector<Found>& found) {
    const NodeSpec& node = *trial.node().spec;
    if (!node.machine)
        return;
    const Machine& machine = *node.machine;
    const AgentKind& kind = agentKind(machine.agent);
    const std::vector<Setting> all = kind.settingsIn(node.kubeletVersion, *machine.topology);
    const bool repacks = !trial.agentAccepts(trial.pod().spec, trial.node()) && repackingCures(trial);
    if (repacks)
        found.push_back(restartPinnedPods(trial));
    for (const Setting& setting : all)
        found.push_back(tryOtherValues(setting, machine.settings, [&](Phrase action, const Value& settings) -> Found {
            // Writing one setting may adjust another, which would then get no credit for the cure.
            const auto changedToo = [&](const Setting& other) {
                return &other != &setting && other.remedy && (!other.applies || other.applies(settings)) &&
                       other.read(settings) != other.read(machine.settings);
            };
            if (std::ranges::any_of(all, changedToo) || (repacks && !curesInPlace(trial, trial.nodeWith(settings))))
                return std::nullopt;
            return trial.attempt(phrase("remedies", "%1 on %2").with(std::move(action), node.name), trial.pod().spec,
                                 {step::EditNodes{{trial.nodeWith(settings)}}});
        }));

    Value annotations = Value::map();
    for (const auto& [name, value] : trial.pod().spec->annotations)
        annotations.set(name.str(), value);
    for (const Setting& setting : kind.podSettings)
        found.push_back(tryOtherValues(setting, annotations, [&](Phrase action, const Value& changed) {
            PodSpec spec = *trial.pod().spec;
            spec.annotations = {};
            for (const Value& field : changed.fields())
                spec.annotations[Symbol(field.key())] = field.text();
            return trial.attempt(phrase("remedies", "%1 for the pod").with(std::move(action)),
                                 makePodSpec(std::move(spec)));
        }));
}

/// Lifts all that bars the pod from the node whatever runs there.
Found openTheNode(RemedyTrial& trial) {
    NodeSpec node = *trial.node().spec;
    PodSpec spec = *trial.pod().spec;
    std::vector<Phrase> actions;
    std::vector<Step> changes;
    if (isCordonedFor(spec, node)) {
        node.unschedulable = false;
        std::erase_if(node.taints, [](const Taint& taint) { return taint.key == cordonTaint; });
        changes.emplace_back(step::EditNodes{{node}});
        actions.push_back(phrase("remedies", "Uncordon %1").with(node.name));
    }
    std::vector<Phrase> taints;
    for (const Taint& taint : untoleratedTaints(spec, node)) {
        spec.tolerations.push_back({.key = taint.key, .value = taint.value, .effect = taint.effect});
        taints.emplace_back(taint.key);
    }
    if (!taints.empty())
        actions.push_back(
            phrase("remedies", "Tolerate the {taint|taints} %1", nullptr, std::ssize(taints)).with(listOf(taints)));
    std::vector<Phrase> labels;
    for (const auto& [key, value] : trial.pod().spec->nodeSelector) {
        if (const Symbol* actual = node.labels.find(key); !actual || *actual != value) {
            spec.nodeSelector.erase(key);
            labels.emplace_back(key);
        }
    }
    if (!labels.empty())
        actions.push_back(phrase("remedies", "Drop %1 from the pod's node selector").with(listOf(labels)));
    if (!spec.selects(node.name, node.labels)) {
        spec.nodeAffinity.required.reset();
        actions.push_back(phrase("remedies", "Drop the pod's required node affinity"));
    }
    if (actions.empty())
        return std::nullopt;
    Phrase action = actions.front();
    for (const Phrase& further : std::span(actions).subspan(1))
        action = oneThenOther(std::move(action), further);
    const bool samePod = spec == *trial.pod().spec;
    return trial.attempt(std::move(action), samePod ? trial.pod().spec : makePodSpec(std::move(spec)),
                         std::move(changes));
}

/// Each sort of remedy that is one change.
std::vector<Remedy> singleChanges(RemedyTrial& trial, const ClusterPtr& cluster, Progress& progress) {
    const Pod& pod = trial.pod();
    std::vector<Found> found{openTheNode(trial)};
    if (isOpenTo(*pod.spec, *trial.node().spec)) {
        alignClaims(trial, found);
        changeRequests(trial, found);
        found.push_back(moveOnePod(trial, cluster, progress));
        if (!found.back())
            found.push_back(takeOffOnePod(trial));
        if (!trial.onlySplit())
            loosenClaims(trial, found);
        changeSettings(trial, found);
    }
    std::vector<Remedy> remedies;
    for (Found& each : found)
        if (each)
            remedies.push_back(*std::move(each));
    // To give up pinning or alignment is the last resort.
    sortKeepingTies(remedies, [&](const Remedy& remedy) {
        const NodePtr host = applied(*cluster, remedy.steps)->findNode(trial.node().name());
        const Pod& placed = host->find(pod.key)->pod;
        const Admission held = holdingsOf(placed, *host);
        return std::pair(!hasOwnCpus(placed, held, *host), !findSplits(placed, held, *host).empty());
    });
    return remedies;
}

/// Where two things are in the way: one of the largest pods is taken off, and one more change is made.
std::vector<Remedy> twoChanges(const RemedyTrial& trial, const ClusterPtr& cluster, Progress& progress) {
    constexpr std::size_t podsTried = 3;
    std::vector<Pod> others = cheapestToLose(trial);
    for (std::size_t tried = 0; tried < podsTried && !others.empty(); ++tried, others.pop_back()) {
        const Step removal = step::Remove{others.back().key};
        const ClusterPtr lighter = applied(*cluster, {&removal, 1});
        RemedyTrial rest(lighter, trial.pod(), trial.node().name(), progress);
        std::vector<Remedy> remedies = rest.needed() ? singleChanges(rest, lighter, progress) : std::vector<Remedy>();
        for (Remedy& remedy : remedies) {
            remedy.steps.insert(remedy.steps.begin(), removal);
            remedy.action = oneThenOther(takingOff(others.back(), trial.node()), std::move(remedy.action));
        }
        if (!remedies.empty())
            return remedies;
    }
    return {};
}

} // namespace

std::vector<Remedy> findRemedies(const ClusterPtr& cluster, const Pod& pod, Symbol node, Progress& progress) {
    RemedyTrial trial(cluster, pod, node, progress);
    if (!trial.needed())
        return {};
    // Where a restart alone cures, any other change would only seem to.
    if (Found restart = trial.attempt(phrase("remedies", "Restart the pod on this node"), pod.spec))
        return {*std::move(restart)};
    std::vector<Remedy> remedies = singleChanges(trial, cluster, progress);
    return remedies.empty() && !trial.onlySplit() ? twoChanges(trial, cluster, progress) : remedies;
}

} // namespace numascape
