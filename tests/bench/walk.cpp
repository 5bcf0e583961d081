#include "tests/bench/benchmarks.h"
#include "tests/bench/measure.h"
#include "tests/ui/changing_window.h"
#include "tests/ui/planners_walk.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>
#include <QThreadPool>

#include <map>

namespace numascape::bench {
namespace {

/// A person pauses between two things, so the work that followed the last one is over.
void waitUntilIdle() {
    do
        QTest::qWait(50);
    while (QThreadPool::globalInstance()->activeThreadCount() > 0);
}

void runUntilPainted(const test::Interaction& interaction) {
    interaction.input();
    for (const QDeadlineTimer deadline(60'000); !interaction.answered(); QThread::msleep(1)) {
        expect(!deadline.hasExpired(), qPrintable("an answer to: " + interaction.name));
        QApplication::processEvents();
    }
    // A repaint is posted by an event that may itself be posted.
    for (int pass = 0; pass < 3; ++pass)
        QApplication::processEvents();
}

} // namespace

void walkFleet(const QString& folder) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    std::string program = "numascape_bench";
    char* argv = program.data();
    int argc = 1;
    const QApplication application(argc, &argv);
    QApplication::setOrganizationName("numascape-bench");

    QStringList names;
    std::map<QString, std::vector<Cost>> costs;
    for (int round = 0; round < 5; ++round) {
        const QTemporaryDir scratch;
        QFile::copy(QDir(folder).filePath("week-2.json"), scratch.filePath("week-2.json"));
        test::ChangingWindow user(QDir(folder).filePath("week-1.json"));
        test::walkThroughWeek(user, QDir(scratch.path()), [&](const test::Interaction& interaction) {
            waitUntilIdle();
            names << interaction.name;
            costs[interaction.name].push_back(costOf([&] { runUntilPainted(interaction); }));
        });
    }
    names.removeDuplicates();
    for (const QString& name : std::as_const(names))
        print(name, costs.at(name));
}

} // namespace numascape::bench
