#include "tests/support/suite.h"

#include <QFileInfo>

#include <map>

namespace numascape::test {
namespace {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool registerSuite(const char* sourceFile, SuiteFactory make) {
    return suites().emplace(QFileInfo(sourceFile).baseName(), make).second;
}

int runSuites(int argc, char** argv) {
    QStringList arguments(argv, argv + argc);
    const QString wanted = argc > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("No suite is named %s", qPrintable(wanted));
        return 1;
    }
    int failures = 0;
    for (const auto& [name, make] : suites())
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(make().get(), arguments);
    return failures == 0 ? 0 : 1;
}

} // namespace numascape::test
