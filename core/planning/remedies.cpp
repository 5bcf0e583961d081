#include "core/planning/remedies.h"

#include "core/agents/agent_kind.h"
#include "core/agents/node_changes.h"
#include "core/model/input_error.h"
#include "core/planning/daemons.h"
#include "core/planning/node_edits.h"
#include "core/planning/pod_edits.h"
#include "core/planning/questions/moves.h"
#include "core/planning/remedy_trial.h"

namespace numascape {

namespace {

using Found = std::optional<Remedy>;

/// Round amounts below the request that the node's totals have left, the largest first.
std::vector<Quantity> smallerAmounts(const RemedyTrial& trial, Symbol name) {
    constexpr std::int64_t mostTries = 256;
    const Quantity request = largestRequest(*trial.pod().spec, name);
    const bool cpu = name == resource::cpu;
    const auto quantityOf = [&](std::int64_t amount) {
        return cpu ? Quantity::fromMilli(amount) : Quantity::fromUnits(amount);
    };
    const std::int64_t asked = cpu ? request.milli() : request.units();

    // Whole CPUs stay whole, so that the pod keeps its pinning; hugepages come in pages.
    std::int64_t stride = 1;
    if (cpu)
        stride = request.isWhole() ? 1000 : 100;
    else if (resource::isHugepages(name))
        stride = std::max<std::int64_t>(
            1, Quantity::parse(name.str().substr(name.str().find('-') + 1)).value_or(request).units());
    else if (std::holds_alternative<Bytes>(resource::amount(name, 0).content))
        stride = asked > 4 * gibibyte ? gibibyte : 64 * mebibyte;

    std::int64_t highest = asked - 1;
    if (const std::int64_t* allocatable = trial.node().allocatable.find(name))
        highest = std::min(highest, *allocatable - trial.node().requested.get(name));
    while (highest / stride > mostTries)
        stride *= 2;
    std::vector<Quantity> amounts;
    for (std::int64_t amount = highest / stride * stride; amount > 0; amount -= stride)
        amounts.push_back(quantityOf(amount));
    return amounts;
}

Found askForLess(RemedyTrial& trial, Symbol name) {
    const PodSpec& spec = *trial.pod().spec;
    for (const Quantity amount : smallerAmounts(trial, name)) {
        const PodSpecPtr smaller = withLargestRequest(spec, name, amount);
        Phrase action = phrase("remedies", "Lower the %1 request from %2 to %3")
                            .with(resource::title(name), resource::amount(name, spec.request.get(name)),
                                  resource::amount(name, smaller->request.get(name)));
        if (Found found = trial.attempt(std::move(action), smaller))
            return found;
    }
    return std::nullopt;
}

Found askForWholeCores(RemedyTrial& trial) {
    const Topology* topology = trial.node().topology();
    if (!topology || topology->cores.empty())
        return std::nullopt;
    const std::int64_t threads = std::ranges::max(topology->cores, {}, &CpuSet::size).size();
    PodSpec spec = *trial.pod().spec;
    for (std::vector<Container>* containers : {&spec.initContainers, &spec.containers})
        for (Container& container : *containers)
            if (const Quantity cpus = container.requests.get(resource::cpu);
                cpus.isWhole() && cpus.units() % threads != 0)
                setRequest(container, resource::cpu, cpus + Quantity::fromUnits(threads - cpus.units() % threads));
    if (spec == *trial.pod().spec)
        return std::nullopt;
    const PodSpecPtr rounded = makePodSpec(std::move(spec));
    return trial.attempt(phrase("remedies", "Round the CPU requests up to whole cores, %1 CPUs in all")
                             .with(Millicores{rounded->request.get(resource::cpu)}),
                         rounded);
}

/// An init container's CPUs tie the containers after it to their NUMA node.
void changeInitContainers(RemedyTrial& trial, std::vector<Found>& found) {
    const PodSpec& original = *trial.pod().spec;
    const auto tryChange = [&](Phrase action, const std::function<Quantity(Quantity)>& change) {
        PodSpec spec = original;
        std::vector<Phrase> names;
        for (Container& container : spec.initContainers) {
            const Quantity cpus = container.requests.get(resource::cpu);
            if (!container.restartsAlways && cpus.isPositive() && cpus.isWhole() && change(cpus) != cpus) {
                setRequest(container, resource::cpu, change(cpus));
                names.emplace_back(container.name);
            }
        }
        if (!names.empty())
            found.push_back(trial.attempt(std::move(action).with(listOf(names)), makePodSpec(std::move(spec))));
    };
    Quantity main;
    for (const Container& container : original.containers)
        main += container.requests.get(resource::cpu);
    if (main.isPositive())
        tryChange(
            phrase("remedies", "Give init container %2 as many CPUs as the pod, %1").with(Millicores{main.milli()}),
            [&](Quantity) { return main; });
    tryChange(phrase("remedies", "Ask for 0.1 CPU less in init container %1, so that it is not pinned"),
              [](Quantity cpus) { return cpus - Quantity::fromMilli(100); });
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

Found takeOffOnePod(RemedyTrial& trial) {
    std::vector<Pod> others;
    for (const Resident& resident : trial.node().residents)
        if (isMovable(resident.pod))
            others.push_back(resident.pod);
    std::ranges::sort(others, {}, [](const Pod& other) {
        const PodSpec& spec = *other.spec;
        return std::tuple(spec.priority, spec.request.get(resource::cpu), spec.request.get(resource::memory),
                          other.key);
    });
    for (const Pod& other : others)
        if (trial.promises(trial.pod().spec, *releasePod(trial.node(), other)))
            if (Found found =
                    trial.attempt(phrase("event", "Take %1 off %2").with(other.shortName(), trial.node().name()),
                                  trial.pod().spec, {step::Remove{other.key}}))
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

void changeSettings(RemedyTrial& trial, std::vector<Found>& found) {
    const NodeSpec& node = *trial.node().spec;
    if (!node.machine)
        return;
    const Machine& machine = *node.machine;
    const bool shared = std::ranges::any_of(trial.cluster().nodes, [&](const NodePtr& other) {
        return other->spec->machine == node.machine && other->name() != node.name;
    });
    const AgentKind& kind = agentKind(machine.agent);
    for (const Setting& setting : kind.settings(*machine.topology))
        found.push_back(tryOtherValues(setting, machine.settings, [&](Phrase action, const Value& settings) {
            auto changed = std::make_shared<Machine>(machine);
            changed->settings = settings;
            if (shared)
                changed->name += "-" + node.name.str();
            const step::EditNodes edit{{withMachine(node, changed, allocatableGain(machine, *changed))}};
            return trial.attempt(phrase("remedies", "%1 on %2").with(std::move(action), node.name), trial.pod().spec,
                                 {edit});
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
        action = phrase("explanation", "%1. %2").with(std::move(action), further);
    const bool samePod = spec == *trial.pod().spec;
    return trial.attempt(std::move(action), samePod ? trial.pod().spec : makePodSpec(std::move(spec)),
                         std::move(changes));
}

} // namespace

std::vector<Remedy> findRemedies(const ClusterPtr& cluster, const Pod& pod, Symbol node, Progress& progress) {
    RemedyTrial trial(cluster, pod, node, progress);
    if (!trial.needed())
        return {};
    // Where a restart alone cures, any other change would only seem to.
    if (Found restart = trial.attempt(phrase("remedies", "Restart the pod on this node"), pod.spec))
        return {*std::move(restart)};
    std::vector<Found> found{openTheNode(trial)};
    if (isOpenTo(*pod.spec, *trial.node().spec)) {
        changeInitContainers(trial, found);
        found.push_back(askForWholeCores(trial));
        for (const auto& [name, amount] : pod.spec->request)
            found.push_back(askForLess(trial, name));
        found.push_back(moveOnePod(trial, cluster, progress));
        if (!found.back())
            found.push_back(takeOffOnePod(trial));
        changeSettings(trial, found);
    }
    std::vector<Remedy> remedies;
    for (Found& each : found)
        if (each)
            remedies.push_back(*std::move(each));
    return remedies;
}

} // namespace numascape
