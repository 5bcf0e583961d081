#include "core/io/save.h"
#include "core/planning/questions/variant.h"
#include "core/text/csv.h"
#include "tests/support/suite.h"
#include "tests/ui/classroom.h"
#include "ui/commands/files/importer.h"
#include "ui/tools/lessons/hand_in.h"
#include "ui/tools/lessons/lesson_file.h"
#include "ui/tools/lessons/marking.h"

#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>

using namespace numascape;

class HomeworkTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString teachers_;
    QString handout_;

    QString handedIn(const QString& name) const { return folder_->filePath("class/" + name); }
    QStringList marks() const {
        return text::toCsv(ui::markFolder(ui::readLesson(teachers_), folder_->filePath("class")))
            .remove(u'\r')
            .split(u'\n', Qt::SkipEmptyParts);
    }

    static void save(test::Classroom& room, const QString& path) {
        room.trigger("save");
        room.chooseFile(path);
        QTRY_COMPARE(room.document().savePath(), path);
    }

private Q_SLOTS:
    void init() {
        folder_.emplace();
        QVERIFY(QDir(folder_->path()).mkdir("class"));
        teachers_ = folder_->filePath("teacher.yaml");
        handout_ = folder_->filePath("handout.yaml");
        const QByteArray source =
            ui::lessonText("tests/data/lessons/pinning.yaml").replace("\nsteps:", "\nhomework: true\nsteps:");
        io::writeFile(teachers_, source);
        io::writeFile(handout_, ui::textOfObjects(ui::handoutOf(ui::objectsIn(source))));
    }

    void nothingGivesAnAnswerAway() {
        test::Classroom room(teachers_);
        room.trigger("lessonNext");
        room.trigger("lessonNext");
        QVERIFY(room.player().position() == 1 && !room.player().mayGoTo(3));
        const ClusterPtr asked = room.document().cluster();
        room.press("lessonOption", 2);
        const QString noted = room.text("lessonFeedback");
        room.press("lessonOption", 0);
        QVERIFY(room.text("lessonFeedback") == noted && room.document().cluster() == asked && !room.document().pod());
        room.trigger("lessonNext");
        QVERIFY(!room.window().findChild<QPushButton*>("lessonSolution")->isVisible());
        room.trigger("lessonNext");
        QVERIFY(!room.document().cluster()->findPod(Symbol("default/web"))->node);
        room.player().goTo(1);
        room.player().choose(1);
        room.player().restartStep();
        QCOMPARE(room.player().answer().choice, 0);
    }

    void itIsDoneSavedResumedAndMarked() {
        const QString file = handedIn("one.yaml");
        {
            test::Classroom room;
            room.open(handout_);
            room.player().goTo(1);
            room.press("lessonOption", 0);
            room.trigger("lessonNext");
            room.retype("2Gi", "4Gi");
            room.press("placeEdited");
            room.trigger("closeLesson");
            QVERIFY(room.find<QMessageBox>()->text().contains("Save your answers"));
            room.find<QMessageBox>()->close();
            save(room, file);
        }
        QCOMPARE(marks(), QStringList({"file,student,points,of,step 2,step 3,step 4,notes",
                                       "one.yaml,,2,3,1,1,0,Step 4: Not answered."}));
        test::Classroom room;
        room.open(file);
        QVERIFY(room.document().undoStack().isClean());
        room.player().goTo(2);
        QVERIFY(room.player().standing().solved);
        room.trigger("lessonNext");
        room.perform(stepsFor(*room.document().cluster(), Variant::parse("topologyManagerPolicy=none")));
        room.trigger("placeHere");
        room.trigger("lessonNext");
        QTest::keyClicks(room.window().findChild<QLineEdit*>("studentName"), "=1+1");
        room.press("saveAnswers");
        QTRY_VERIFY(room.document().undoStack().isClean());
        QCOMPARE(marks().last(), "one.yaml,'=1+1,3,3,1,1,1,");

        room.trigger("closeLesson");
        QVERIFY(!room.player().lesson() && room.document().savePath().isEmpty());
    }

    void unsavedAnswersAreRecovered() {
        const QString orphan = folder_->filePath("orphan.yaml");
        {
            test::Classroom room(handout_);
            room.player().goTo(1);
            room.player().choose(2);
            QTRY_VERIFY(QFile::exists(room.shell().recovery().path()));
            QVERIFY(QFile::copy(room.shell().recovery().path(), orphan));
        }
        test::Classroom room;
        room.find<ui::Importer>()->recover(orphan);
        QTRY_VERIFY(room.player().lesson());
        QCOMPARE(room.player().answers().steps[1].choice, 2);
        room.trigger("lessonNext");
        QVERIFY(!room.document().undoStack().isClean() && room.document().savePath().isEmpty());
    }

    void editingTheLessonEarnsNothing() {
        io::writeFile(handout_, ui::lessonText(handout_)
                                    .replace("cpu: 10", "cpu: 2")
                                    .replace("class: Guaranteed", "class: Burstable")
                                    .replace("pinned: 2", "pinned: 0"));
        test::Classroom room(handout_);
        room.player().goTo(1);
        room.player().choose(1);
        for (const int task : {2, 3}) {
            room.player().goTo(task);
            room.trigger("placeHere");
            QVERIFY(room.player().standing().solved);
        }
        save(room, handedIn("edited.yaml"));
        const QString row = marks().last();
        QVERIFY2(row.startsWith("edited.yaml,,0,3,0,0,0,") && row.contains("differs from yours") &&
                     row.contains("Step 3: It is still Burstable") && row.contains("Step 4: large is not running."),
                 qPrintable(row));
    }

    void aFinishedStateInTheFileIsNotBelieved() {
        const ui::Lesson lesson = ui::readLesson(teachers_);
        const ui::LessonStep& task = lesson.steps[3];
        ui::StudentAnswers answers{.steps = std::vector<ui::StepAnswer>(lesson.steps.size())};
        Scenario& forged = answers.steps[3].attempt.emplace(task.before);
        forged.record(perform(*forged.current(), std::array<Step, 1>{step::PutNodes{task.after.current()->nodes}}));
        io::writeFile(handedIn("forged.yaml"), ui::handInText(lesson, answers));
        QVERIFY2(marks().last().contains("Step 4: This task allows nothing from other files."),
                 qPrintable(marks().last()));
    }

    void aFileOfTheFirstFormatIsMarked() {
        QVERIFY(QFile::copy("tests/data/lessons/answers-format-1.yaml", handedIn("a.yaml")));
        QVERIFY2(marks().last().startsWith("a.yaml,A. Student,2,3,0,1,1,"), qPrintable(marks().last()));
    }
};

NUMASCAPE_SUITE(HomeworkTest)
#include "homework_test.moc"
