#pragma once

#include <QObject>
#include <QTest>

#include <memory>

namespace numascape::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* sourceFile, SuiteFactory make);

/// Runs the suite that the first argument names, or all of them. Further arguments go to QtTest.
int runSuites(int argc, char** argv);

} // namespace numascape::test

/// Registers a QtTest class under the name of its source file.
#define NUMASCAPE_SUITE(Class)                                                                                         \
    static const bool registered##Class = numascape::test::registerSuite(                                              \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
