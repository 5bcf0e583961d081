#include "core/text/language.h"
#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    numascape::text::useLanguage("en");
    return numascape::test::runSuites(argc, argv);
}
