#pragma once

#include <QObject>
#include <QTest>

#include <memory>
#include <utility>

namespace numascape::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* sourceFile, SuiteFactory make);

/// Runs the suite that the first argument names, or all of them. Further arguments go to QtTest.
int runSuites(int argc, char** argv);

template <typename Range>
Range nonEmpty(Range&& range, const char* statement, const char* file, int line) {
    QTest::qVerify(range.begin() != range.end(), statement, "", file, line);
    return std::forward<Range>(range);
}

} // namespace numascape::test

/// Gives the range, and fails the test if it is empty: a loop of assertions over nothing would pass.
#define NON_EMPTY(...) numascape::test::nonEmpty(__VA_ARGS__, "NON_EMPTY(" #__VA_ARGS__ ")", __FILE__, __LINE__)

/// For a test that needs a shell script in place of kubectl, or a named pipe.
#ifdef Q_OS_UNIX
#define NEEDS_UNIX() static_cast<void>(0)
#else
#define NEEDS_UNIX() QSKIP("It needs Unix")
#endif

/// Registers a QtTest class under the name of its source file.
#define NUMASCAPE_SUITE(Class)                                                                                         \
    static const bool registered##Class = numascape::test::registerSuite(                                              \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
