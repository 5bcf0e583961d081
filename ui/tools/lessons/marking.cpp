#include "ui/tools/lessons/marking.h"

#include "core/text/words.h"
#include "ui/tools/lessons/hand_in.h"
#include "ui/tools/lessons/lesson_file.h"
#include "ui/tools/lessons/lesson_text.h"

#include <QDir>
#include <QDirIterator>

#include <algorithm>

namespace numascape::ui {
namespace {

StepMark markOfQuestion(const LessonStep& step, const StepAnswer& answer) {
    if (!answer.choice)
        return {StepMark::Kind::Unanswered, phrase("marks", "Not answered.")};
    if (answer.choice == step.answer)
        return {StepMark::Kind::Right};
    return {step.answer ? StepMark::Kind::Wrong : StepMark::Kind::Unmarked,
            phrase("marks", "Chose “%1”.").with(step.options[*answer.choice].text)};
}

StepMark markOfTask(const LessonStep& step, const StepAnswer& answer) {
    if (answer.sawSolution)
        return {StepMark::Kind::Wrong, phrase("marks", "The solution was shown.")};
    if (step.stage ? !answer.onStage : !answer.attempt)
        return {StepMark::Kind::Unanswered, phrase("marks", "Not answered.")};
    const Standing standing = step.stage ? standingOf(step.stage->goal, *answer.onStage)
                                         : standingOf(step.goal, step.before, *answer.attempt);
    if (standing.solved)
        return {StepMark::Kind::Right};
    return {StepMark::Kind::Wrong, standing.objection.empty()
                                       ? Phrase(plainLessonText(text::say(standing.lack)).toStdString())
                                       : standing.objection};
}

/// The cells after the file's name. Throws InputError.
std::vector<Phrase> marksOfFile(const Lesson& lesson, std::span<const Value> handout, const QString& path) {
    const std::vector<Value> objects = objectsIn(lessonText(path));
    const Value& object = requireObject(objects, answersKind);
    if (const std::string& title = requireObject(objects, lessonKind)["title"].text(); title != lesson.title)
        throw InputError(phrase("marks", "these are answers to another lesson, “%1”").with(title));
    const StudentAnswers answers = readAnswers(object, lesson);

    QStringList notes;
    if (!std::ranges::equal(handoutOf(objects), handout))
        notes << text::say(phrase("marks", "The lesson in this file differs from yours; it was marked by yours."));
    std::vector<Phrase> points;
    int right = 0;
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        const std::optional<StepMark> mark = markOf(lesson.steps[index], answers.steps[index]);
        if (!mark)
            continue;
        const int point = mark->kind == StepMark::Kind::Right ? 1 : 0;
        right += point;
        points.emplace_back(point);
        if (!mark->remark.empty())
            notes << text::say(phrase("marks", "Step %1: %2").with(index + 1, mark->remark));
    }
    std::vector<Phrase> cells{answers.student, right, points.size()};
    cells.insert(cells.end(), points.begin(), points.end());
    cells.emplace_back(notes.join(u' ').toStdString());
    return cells;
}

QStringList filesUnder(const QString& folder, const QString& except) {
    if (!QFileInfo(folder).isDir()) {
        InputError error(phrase("marks", "there is no such folder"));
        error.file = folder.toStdString();
        throw InputError(error);
    }
    QStringList paths;
    for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
        if (const QFileInfo file = each.nextFileInfo(); file != QFileInfo(except))
            paths << file.filePath();
    paths.sort();
    return paths;
}

} // namespace

std::optional<StepMark> markOf(const LessonStep& step, const StepAnswer& answer) {
    if (step.kind == LessonStep::Kind::Say)
        return std::nullopt;
    return step.kind == LessonStep::Kind::Ask ? markOfQuestion(step, answer) : markOfTask(step, answer);
}

Tally tallyOf(const Lesson& lesson, const StudentAnswers& answers) {
    Tally tally;
    for (std::size_t index = 0; index < lesson.steps.size(); ++index)
        if (const std::optional<StepMark> mark = markOf(lesson.steps[index], answers.steps[index])) {
            ++tally.asked;
            tally.answered += mark->kind == StepMark::Kind::Unanswered ? 0 : 1;
            tally.right += mark->kind == StepMark::Kind::Right ? 1 : 0;
        }
    return tally;
}

ReportTable markFolder(const Lesson& lesson, const QString& folder) {
    // The headings are the same in every language, for spreadsheets that look them up.
    ReportTable table{
        .header = {std::string("file"), std::string("student"), std::string("points"), std::string("of")}};
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        const LessonStep& step = lesson.steps[index];
        if (step.kind == LessonStep::Kind::Ask && !step.answer)
            inFile(lesson.path, [&] {
                throw InputError(
                    phrase("marks", "step %1 has no answer; mark with your own lesson, not with its handout")
                        .with(index + 1));
            });
        if (step.kind != LessonStep::Kind::Say)
            table.header.emplace_back("step " + std::to_string(index + 1));
    }
    table.header.emplace_back(std::string("notes"));

    const std::vector<Value> handout = handoutOf(objectsIn(lesson.source));
    for (const QString& path : filesUnder(folder, lesson.path)) {
        ReportTable::Row& row = table.rows.emplace_back();
        try {
            row.cells = marksOfFile(lesson, handout, path);
        } catch (const InputError& error) {
            row.tone = Tone::Bad;
            row.cells.resize(table.header.size() - 2);
            row.cells.push_back(phrase("marks", "Not marked: %1").with(error.cause));
        }
        row.cells.insert(row.cells.begin(), QDir(folder).relativeFilePath(path).toStdString());
    }
    return table;
}

} // namespace numascape::ui
