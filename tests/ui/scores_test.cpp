#include "tests/support/suite.h"
#include "tests/ui/sheet_probe.h"
#include "ui/panels/scores/scores_picture.h"

#include <QRegularExpression>
#include <QTest>

using namespace numascape;

class ScoresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsTotalsTheDifferenceAndTheSums() {
        test::WindowFixture fixture({test::storyFile("pod-without-requests-scores")});
        test::SheetProbe scores(fixture, "scores");
        fixture.selectPod("default/no-requests");
        QVERIFY(scores.words().contains("lopsided, rank 1 with 359 points"));
        QVERIFY(scores.words().contains("Taints: 300 for every node"));
        QVERIFY(scores.words().contains("lopsided is 11 points ahead of even: Resources fit +11."));
        QVERIFY(scores.words().contains("59 × 1; 59"));
        QVERIFY(scores.words().contains(QRegularExpression("Skipped, .*Balance")));

        scores.click("even,");
        QCOMPARE(fixture.document().node()->name().str(), "even");
        QVERIFY(scores.words().contains("even is 11 points behind lopsided: Resources fit −11."));
        QVERIFY(scores.words().contains("48 × 1; 48"));

        scores.press(Qt::Key_Left);
        QVERIFY(scores.words().contains("100 × 3; 300"));
        scores.click("Resources fit: 59");
        QVERIFY(scores.words().contains("59 × 1; 59"));
    }

    void theSumsOfARunningPodAreThoseOfItsBar() {
        test::WindowFixture fixture({test::storyFile("gpus-free-on-different-sockets")});
        fixture.selectPod("default/train-a"); // train-b has come since
        const QString words = test::SheetProbe(fixture, "scores").words();
        QVERIFY(words.contains("Resources fit: 86"));
        QVERIFY(words.contains("86 × 1; 86"));
    }

    void marksARefusalAndCallsATieATie() {
        test::WindowFixture fixture({test::storyFile("gpus-free-on-different-sockets")});
        ui::Document& document = fixture.document();
        const test::SheetProbe scores(fixture, "scores");
        QVERIFY(scores.words().contains("refused by the node"));

        std::vector<NodeSpec> twins(2, *document.node()->spec);
        twins[0].name = Symbol("n2");
        twins[1].name = Symbol("n3");
        QVERIFY(document.perform(std::array<Step, 1>{step::AddNodes{twins}}));
        document.selectNode(Symbol("n3"));
        QVERIFY(scores.words().contains("n2, joint rank 1"));
        QVERIFY(scores.words().contains("2 nodes tie for first place"));
    }

    void fullMarksForAllAreNoBarEvenInATie() {
        test::WindowFixture fixture({"resources/examples/numa-aware.yaml"});
        fixture.document().setCursor(0);
        fixture.selectPod("default/postgres-0");
        const QString words = test::SheetProbe(fixture, "scores").words();
        QVERIFY(words.contains("4 nodes tie for first place"));
        QVERIFY(words.contains("Resources fit: "));
        QVERIFY(words.contains(" for every node"));
        QVERIFY(!words.contains(QRegularExpression("^Taints: 300$", QRegularExpression::MultilineOption)));
    }

    void addsThePointedNodeWithoutGrowing() {
        test::WindowFixture fixture;
        ui::Document& document = fixture.document();
        const test::SheetProbe scores(fixture, "scores");
        fixture.dragOver("api", "node-01");
        const QString last =
            QString::fromStdString(document.cluster()->nodes[document.judgement()->order.back()]->name().str());
        const qsizetype bars = scores.words().count(QRegularExpression("rank \\d+ with"));
        QVERIFY(!scores.words().contains(last + ','));
        document.pointAtNode(Symbol(last.toStdString()));
        QVERIFY(scores.words().contains(last + ','));
        QCOMPARE(scores.words().count(QRegularExpression("rank \\d+ with")), bars);
        fixture.drop();
    }

    void withoutScoresItSaysWhy() {
        test::WindowFixture fixture({test::storyFile("init-sidecar-and-finished-pods")});
        const test::SheetProbe scores(fixture, "scores");
        fixture.selectPod("default/one-milli-more");
        QVERIFY(scores.words().contains("not enough CPU: 1"));
        QVERIFY(scores.words().contains("0/1 nodes are available: 1 Insufficient cpu."));
        fixture.document().clearPod();
        QVERIFY(scores.words().startsWith("Select a pod"));
    }

    void anExportHasTheSumsOfEveryChartedPlugin() {
        test::WindowFixture fixture({test::storyFile("gpus-free-on-different-sockets")});
        ui::ScoresPicture picture(fixture.document());
        const QString svg = test::svgOf(picture, {400, 300});
        for (const char* words : {"79 × 1<", "92 × 1<", "Taints: 300 for every node<", "471<"})
            QVERIFY2(svg.contains(words), words);
        QVERIFY(!svg.contains("<image"));
    }
};

NUMASCAPE_SUITE(ScoresTest)
#include "scores_test.moc"
