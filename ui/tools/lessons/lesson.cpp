#include "ui/tools/lessons/lesson.h"

#include "core/io/file_text.h"
#include "core/io/objects/fields.h"
#include "core/io/objects/scenario_objects.h"
#include "core/io/values.h"
#include "core/planning/lookup.h"
#include "core/planning/questions/variant.h"

#include <QDir>

namespace numascape::ui {
namespace {

/// A lesson is played through on the GUI thread, so it has to be small.
constexpr qint64 largestLesson = 1 << 20;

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
    action.allowOnly({"edit", "requests", "limits"});
    const Pod pod = requirePod(cluster, io::readPodKey(action["edit"])).pod;
    PodSpec spec = *pod.spec;
    for (const auto& [name, amount] : io::readQuantities(action["requests"]))
        spec.containers.front().requests[name] = amount;
    for (const auto& [name, amount] : io::readQuantities(action["limits"]))
        spec.containers.front().limits[name] = amount;
    return step::EditPod{pod.key, {pod.key, makePodSpec(std::move(spec))}};
}

std::vector<Step> readAction(const Value& action, const Cluster& cluster) {
    action.allowOnly({"place", "node", "remove", "update", "annotations", "edit", "requests", "limits", "set"});
    if (!action["edit"].isNull())
        return {readPodEdit(action, cluster)};
    if (action["set"].isNull())
        return io::readTimeline(Value::map({{"steps", Value::list({action})}})).steps;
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

Symbol readKnownPod(const Value& name, const Cluster& cluster) {
    if (name.isNull())
        return {};
    return atLineOf(name.line(), [&] { return requirePod(cluster, io::readPodKey(name)).pod.key; });
}

void readStaging(const Value& source, LessonStep& step) {
    const Cluster& cluster = *step.before.current();
    step.pod = readKnownPod(source["pod"], cluster);
    step.node = source["node"].symbol();
    if (!step.node.empty())
        atLineOf(source["node"].line(), [&] { requireNode(cluster, step.node); });
    constexpr std::array pages{"node", "distance", "verdicts", "nodes", "pods", "history"};
    if (!source["page"].isNull())
        step.page = static_cast<LessonStep::Page>(io::choiceOf(source["page"], pages));
    if (!source["colour"].isNull())
        step.colourBy = static_cast<ColourBy>(
            io::choiceOf(source["colour"], std::array{"cpu", "memory", "exclusive", "qos", "score"}));
    const Value& light = source["light"];
    light.allowOnly({"cpus", "numaNodes", "pod", "panel"});
    step.highlight = {readKnownPod(light["pod"], cluster), {light["cpus"].cpus(), light["numaNodes"].numaNodes()}};
    if (!light["panel"].isNull())
        step.panel = static_cast<LessonStep::Panel>(
            io::choiceOf(light["panel"], std::array{"pods", "map", "detail", "scores", "why"}));
}

/// The facts of `means` have a value for each option, and the engine must give the answer's.
void confirmAnswer(const Value& source, const LessonStep& step) {
    std::vector<Fact> facts = readFacts(Value::list({source["means"]}));
    for (Fact& fact : facts) {
        if (fact.accepted.size() != step.options.size())
            throw InputError(phrase("guide", "%1 needs one value for each option").with(fact.name), fact.line);
        fact.accepted = {fact.accepted[step.answer]};
        fact.line = source["answer"].line();
    }
    confirm(facts, step.after.current());
}

void readQuestion(const Value& source, LessonStep& step) {
    source.allowOnly({"ask", "options", "answer", "means", "reveal", "then", "do", "pod", "node", "page", "colour",
                      "light", "facts"});
    step.kind = LessonStep::Kind::Ask;
    step.text = io::required(source, "ask").text();
    step.followUp = io::required(source, "reveal").text();
    for (const Value& option : io::required(source, "options").items())
        step.options.push_back(option.text());
    if (step.options.size() < 2 || step.options.size() > mostOptions)
        throw InputError(phrase("guide", "a question needs 2 to %1 options").with(mostOptions),
                         source["options"].line());
    step.answer = static_cast<int>(io::integerIn(io::required(source, "answer"), 1, std::ssize(step.options))) - 1;
    step.after = afterActions(step.before, source["then"]);
    if (!source["means"].isNull())
        confirmAnswer(source, step);
}

void readTask(const Value& source, LessonStep& step) {
    source.allowOnly(
        {"task", "hint", "goal", "may", "solution", "do", "pod", "node", "page", "colour", "light", "facts"});
    step.kind = LessonStep::Kind::Task;
    step.text = io::required(source, "task").text();
    step.followUp = source["hint"].text();
    Goal& goal = step.goal;
    goal.facts = readFacts(io::required(source, "goal"));
    for (const Value& liberty : source["may"].items()) {
        io::choiceOf(liberty, std::array{"pod", "settings", "scheduler", "nodes"});
        if (liberty.text() == "pod")
            goal.editablePod = io::readPodKey(io::required(source, "pod"));
        goal.maySetNodes |= liberty.text() == "settings";
        goal.maySetScheduler |= liberty.text() == "scheduler";
        goal.mayAddNodes |= liberty.text() == "nodes";
    }
    step.after = afterActions(step.before, io::required(source, "solution"));
    confirm(goal.facts, step.after.current());
    const ClusterPtr& start = step.before.current();
    if (standingOf(goal, *start, start).solved)
        throw InputError(phrase("guide", "the goal is met before the task begins"), source["goal"].line());
    if (const Standing standing = standingOf(goal, *start, step.after.current()); !standing.solved)
        throw InputError(phrase("guide", "the solution breaks a rule of the task: %1").with(standing.objection),
                         source["solution"].line());
}

LessonStep readLessonStep(const Value& source, const Scenario& soFar) {
    LessonStep step{.before = afterActions(soFar, source["do"])};
    if (!source["ask"].isNull()) {
        readQuestion(source, step);
    } else if (!source["task"].isNull()) {
        readTask(source, step);
    } else {
        source.allowOnly({"say", "ask", "task", "do", "pod", "node", "page", "colour", "light", "facts"});
        step.text = io::required(source, "say").text();
        step.after = step.before;
    }
    readStaging(source, step);
    confirm(readFacts(source["facts"]), step.after.current());
    return step;
}

QByteArray lessonText(const QString& path) {
    if (QFileInfo(path).size() > largestLesson)
        throw InputError(phrase("guide", "a lesson file may hold at most %1").with(Bytes{largestLesson}));
    const io::FileText text({path});
    return QByteArray::fromStdString(std::string(text.view()));
}

Value lessonObjectIn(const QByteArray& text) {
    for (Value& object : io::parseValues({text.constData(), static_cast<std::size_t>(text.size())}))
        if (object.isMap() && object["kind"].text() == "Lesson")
            return std::move(object);
    throw InputError(phrase("guide", "there is no object of kind Lesson"));
}

Scenario openingScenario(const QString& path) {
    Progress progress;
    io::Loaded loaded = io::load(std::array{io::Source{path}}, progress);
    if (!loaded.faults.empty())
        throw InputError(loaded.faults.front());
    if (loaded.timeline)
        play(loaded.scenario, *loaded.timeline);
    if (loaded.scenario.current()->nodes.empty())
        throw InputError(phrase("guide", "a lesson needs at least one node"));
    return std::move(loaded.scenario);
}

} // namespace

Lesson readLesson(const QString& path) {
    try {
        Lesson lesson{.path = path, .source = lessonText(path)};
        const Value object = lessonObjectIn(lesson.source);
        object.allowOnly({"apiVersion", "kind", "metadata", "title", "steps"});
        lesson.title = io::required(object, "title").text();
        Scenario soFar = openingScenario(path);
        for (const Value& source : io::bounded(io::required(object, "steps")).items()) {
            lesson.steps.push_back(atLineOf(source.line(), [&] { return readLessonStep(source, soFar); }));
            soFar = lesson.steps.back().after;
        }
        if (lesson.steps.empty())
            throw InputError(phrase("guide", "a lesson needs at least one step"), object["steps"].line());
        return lesson;
    } catch (InputError& error) {
        if (error.file.empty())
            error.file = path.toStdString();
        throw;
    }
}

std::optional<std::string> lessonTitleIn(const QString& path) {
    try {
        // Not a pipe, which cannot be read a second time.
        const QByteArray text = QFileInfo(path).isFile() ? lessonText(path) : QByteArray();
        return text.contains("Lesson") ? std::optional(lessonObjectIn(text)["title"].text()) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

QStringList builtInLessons() {
    QStringList paths;
    for (const QFileInfo& file : QDir(QStringLiteral(":/lessons")).entryInfoList(QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

} // namespace numascape::ui
