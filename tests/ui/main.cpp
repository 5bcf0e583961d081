#include "core/text/language.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QFile>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // Tests need no display, and must not touch the settings or recovery files of whoever runs them.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    // The smallest screen that is supported.
    QFile screens(home.filePath("screens.json"));
    if (!screens.open(QIODevice::WriteOnly))
        return 1;
    screens.write(R"({"screens": [{"name": "small", "width": 1280, "height": 720}]})");
    screens.close();
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" + screens.fileName().toLocal8Bit());

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("numascape-tests");
    numascape::text::useLanguage("en");
    return numascape::test::runSuites(argc, argv);
}
