#include "ui/tools/lessons/hand_in.h"

#include "core/io/load.h"
#include "core/io/objects/fields.h"
#include "core/io/save.h"
#include "ui/tools/lessons/lesson_file.h"

#include <algorithm>
#include <array>

namespace numascape::ui {
namespace {

constexpr std::int64_t answersFormat = 1;

/// The changes are spelt as a saved scenario spells them. That scenario is of an empty cluster, so it holds no more.
Value changesValue(const Attempt& attempt) {
    Scenario bare;
    for (const Moment& moment : attempt.moments)
        bare.record({.event = moment.event, .after = bare.start, .steps = moment.steps});
    return Value::list(objectsIn(io::toYaml(bare)));
}

Value answerValue(const LessonStep& step, const StepAnswer& answer) {
    Value value = Value::map();
    if (answer.choice)
        value.set("choice", *answer.choice + 1);
    if (answer.settled)
        value.set("settled", true);
    if (answer.sawSolution)
        value.set("sawSolution", true);
    if (answer.onStage && step.kind == LessonStep::Kind::Task)
        value.set("stage", attemptValue(*answer.onStage));
    if (answer.attempt && step.kind == LessonStep::Kind::Task) {
        const Attempt attempt(step.before, *answer.attempt);
        value.set("from", attempt.kept).set("changes", changesValue(attempt));
    }
    return value;
}

bool namesAFile(const Value& value) {
    if (value.isList())
        return std::ranges::any_of(value.items(), namesAFile);
    return value.isMap() &&
           ((value.key() == "topology" && !value["file"].isNull()) || std::ranges::any_of(value.fields(), namesAFile));
}

Scenario replayed(const Value& source, Scenario scenario) {
    const Value& changes = source["changes"];
    if (namesAFile(changes))
        throw InputError(phrase("guide", "answers may not refer to other files"), changes.line());
    Progress progress;
    const io::Loaded loaded = io::load(std::array{io::Source{"changes", textOfObjects(changes.items())}}, progress);
    if (!loaded.faults.empty())
        throw InputError(loaded.faults.front().cause, changes.line());
    const auto given = static_cast<std::int64_t>(scenario.cursor);
    scenario.cursor = static_cast<std::size_t>(io::integerIn(source["from"], 0, given, given));
    for (const Moment& moment : loaded.scenario.moments) {
        // A change that does not apply to this lesson has no effect, as in the list of changes.
        try {
            if (!moment.steps->empty())
                scenario.record(perform(*scenario.current(), *moment.steps));
        } catch (const InputError&) {
            continue;
        }
    }
    return scenario;
}

StepAnswer readAnswer(const Value& source, const LessonStep& step) {
    source.allowOnly({"step", "choice", "settled", "sawSolution", "from", "changes", "stage"});
    StepAnswer answer{.sawSolution = source["sawSolution"].boolean()};
    if (step.kind == LessonStep::Kind::Ask) {
        answer.settled = source["settled"].boolean();
        if (!source["choice"].isNull())
            answer.choice = static_cast<int>(io::integerIn(source["choice"], 1, std::ssize(step.options))) - 1;
    }
    if (step.kind == LessonStep::Kind::Task && !source["changes"].isNull())
        answer.attempt = replayed(source, step.before);
    if (step.kind == LessonStep::Kind::Task && step.stage && !source["stage"].isNull())
        answer.onStage = readAttempt(source["stage"], *step.stage);
    return answer;
}

} // namespace

QByteArray handInText(const Lesson& lesson, const StudentAnswers& answers) {
    Value steps = Value::list();
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        const Value answer = answerValue(lesson.steps[index], answers.steps[index]);
        Value numbered = Value::map({{"step", index + 1}});
        for (const Value& field : answer.fields())
            numbered.add(field.key(), field);
        if (!answer.fields().empty())
            steps.append(std::move(numbered));
    }
    Value object = io::objectValue(io::ownApiVersion, answersKind).set("format", answersFormat);
    io::setUnlessEmpty(object, "student", answers.student);
    object.set("steps", std::move(steps));

    std::vector<Value> objects = objectsIn(lesson.source);
    std::erase_if(objects, [](const Value& old) { return isOfKind(old, answersKind); });
    objects.push_back(std::move(object));
    return textOfObjects(objects);
}

StudentAnswers readAnswers(const Value& object, const Lesson& lesson) {
    if (object["format"].integer(answersFormat) > answersFormat)
        throw InputError(phrase("guide", "these answers were saved by a later release"), object["format"].line());
    object.allowOnly({"apiVersion", "kind", "format", "student", "steps"});
    StudentAnswers answers{object["student"].text(), std::vector<StepAnswer>(lesson.steps.size())};
    for (const Value& source : io::bounded(object["steps"]).items()) {
        const std::int64_t index = io::integerIn(io::required(source, "step"), 1, std::ssize(lesson.steps)) - 1;
        answers.steps[index] = readAnswer(source, lesson.steps[index]);
    }
    return answers;
}

std::optional<StudentAnswers> answersSavedWith(const Lesson& lesson) {
    for (const Value& object : objectsIn(lesson.source))
        if (isOfKind(object, answersKind))
            return inFile(lesson.path, [&] { return readAnswers(object, lesson); });
    return std::nullopt;
}

} // namespace numascape::ui
