#include "tests/support/suite.h"
#include "tests/ui/sheet_probe.h"
#include "ui/panels/why/node_sliders.h"
#include "ui/panels/why/pool_history.h"
#include "ui/panels/why/why_picture.h"

#include <QSlider>
#include <QTest>

using namespace numascape;

class WhyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachStoryIsToldAndMended_data() {
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("remedy");
        QTest::newRow("gpus-free-on-different-sockets") << "2 GPUs on one NUMA node" << "Take train-a";
        QTest::newRow("init-sidecar-and-finished-pods")
            << "needed 1.8 while its init containers ran" << "Lower the CPU";
        QTest::newRow("reserved-cpus-split-two-cores") << "12-13" << "Lower the CPU";
        QTest::newRow("second-database-refused-with-memory-free") << "Memory Manager" << "Lower the memory";
        QTest::newRow("small-init-container-picks-the-socket") << "init container prepare" << "Give init container";
    }

    void eachStoryIsToldAndMended() {
        QFETCH(QString, cause);
        QFETCH(QString, remedy);
        test::WindowFixture fixture({test::storyFile(QTest::currentDataTag())});
        ui::Document& document = fixture.document();
        test::SheetProbe why(fixture, "why");
        QVERIFY2(why.words().contains(cause), qPrintable(why.words()));

        QTRY_VERIFY(why.words().contains(remedy));
        const ClusterPtr before = document.cluster();
        why.click(remedy);
        QVERIFY(document.nodeOfPod());
        QCOMPARE(document.undoStack().count(), 1);
        document.undoStack().undo();
        QCOMPARE(document.cluster(), before);
    }

    void remediesGoWithTheirPod() {
        test::WindowFixture fixture({test::storyFile("gpus-free-on-different-sockets")});
        const test::SheetProbe why(fixture, "why");
        QTRY_VERIFY(why.words().contains("Take train-a"));
        fixture.selectPod("default/train-c");
        QVERIFY(!why.words().contains("Take train-a"));
        QTRY_VERIFY(why.words().contains("Take train-a"));
    }

    void stepsLightTheirCpus() {
        test::WindowFixture fixture({test::storyFile("gpus-free-on-different-sockets")});
        const ui::Document& document = fixture.document();
        test::SheetProbe why(fixture, "why");
        fixture.selectPod("default/train-b");
        const auto current = [&] { return why.view().part(why.view().focusedPart()).name; };

        why.click("Next step");
        QVERIFY(current().startsWith("1. "));
        for (int step = 0; step < 10 && !current().contains("6,18"); ++step)
            why.press(Qt::Key_Right);
        QCOMPARE(document.highlight().spot.cpus.str(), "6,18");

        why.pointAt("NUMA: free on 0");
        QCOMPARE(document.highlight().spot.numaNodes.str(), "0");
        why.pointAt("Guaranteed");
        QCOMPARE(document.highlight().spot.cpus.str(), "6,18");
    }

    void aFoldIsRemembered() {
        for (const bool folded : {false, true}) {
            test::WindowFixture fixture({test::storyFile("gpus-free-on-different-sockets")});
            test::SheetProbe why(fixture, "why");
            fixture.selectPod("default/train-a");
            QVERIFY(why.words().contains("all pass (folded)"));
            QCOMPARE(why.words().contains("Guaranteed: every"), !folded);
            why.click("QoS class");
            QCOMPARE(why.words().contains("Guaranteed: every"), folded);
        }
    }

    void aMissingProfileCanBeAdded() {
        test::WindowFixture fixture({test::storyFile("pod-without-requests-scores")});
        ui::Document& document = fixture.document();
        PodSpec spec = *document.cluster()->pending->front().spec;
        spec.schedulerName = Symbol("batch");
        document.selectPod(makePod("job", makePodSpec(spec)));
        QVERIFY(document.judgement()->order.empty());
        test::SheetProbe(fixture, "why").click("Add a scheduler profile named batch");
        QCOMPARE(document.judgement()->order.size(), 2U);
    }

    void aSweepIsOneUndoStepOnOneNode() {
        test::WindowFixture fixture({"resources/examples/katalyst.yaml"});
        ui::Document& document = fixture.document();
        document.selectNode(Symbol("node-01"));
        const Scenario before = document.scenario();
        QSlider* slider = fixture.find<ui::NodeSliders>()->findChild<QSlider*>();
        const int start = slider->value();
        for (int turn = 0; turn < 3; ++turn)
            QTest::keyClick(slider, Qt::Key_Left);

        QCOMPARE(document.node()->spec->machine->settings["katalyst"]["reclaimable"]["millicpu"].quantity().units(),
                 (start - 3) * 1000);
        QCOMPARE(document.cluster()->nodes[1], before.current()->nodes[1]);
        QCOMPARE(document.scenario().cursor, before.cursor + 1);
        document.undoStack().undo();
        QCOMPARE(document.cluster(), before.current());
        QCOMPARE(slider->value(), start);
    }

    void aSweepLeavesPodsWhereTheyAre() {
        test::WindowFixture fixture({"resources/examples/katalyst.yaml"});
        ui::Document& document = fixture.document();
        // The hole that the first leaves would be filled if the second were admitted again.
        const PodSpecPtr dedicated = document.cluster()->findPod(Symbol("default/ledger-0")).value().pod.spec;
        const Pod first = makePod("first", dedicated);
        const Pod second = makePod("second", dedicated);
        const Symbol node("node-01");
        QVERIFY(document.perform(std::array<Step, 4>{step::AddPods{{first, second}}, step::Place{first.key, node},
                                                     step::Place{second.key, node}, step::DeletePod{first.key}}));
        document.selectNode(node);
        const NodePtr before = document.node();
        QVERIFY(before->find(second.key));
        QTest::keyClick(fixture.find<ui::NodeSliders>()->findChild<QSlider*>(), Qt::Key_Home);
        QVERIFY(document.node() != before);
        QCOMPARE(document.node()->agent->grantsOf(second).at(0).cpus.str(),
                 before->agent->grantsOf(second).at(0).cpus.str());
        QCOMPARE(document.node()->residents.size(), before->residents.size());
    }

    void onlyNamedPoolsAreCharted() {
        const Scenario tour = test::WindowFixture().document().scenario();
        const auto chart = ui::chartOfPools(tour, Symbol("node-09"), nullptr);
        QVERIFY(chart && test::svgOf(*chart, {300, 140}).contains("reclaim<"));
        QVERIFY(!ui::chartOfPools(tour, Symbol("node-01"), nullptr));
    }

    void nothingIsCutOffInANarrowColumn() {
        for (const char* example : {"tour", "katalyst", "volcano", "cloudpods", "classic"}) {
            test::WindowFixture fixture({QStringLiteral("resources/examples/%1.yaml").arg(example)});
            ui::Document& document = fixture.document();
            const std::size_t steps = document.scenario().moments.size();
            for (const std::size_t step : {std::size_t{1}, steps / 2, steps}) {
                document.setCursor(step);
                ui::WhyPicture picture(document, {.remedies = std::vector<Remedy>()});
                const QString svg = test::svgOf(picture, {290, 300});
                QVERIFY2(picture.parts().size() > 3 && !svg.contains("…"), example);
            }
        }
    }
};

NUMASCAPE_SUITE(WhyTest)
#include "why_test.moc"
