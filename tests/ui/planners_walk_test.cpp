#include "core/io/load.h"
#include "tests/support/suite.h"
#include "tests/ui/changing_window.h"
#include "tests/ui/planners_walk.h"
#include "ui/panels/workloads/workload_tree.h"
#include "ui/panels/workloads/workloads_panel.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

#include <array>
#include <stdexcept>

namespace numascape::test {

class PlannersWalkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWeekOnThreeHundredNodes() {
        constexpr int patience = 300'000;
        const QTemporaryDir scratch;
        const QDir folder(scratch.path());
        for (const QString& week : {QStringLiteral("1"), QStringLiteral("2")}) {
            QProcess maker;
            maker.setStandardOutputFile(folder.filePath("week-" + week + ".json"));
            maker.start("python3", {"tools/make_fleet.py", "--week", week});
            QVERIFY(maker.waitForFinished(patience) && maker.exitCode() == 0);
        }

        ChangingWindow user(folder.filePath("week-1.json"));
        const ui::WorkloadTree& tree = *user.find<ui::WorkloadsPanel>()->groups;
        walkThroughWeek(user, folder, [&](const Interaction& interaction) {
            interaction.input();
            if (!QTest::qWaitFor(interaction.answered, patience))
                throw std::runtime_error("no answer to: " + interaction.name.toStdString());
            QTest::qWait(1);
            if (interaction.name.startsWith("scale"))
                QTRY_VERIFY(tree.viewport()->rect().intersects(tree.visualRect(tree.currentIndex())));
        });

        const QStringList changes = user.changes();
        QCOMPARE(changes.size(), 3);
        QCOMPARE(changes[0], "Scale checkout-api, 20 → 200: 180 more run");
        QCOMPARE(changes[1], "Switch memory-optimised-r6i to r7i.2xlarge: switched off");
        QVERIFY2(changes[2].endsWith("pods move"), qPrintable(changes[2]));

        Progress progress;
        const Scenario saved = io::load(std::array{io::Source{folder.filePath("plan.yaml")}}, progress).scenario;
        QVERIFY(saved.moments.size() == 3 && !saved.moments[1].enabled && saved.current()->nodes.size() == 300);
        QFile csv(folder.filePath("diff.csv"));
        QVERIFY(csv.open(QIODevice::ReadOnly));
        const QByteArray figures = csv.readAll();
        QVERIFY(figures.contains("\nCluster,,Nodes,300,300\nCluster,,Pods,5958,6138\n"));
        QVERIFY(figures.contains("\nWorkload,checkout/checkout-api,Running,20,200\n"));
        QCOMPARE(QImage(folder.filePath("diff.png")).size(), QSize(1920, 1080));
    }
};

NUMASCAPE_SUITE(PlannersWalkTest)

} // namespace numascape::test

#include "planners_walk_test.moc"
