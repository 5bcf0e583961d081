#include "core/text/words.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/document/fleet.h"
#include "ui/commands/forms/change_dialog.h"
#include "ui/commands/forms/machine_form.h"
#include "ui/tools/plan/question_page.h"
#include "ui/tools/report/paged_table.h"

#include <QComboBox>
#include <QListWidget>
#include <QToolButton>

namespace numascape::test {

class VersionsTest : public QObject {
    Q_OBJECT

    static QString reasoningIn(WindowFixture& fixture) {
        const Preview& preview = *fixture.document().preview();
        QStringList lines;
        for (const Line& line : preview.scheduler.filters.lines)
            lines << text::say(line.text);
        for (const Section& section : preview.trace.sections)
            for (const Line& line : section.lines)
                lines << text::say(line.text);
        return lines.join(u'\n');
    }

private Q_SLOTS:
    void theExampleSaysWhatEachVersionDoes() {
        WindowFixture fixture({":/examples/versions.yaml"});
        QCOMPARE(fixture.document().preview()->kind, Verdict::Kind::Refused);
        QVERIFY(text::say(fixture.document().preview()->headline.text).contains("one of 1.31 would admit it"));
        QVERIFY(reasoningIn(fixture).contains("In 1.34: The kubelet refuses to spread"));
        QVERIFY(reasoningIn(fixture).contains("In 1.31: The kubelet spreads"));
        fixture.selectPod("default/gateway-0");
        QVERIFY(reasoningIn(fixture).contains("In 1.31: The kubelet ignores pod-level resources"));
        fixture.selectPod("default/cache-0");
        QVERIFY(!reasoningIn(fixture).contains("In 1."));
    }

    void theResizeExampleSaysWhatIsCounted() {
        WindowFixture fixture({":/examples/resize.yaml"});
        QVERIFY(reasoningIn(fixture).contains("postgres is being resized"));
        fixture.selectPod("default/search");
        QVERIFY(reasoningIn(fixture).contains("counts for the 16 that it holds"));
    }

    void theHeaderNamesTheVersionsAndLeadsToTheQuestion() {
        WindowFixture fixture({":/examples/versions.yaml"});
        fixture.document().fleet().setShown(true);
        auto* link = fixture.window().findChild<QToolButton*>("versionLink");
        QCOMPARE(link->text(), "Kubernetes 1.34, kubelets 1.31 to 1.34");
        link->click();
        const auto* page = fixture.window().findChild<ui::QuestionPage*>("planUpgradePage");
        QVERIFY(page);
        QTRY_VERIFY(page->current());
        QVERIFY(text::say(page->answer()->report.headline.text).contains("1 pod would be refused"));
    }

    void theFormListsThePodsBeforeItApplies() {
        WindowFixture fixture({":/examples/versions.yaml"});
        fixture.trigger("addUpgrade");
        auto* form = fixture.find<ui::ChangeDialog>();
        QTRY_VERIFY(form->ready());
        QCOMPARE(form->findChild<QListWidget*>()->findItems("(Memory groups)", Qt::MatchEndsWith).size(), 1);
        form->accept();
        const auto* link = fixture.window().findChild<QToolButton*>("versionLink");
        QCOMPARE(link->text(), "Kubernetes 1.34");
        fixture.trigger("undo");
        QVERIFY(link->text().contains("1.31"));
    }

    void aNodesFormOffersOnlyWhatItsKubeletHas() {
        WindowFixture fixture({":/examples/versions.yaml"});
        for (const auto& [name, offered] : {std::pair{"old-1", false}, std::pair{"new-1", true}}) {
            const ui::MachineForm form(*fixture.document().cluster()->findNode(Symbol(name))->spec);
            QCOMPARE(form.findChild<QWidget*>("strict-cpu-reservation") != nullptr, offered);
            QVERIFY(form.findChild<QWidget*>("full-pcpus-only"));
        }
    }
};

NUMASCAPE_SUITE(VersionsTest)

} // namespace numascape::test

#include "versions_test.moc"
