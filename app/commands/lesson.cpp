#include "app/commands/commands.h"
#include "app/invocation.h"
#include "app/output.h"
#include "app/output_file.h"
#include "core/io/save.h"
#include "core/text/csv.h"
#include "core/text/terminal.h"
#include "core/text/words.h"
#include "ui/tools/lessons/hand_in.h"
#include "ui/tools/lessons/lesson_file.h"
#include "ui/tools/lessons/lesson_slides.h"
#include "ui/tools/lessons/marking.h"

#include <QFileInfo>

#include <algorithm>

namespace numascape::app {

namespace {

QString onlyLessonFile(const Invocation& invocation) {
    if (invocation.files().size() != 1)
        throw UsageError{phrase("command", "name one lesson file")};
    return invocation.files().front();
}

int checkAnswers(const ui::Lesson& lesson, const ui::StudentAnswers& answers) {
    using enum ui::StepMark::Kind;
    Table table;
    bool wrong = false;
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        const std::optional<ui::StepMark> mark = ui::markOf(lesson.steps[index], answers.steps[index]);
        if (!mark)
            continue;
        wrong |= mark->kind == Wrong || mark->kind == Unanswered;
        const Phrase verdict = mark->kind == Right      ? phrase("marks", "right")
                               : mark->kind == Unmarked ? phrase("marks", "for the teacher to mark")
                                                        : phrase("marks", "wrong");
        table.rows.push_back({{phrase("marks", "Step %1").with(index + 1), verdict, mark->remark}});
    }
    print(text::Page().heading(lesson.title).table(table).text());
    return wrong ? status::badInput : status::answered;
}

int checkLesson(const Invocation& invocation) {
    const ui::Lesson lesson = ui::readLesson(onlyLessonFile(invocation));
    if (const std::optional<ui::StudentAnswers> answers = ui::answersSavedWith(lesson))
        return checkAnswers(lesson, *answers);
    const Phrase outcome =
        phrase("command", "“%1” has %n step(s), and no mistake was found.", nullptr, std::ssize(lesson.steps));
    print(text::Page().line(Phrase(outcome).with(lesson.title)).text());
    return status::answered;
}

int writeHandout(const Invocation& invocation) {
    const OutputFile out(invocation, "out");
    out.checkIsNoInput();
    const ui::Lesson lesson = ui::readLesson(onlyLessonFile(invocation));
    out.write(ui::inFile(lesson.path, [&] {
        if (!lesson.homework)
            throw InputError(
                phrase("command", "this lesson is no homework yet; add \"homework: true\" under its title"));
        return ui::textOfObjects(ui::handoutOf(ui::objectsIn(lesson.source)));
    }));
    return status::answered;
}

int markLessons(const Invocation& invocation) {
    if (invocation.files().size() != 2)
        throw UsageError{phrase("command", "name your lesson file, and then the folder with the students' files")};
    const ReportTable marks = ui::markFolder(ui::readLesson(invocation.files()[0]), invocation.files()[1]);
    print(text::toCsv(marks));
    if (const auto left = std::ranges::count(marks.rows, Tone::Bad, &ReportTable::Row::tone); left > 0)
        tell(text::say(phrase("command", "%n file(s) could not be marked; the last column says why", nullptr, left)));
    return status::answered;
}

int writeSlides(const Invocation& invocation) {
    const QString path = onlyLessonFile(invocation);
    const OutputFile out(invocation, "out");
    out.checkIsNoInput();
    const QByteArray pdf = ui::slidesOf(ui::readLesson(path),
                                        invocation.has("answers") ? ui::SlideAnswers::Shown : ui::SlideAnswers::Hidden);
    if (out.wanted()) {
        out.write(pdf);
        return status::answered;
    }
    // Nobody has chosen this name, so a file that has it is not replaced.
    const QString name = QFileInfo(path).completeBaseName() + QStringLiteral(".pdf");
    if (QFileInfo::exists(name))
        throw UsageError{
            phrase("command", "%1 exists already; to replace it, name it with --out").with(name.toStdString())};
    io::writeFile(name, pdf);
    print(text::escapeControls(name) + u'\n');
    return status::answered;
}

} // namespace

std::vector<Command> lessonCommands() {
    return {
        {.name = "lesson check",
         .summary = phrase("command", "Find the mistakes in a lesson, or in a student's answers."),
         .formats = {},
         .run = checkLesson,
         .operands = "FILE"},
        {.name = "lesson handout",
         .summary = phrase("command", "Copy a homework for students, without answers and solutions."),
         .options =
             {{.name = "out", .valueName = "FILE", .help = phrase("command", "The file to write."), .required = true}},
         .formats = {},
         .run = writeHandout,
         .operands = "FILE"},
        {.name = "lesson mark",
         .summary = phrase("command", "Mark a folder of students' files by your lesson, as CSV."),
         .formats = {},
         .run = markLessons,
         .operands = "LESSON FOLDER"},
        {.name = "lesson slides",
         .summary = phrase("command", "Draw a lesson as a PDF, with a page for each step."),
         .options = {{"out", "FILE",
                      phrase("command", "The file to write; by default, it is named after the lesson's.")},
                     {"answers", nullptr, phrase("command", "Show the questions answered and the tasks solved.")}},
         .formats = {},
         .paints = true,
         .run = writeSlides,
         .operands = "FILE"},
    };
}

} // namespace numascape::app
