#include "app/commands/commands.h"
#include "app/invocation.h"
#include "app/output.h"
#include "app/output_file.h"
#include "core/io/objects/step_values.h"
#include "core/io/save.h"
#include "core/planning/changes/changes.h"
#include "core/planning/engine.h"
#include "core/questions/json_values.h"
#include "core/text/terminal.h"

namespace numascape::app {

namespace {

const char* verbOf(const StepResult& outcome) {
    static constexpr std::array verbs{"place", "remove", "update"};
    return verbs.at(static_cast<std::size_t>(outcome.action));
}

Value stepValue(const StepResult& outcome) {
    const Admission& admission = outcome.admission;
    Value value = Value::map();
    value.add(verbOf(outcome), outcome.pod.key);
    if (outcome.action == StepResult::Action::Remove)
        return value;
    value.add("node", nameValue(outcome.node));
    value.add("admitted", outcome.runs());
    if (outcome.runs()) {
        value.add("containers", containersValue(outcome.pod, admission.grants));
    } else if (!outcome.node.empty()) {
        value.add("reason", admission.reason);
        value.add("message", admission.message);
        if (admission.outcome == Admission::Outcome::Undecided)
            value.add("undecided", true);
    }
    if (!admission.claims.empty())
        value.add("claims", claimsValue(admission.claims));
    if (!outcome.victims.empty())
        value.add("victims", victimsValue(outcome.victims));
    merge(value, admission.details);
    return value;
}

/// The step as the timeline spells it, with what became of its pods.
Value changeValue(const Step& step, const ChangeResult& result) {
    Value placed = Value::map();
    Value pending = Value::list();
    for (const StepResult& outcome : result.tried) {
        if (outcome.runs())
            placed.add(outcome.pod.key.str(), outcome.node);
        else
            pending.append(outcome.pod.key);
    }
    Value value = io::stepValue(step);
    value.add("placed", std::move(placed));
    value.add("pending", std::move(pending));
    value.add("deleted", Value::list({result.deleted.begin(), result.deleted.end()}));
    value.add("misdirected", result.misdirected);
    if (std::holds_alternative<step::Drain>(step))
        value.add("blocked", Value::list({result.blocked.begin(), result.blocked.end()}));
    else if (!result.budget.empty())
        value.add("brokenBudget", result.budget);
    return value;
}

bool placesAtOnce(const Step& step) {
    return !std::holds_alternative<step::Place>(step) && !std::holds_alternative<step::PlaceAll>(step) &&
           !std::holds_alternative<step::Remove>(step) && !std::holds_alternative<step::Update>(step) &&
           !std::holds_alternative<step::Preempt>(step);
}

/// The timeline as `--preempt` plays it.
std::vector<Step> withPreemption(std::span<const Step> timeline) {
    std::vector<Step> steps;
    for (const Step& each : timeline) {
        steps.push_back(each);
        if (auto* one = std::get_if<step::Place>(&steps.back()))
            one->preempts |= one->node.empty();
        else if (auto* all = std::get_if<step::PlaceAll>(&steps.back()))
            all->preempts = true;
        else if (placesAtOnce(each))
            steps.emplace_back(step::Preempt{});
    }
    return steps;
}

/// The moments from `first` on that are about more than one pod.
Table changesTable(const Scenario& scenario, std::size_t first) {
    Table table{.header = {phrase("column", "Change"), phrase("column", "Effect")}};
    for (std::size_t index = first; index < scenario.cursor; ++index) {
        const Moment& moment = scenario.moments[index];
        if (!moment.steps->empty() && placesAtOnce(moment.steps->front()))
            table.rows.push_back({{describe(moment.event), describeEffect(*scenario.at(index), moment).text}});
    }
    return table;
}

Phrase resultOf(const StepResult& outcome) {
    const Admission& admission = outcome.admission;
    if (outcome.action == StepResult::Action::Remove)
        return phrase("verdict", "taken off");
    if (outcome.node.empty())
        return outcome.action == StepResult::Action::Update ? phrase("verdict", "changed")
                                                            : phrase("verdict", "no node takes it");
    if (admission.outcome == Admission::Outcome::Undecided)
        return phrase("verdict", "undecided: %1").with(admission.brief);
    if (!admission.admitted())
        return phrase("verdict", "refused with %1: %2").with(admission.reason, admission.brief);
    return outcome.action == StepResult::Action::Update ? phrase("verdict", "changed") : phrase("verdict", "admitted");
}

void addVictimRows(Table& table, const StepResult& outcome) {
    for (const Victim& victim : outcome.victims)
        table.rows.push_back({{victim.pod.key, outcome.node,
                               (victim.budget.empty() ? phrase("verdict", "evicted for %1")
                                                      : phrase("verdict", "evicted for %1, against the budget %2"))
                                   .with(outcome.pod.key, victim.budget)}});
}

/// Adds a row for each container that holds anything, or one row if none does. Only the first names the step.
void addStepRows(Table& table, const StepResult& outcome) {
    addVictimRows(table, outcome);
    std::vector<Phrase> cells{outcome.pod.key, outcome.node, resultOf(outcome)};
    const std::size_t rowsBefore = table.rows.size();
    for (const Grant& grant : outcome.admission.grants) {
        if (!outcome.runs() || (grant.cpus.empty() && grant.memoryNodes.empty() && grant.devices.empty()))
            continue;
        cells.insert(cells.end(), {grant.container, grant.cpus, grant.memoryNodes,
                                   listOf({grant.devices.begin(), grant.devices.end()})});
        table.rows.push_back({std::exchange(cells, std::vector<Phrase>(3))});
    }
    std::vector<Phrase> claimed;
    for (const ClaimHold& hold : outcome.runs() ? outcome.admission.claims : std::vector<ClaimHold>())
        for (const AllocatedDevice& device : hold.allocation->devices)
            claimed.emplace_back(device.id.device);
    if (!claimed.empty()) {
        cells.insert(cells.end(), {{}, {}, {}, listOf(std::move(claimed))});
        table.rows.push_back({cells});
    }
    if (table.rows.size() == rowsBefore)
        table.rows.push_back({std::move(cells)});
}

int place(const Invocation& invocation) {
    const OutputFile target(invocation, "save");
    io::Loaded loaded = invocation.load();
    target.checkHoldsNoAdditions();
    if (!loaded.savedScenario)
        target.checkIsNoInput();
    tellNotes(loaded.summary);

    const bool json = invocation.format() == "json";
    Value steps = Value::list();
    Table table{.header = {phrase("column", "Pod"), phrase("column", "Node"), phrase("column", "Result"),
                           phrase("column", "Container"), phrase("column", "Exclusive CPUs"),
                           phrase("column", "Memory on NUMA"), phrase("column", "Devices")}};
    const std::vector<Step> everyPod(loaded.scenario.current()->pending->empty() ? 0 : 1, step::PlaceAll{});
    const ClusterPtr start = loaded.scenario.current();
    Caveats caveats = Caveats::ofAllPods(*start);
    std::vector<Pod> unplaced;
    const auto noteCaveats = [&](const StepResult& outcome) {
        if (outcome.action != StepResult::Action::Place)
            return;
        if (outcome.node.empty())
            return unplaced.push_back(outcome.pod);
        if (!outcome.victims.empty())
            std::erase_if(unplaced, [&](const Pod& pod) { return pod.key == outcome.pod.key; });
        caveats.noteScheduling(*outcome.pod.spec, *start->catalog);
        // The moment is not recorded yet, so a node that its own step adds is missing here.
        if (const NodePtr node = loaded.scenario.current()->findNode(outcome.node))
            caveats.noteAdmission(outcome.pod, *node, outcome.admission);
    };
    const auto onPod = [&](const StepResult& outcome) {
        noteCaveats(outcome);
        if (json)
            steps.append(stepValue(outcome));
        else
            addStepRows(table, outcome);
    };
    const auto onChange = [&](const Step& step, const ChangeResult& result) {
        std::ranges::for_each(result.tried, noteCaveats);
        if (json)
            steps.append(changeValue(step, result));
    };
    const std::size_t firstPlayed = loaded.scenario.cursor;
    const std::vector<Step>& timeline = loaded.timeline ? *loaded.timeline : everyPod;
    play(loaded.scenario, invocation.has("preempt") ? withPreemption(timeline) : timeline, onPod, onChange);
    if (target.wanted())
        target.write(io::toYaml(loaded.scenario));
    if (target.isStandardOutput())
        return status::answered;

    const Cluster& cluster = *loaded.scenario.current();
    Engine engine(cluster);
    for (const Pod& pod : unplaced)
        if (engine.queue().find(pod.key))
            engine.noteCaveats(pod, false);
    caveats += engine.caveats();
    if (json) {
        Value nodes = Value::map();
        for (const NodePtr& node : cluster.nodes) {
            Value entry = node->agent->report(*node);
            node->agent->reportUse(*node, *cluster.catalog, entry);
            nodes.add(node->name().str(), std::move(entry));
        }
        Value answer = Value::map();
        answer.add("steps", std::move(steps));
        answer.add("nodes", std::move(nodes));
        answer.add("unchecked", wordsValue(caveats.lines()));
        printJson(answer);
        return status::answered;
    }
    text::Page page;
    const Phrase left = phrase("command", "%n pod(s) {is|are} left pending.", nullptr, std::ssize(*cluster.pending));
    const Table changes = changesTable(loaded.scenario, firstPlayed);
    if (!table.rows.empty() || changes.rows.empty())
        page.table(table).gap();
    if (!changes.rows.empty())
        page.table(changes);
    page.paragraph(caveats.qualify({left}).text);
    for (const Phrase& line : caveats.lines())
        page.line(line);
    print(page.text());
    return status::answered;
}

} // namespace

Command placeCommand() {
    return {.name = "place",
            .summary = phrase("command", "Play the timeline, or place every pending pod, and show what each one gets."),
            .options = {{"save", "FILE", phrase("command", "Write the resulting scenario to this file.")},
                        {"preempt", nullptr,
                         phrase("command", "Let a pod that no node takes evict pods of lower priority.")}},
            .run = place};
}

} // namespace numascape::app
