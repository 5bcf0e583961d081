#include "tests/support/suite.h"
#include "tests/ui/sheet_probe.h"
#include "ui/commands/help/terms.h"
#include "ui/tools/lessons/fitting_lesson.h"
#include "ui/tools/lessons/lesson_player.h"

#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QToolButton>

using namespace numascape;

class GlossaryTest : public QObject {
    Q_OBJECT

    static QStringList spotted(const std::vector<ui::Term>& terms, const QString& text) {
        QStringList found;
        for (const ui::Mention& mention : ui::findMentions(terms, text))
            found << text.mid(mention.start, mention.length);
        return found;
    }

    static QString definitionIn(test::WindowFixture& fixture) {
        const auto* label = fixture.window().findChild<QLabel*>("definition");
        return label && label->isVisible() ? label->text() : QString();
    }

private Q_SLOTS:
    void termsAreSpottedInEachLanguage() {
        QCOMPARE(
            spotted(ui::glossaryTerms(), "packet-core scores 2 Cores on one NUMA node of socket-1 (single-numa-node)."),
            QStringList({"Cores", "NUMA node", "single-numa-node"}));
        QCOMPARE(spotted({{.forms = {"Kern", "Kerne"}}, {.forms = {"NUMA", "NUMA-Knoten"}}},
                         "Der Kernel prüft Kerne, Kernübersicht und NUMA-Knoten."),
                 QStringList({"Kerne", "NUMA-Knoten"}));
        QCOMPARE(spotted({{.forms = {"核心"}}, {.forms = {"NUMA"}}}, "该NUMA节点有2核心可用"),
                 QStringList({"NUMA", "核心"}));
    }

    void everyFormLeadsToItsOwnTerm() {
        const std::vector<ui::Term> terms = ui::glossaryTerms();
        QVERIFY(terms.size() >= 30);
        for (int index = 0; index < std::ssize(terms); ++index)
            for (const QString& form : terms[index].forms)
                QVERIFY2((ui::findMentions(terms, form) == std::vector{ui::Mention{index, 0, form.size()}}),
                         qPrintable(form));
    }

    void itIsSearched() {
        test::WindowFixture fixture;
        fixture.trigger("glossary");
        auto* search = fixture.window().findChild<QDialog*>("glossaryDialog")->findChild<QLineEdit*>();
        search->setText("hyper-thr");
        QVERIFY(definitionIn(fixture).startsWith("Simultaneous multithreading"));
        search->setText("zebra");
        QCOMPARE(definitionIn(fixture), "No term matches.");
    }

    void theWhyPanelLeadsToTermsAndToALesson() {
        test::WindowFixture fixture({":/examples/numa-aware.yaml"});
        test::SheetProbe why(fixture, "why");
        QCOMPARE(why.words().count("NUMA node: A group of CPUs"), 1);
        why.view().setFocus();
        QTest::keySequence(&why.view(), QKeySequence::Copy);
        QVERIFY(QGuiApplication::clipboard()->text().contains("NUMA node"));
        QVERIFY(!QGuiApplication::clipboard()->text().contains("A group of CPUs"));

        why.press(Qt::Key_Down);
        why.press(Qt::Key_Down);
        const QString firstTerm = why.view().part(why.view().focusedPart()).name;
        why.press(Qt::Key_Return);
        QVERIFY(!definitionIn(fixture).isEmpty() && firstTerm.endsWith(definitionIn(fixture)));
        why.click("NUMA node: ");
        QVERIFY(definitionIn(fixture).startsWith("A group of CPUs"));

        auto* link = fixture.window().findChild<QToolButton*>("lessonLink");
        QCOMPARE(link->text(), "Lesson: A node with room refuses a pod");
        link->click();
        QVERIFY(fixture.shell().lessonPlayer().lesson());
        QVERIFY(!link->isVisible());
    }

    void eachLessonIsOfferedForItsOwnVerdict() {
        test::WindowFixture fixture;
        ui::LessonPlayer& player = fixture.shell().lessonPlayer();
        for (const char* id : {"memory", "qos", "cpu-order", "policies", "refusal", "smt", "devices", "katalyst",
                               "fragmentation", "preemption", "claims", "volcano", "cloudpods"}) {
            fixture.trigger(QString("lesson:") + id);
            QStringList offered;
            for (int step = 0; step < std::ssize(player.lesson()->steps); ++step) {
                player.goTo(step);
                player.choose({});
                if (const auto& preview = fixture.document().preview())
                    offered << ui::fittingLesson(*preview);
            }
            QVERIFY2(offered.contains(id), id);
        }
    }
};

NUMASCAPE_SUITE(GlossaryTest)
#include "glossary_test.moc"
