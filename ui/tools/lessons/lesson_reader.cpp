#include "core/io/load.h"
#include "core/io/objects/fields.h"
#include "core/io/objects/step_values.h"
#include "core/planning/lookup.h"
#include "core/planning/questions/variant.h"
#include "ui/tools/lessons/lesson.h"
#include "ui/tools/lessons/lesson_controls.h"
#include "ui/tools/lessons/lesson_file.h"
#include "ui/tools/lessons/pod_manifest.h"

#include <algorithm>
#include <array>

namespace numascape::ui {
namespace {

/// An error that knows no line gets this one.
template <typename Work>
auto atLineOf(int line, const Work& work) {
    try {
        return work();
    } catch (InputError& error) {
        error.line = error.line > 0 ? error.line : line;
        throw;
    }
}

Step readPodEdit(const Value& action, const Cluster& cluster) {
    action.allowOnly({"edit", "requests", "limits", "patch"});
    Pod pod = requirePod(cluster, io::readPodKey(action["edit"])).pod;
    if (!action["patch"].isNull())
        pod = podFromManifest(patched(manifestOf(pod), action["patch"]), pod, *cluster.catalog);
    PodSpec spec = *pod.spec;
    for (const auto& [name, amount] : io::readQuantities(action["requests"]))
        spec.containers.front().requests[name] = amount;
    for (const auto& [name, amount] : io::readQuantities(action["limits"]))
        spec.containers.front().limits[name] = amount;
    return step::EditPod{pod.key, {pod.key, makePodSpec(std::move(spec))}};
}

std::vector<Step> readAction(const Value& action, const Cluster& cluster) {
    if (!action["edit"].isNull())
        return {readPodEdit(action, cluster)};
    if (action["set"].isNull())
        return {io::readStep(action)};
    action.allowOnly({"set"});
    Variant variant;
    for (const Value& field : action["set"].fields())
        variant.changes.emplace_back(field.key(), field.text());
    return stepsFor(cluster, variant);
}

Scenario afterActions(Scenario scenario, const Value& actions) {
    for (const Value& action : io::bounded(actions).items())
        atLineOf(action.line(), [&] {
            if (const std::vector<Step> steps = readAction(action, *scenario.current()); !steps.empty())
                scenario.record(perform(*scenario.current(), steps));
        });
    return scenario;
}

void confirm(std::span<const Fact> facts, const ClusterPtr& cluster) {
    for (const Fact& fact : facts)
        atLineOf(fact.line, [&] {
            if (!holds(fact, cluster))
                throw InputError(phrase("guide", "%1 is \"%2\" here, which is not what the lesson says")
                                     .with(fact.name, measure(fact, cluster)));
        });
}

/// A pod may be gone from a cluster, so a misspelt one shows only where the step begins.
std::vector<Fact> readFactsOf(const Value& list, const LessonStep& step) {
    std::vector<Fact> facts = readFacts(list);
    for (const Fact& fact : facts)
        if (!fact.pod.empty() && !step.after.current()->findPod(fact.pod) && !step.before.start->findPod(fact.pod))
            atLineOf(fact.line, [&] { requirePod(*step.before.current(), fact.pod); });
    return facts;
}

Symbol readKnownPod(const Value& name, const Cluster& cluster) {
    if (name.isNull())
        return {};
    return atLineOf(name.line(), [&] { return requirePod(cluster, io::readPodKey(name)).pod.key; });
}

LessonStep::Panel readPanel(const Value& name) {
    if (name == "detail")
        return LessonStep::Panel::Machine;
    return static_cast<LessonStep::Panel>(
        choiceOf(name, std::array{"pods", "map", "machine", "scores", "why", "yaml"}));
}

void readPanels(const Value& source, const Lesson& lesson, LessonStep& step) {
    using enum LessonStep::Panel;
    for (const Value& name : source["show"].items())
        step.panels.insert(readPanel(name));
    if (step.panels.contains(Yaml))
        io::required(source, "pod");
    if (step.panels.empty()) {
        step.panels = {Machine};
        if (step.before.current()->nodes.size() > 1)
            step.panels.insert(Map);
        if (step.kind == LessonStep::Kind::Task || !lesson.choosesPanels)
            step.panels.insert(Pods);
        if (!step.goal.editablePod.empty())
            step.panels.insert(Yaml);
    }
    if (const Value& lit = source["light"]["panel"]; !lit.isNull()) {
        step.panel = readPanel(lit);
        step.panels.insert(*step.panel);
    }
}

void readStaging(const Value& source, LessonStep& step) {
    const Cluster& cluster = *step.before.current();
    step.more = source["more"].text();
    step.pod = readKnownPod(source["pod"], cluster);
    step.node = source["node"].symbol();
    if (!step.node.empty())
        atLineOf(source["node"].line(), [&] { requireNode(cluster, step.node); });
    constexpr std::array pages{"node", "distance", "verdicts", "nodes", "pods", "history"};
    if (!source["page"].isNull())
        step.page = static_cast<LessonStep::Page>(choiceOf(source["page"], pages));
    if (!source["colour"].isNull())
        step.colourBy =
            static_cast<ColourBy>(choiceOf(source["colour"], std::array{"cpu", "memory", "exclusive", "qos", "score"}));
    const Value& light = source["light"];
    light.allowOnly({"cpus", "numaNodes", "pod", "panel"});
    step.highlight = {readKnownPod(light["pod"], cluster), {light["cpus"].cpus(), light["numaNodes"].numaNodes()}};
    for (const Value& id : source["controls"].items()) {
        const Control control = atLineOf(id.line(), [&] { return requireControl(cluster, id.text()); });
        step.controls.push_back(id.text());
        (control.ofScheduler ? step.goal.maySetScheduler : step.goal.maySetNodes) = true;
    }
}

void allowInStep(const Value& source, std::vector<std::string_view> fields) {
    fields.insert(fields.end(), {"more", "stage"});
    if (source["stage"].isNull())
        fields.insert(fields.end(), {"do", "pod", "node", "page", "colour", "light", "show", "controls", "facts"});
    else // all else is about the cluster, which a stage hides
        for (const std::string_view ofCluster : {"means", "then", "goal", "may", "solution"})
            std::erase(fields, ofCluster);
    source.allowOnly(fields);
}

/// The facts of `means` have a value for each option, and the engine must give the answer's.
void confirmAnswer(const Value& source, const LessonStep& step) {
    std::vector<Fact> facts = readFactsOf(Value::list({source["means"]}), step);
    for (Fact& fact : facts) {
        if (fact.accepted.size() != step.options.size())
            throw InputError(phrase("guide", "%1 needs one value for each option").with(fact.name), fact.line);
        fact.accepted = {fact.accepted[step.answer.value()]};
        fact.line = source["answer"].line();
    }
    confirm(facts, step.after.current());
}

LessonStep::Option readOption(const Value& source) {
    if (!source.isMap())
        return {source.text()};
    source.allowOnly({"option", "why"});
    return {io::required(source, "option").text(), source["why"].text()};
}

void readQuestion(const Value& source, bool homework, LessonStep& step) {
    allowInStep(source, {"ask", "options", "answer", "means", "reveal", "then"});
    step.kind = LessonStep::Kind::Ask;
    step.text = io::required(source, "ask").text();
    step.followUp = (homework ? source["reveal"] : io::required(source, "reveal")).text();
    std::ranges::transform(io::required(source, "options").items(), std::back_inserter(step.options), readOption);
    if (step.options.size() < 2 || step.options.size() > mostOptions)
        throw InputError(phrase("guide", "a question needs 2 to %1 options").with(mostOptions),
                         source["options"].line());
    step.after = afterActions(step.before, source["then"]);
    if (homework && source["answer"].isNull() && source["means"].isNull())
        return;
    step.answer = static_cast<int>(io::integerIn(io::required(source, "answer"), 1, std::ssize(step.options))) - 1;
    if (!source["means"].isNull())
        confirmAnswer(source, step);
}

void readTask(const Value& source, bool homework, LessonStep& step) {
    allowInStep(source, {"task", "hint", "goal", "may", "solution", "done"});
    step.kind = LessonStep::Kind::Task;
    step.text = io::required(source, "task").text();
    step.followUp = source["hint"].text();
    step.done = source["done"].text();
    if (const Value& stage = source["stage"]; !stage.isNull()) {
        if (!homework)
            io::required(stage, "then");
        step.after = step.before;
        return;
    }
    Goal& goal = step.goal;
    for (const Value& liberty : source["may"].items()) {
        choiceOf(liberty, std::array{"pod", "settings", "scheduler", "nodes", "evict"});
        if (liberty.text() == "pod")
            goal.editablePod = io::readPodKey(io::required(source, "pod"));
        goal.maySetNodes |= liberty.text() == "settings";
        goal.maySetScheduler |= liberty.text() == "scheduler";
        goal.mayAddNodes |= liberty.text() == "nodes";
        goal.mayEvict |= liberty.text() == "evict";
    }
    step.after = afterActions(step.before, homework ? source["solution"] : io::required(source, "solution"));
    goal.facts = readFactsOf(io::required(source, "goal"), step);
}

void confirmTask(const Value& source, const LessonStep& step) {
    const bool withSolution = !source["solution"].isNull();
    if (withSolution)
        confirm(step.goal.facts, step.after.current());
    if (standingOf(step.goal, step.before, step.before).solved)
        throw InputError(phrase("guide", "the goal is met before the task begins"), source["goal"].line());
    if (const Standing standing = standingOf(step.goal, step.before, step.after); withSolution && !standing.solved)
        throw InputError(phrase("guide", "the solution breaks a rule of the task: %1").with(standing.objection),
                         source["solution"].line());
}

LessonStep readLessonStep(const Value& source, const Lesson& lesson, const Scenario& soFar) {
    LessonStep step{.before = afterActions(soFar, source["do"])};
    if (!source["ask"].isNull()) {
        readQuestion(source, lesson.homework, step);
    } else if (!source["task"].isNull()) {
        readTask(source, lesson.homework, step);
    } else {
        allowInStep(source, {"say", "ask", "task"});
        step.text = io::required(source, "say").text();
        step.after = step.before;
    }
    readStaging(source, step);
    readPanels(source, lesson, step);
    if (!source["stage"].isNull())
        step.stage = readStage(source["stage"], step.kind == LessonStep::Kind::Task);
    else if (step.kind == LessonStep::Kind::Task)
        confirmTask(source, step);
    confirm(readFactsOf(source["facts"], step), step.after.current());
    return step;
}

Scenario openingScenario(const QString& path) {
    Progress progress;
    io::Loaded loaded = io::load(std::array{io::Source{path}}, progress);
    if (!loaded.faults.empty())
        throw InputError(loaded.faults.front());
    if (loaded.timeline)
        play(loaded.scenario, *loaded.timeline);
    return std::move(loaded.scenario);
}

void readSteps(const Value& sources, Lesson& lesson) {
    Scenario soFar = openingScenario(lesson.path);
    if (soFar.current()->nodes.empty() &&
        std::ranges::any_of(sources.items(), [](const Value& step) { return step["stage"].isNull(); }))
        throw InputError(phrase("guide", "a lesson needs at least one node"));
    bool solutionLeftOut = false;
    for (const Value& source : sources.items()) {
        try {
            lesson.steps.push_back(atLineOf(source.line(), [&] { return readLessonStep(source, lesson, soFar); }));
        } catch (InputError& error) {
            if (solutionLeftOut)
                error.cause = phrase("guide", "%1 (in homework, no step goes on from a task's solution)")
                                  .with(std::move(error.cause));
            throw;
        }
        // Going on from the solution would show it.
        const LessonStep& step = lesson.steps.back();
        const bool secret = lesson.homework && step.kind == LessonStep::Kind::Task;
        solutionLeftOut |= secret;
        soFar = secret ? step.before : step.after;
    }
    if (lesson.steps.empty())
        throw InputError(phrase("guide", "a lesson needs at least one step"), sources.line());
}

} // namespace

Lesson readLesson(const QString& path) {
    return inFile(path, [&] {
        Lesson lesson{.path = path, .source = lessonText(path)};
        const std::vector<Value> objects = objectsIn(lesson.source);
        const Value& object = requireObject(objects, lessonKind);
        object.allowOnly({"apiVersion", "kind", "metadata", "title", "takeaway", "homework", "steps"});
        lesson.title = io::required(object, "title").text();
        lesson.takeaway = object["takeaway"].text();
        lesson.homework = object["homework"].boolean();
        const Value& steps = io::bounded(io::required(object, "steps"));
        lesson.choosesPanels =
            std::ranges::any_of(steps.items(), [](const Value& step) { return !step["show"].isNull(); });
        readSteps(steps, lesson);
        return lesson;
    });
}

} // namespace numascape::ui
