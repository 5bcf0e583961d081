#include "core/text/language.h"
#include "tests/support/suite.h"
#include "ui/commands/files/user_files.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // Tests need no display, and must not touch the settings or recovery files of whoever runs them.
    const QTemporaryDir home;
    numascape::ui::placeUserFiles(home.path());
    // Qt's file dialog keeps settings of its own.
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(home.path()));
#ifdef Q_OS_WIN
    qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
#endif
    // The smallest screen that is supported.
    QFile screens(home.filePath("screens.json"));
    if (!screens.open(QIODevice::WriteOnly))
        return 1;
    screens.write(R"({"screens": [{"name": "small", "width": 1280, "height": 720}]})");
    screens.close();
    // A relative path, since Qt cuts this text at the colon of a drive.
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=screens.json");
    const QString sources = QDir::currentPath();
    QDir::setCurrent(home.path());
    const QApplication application(argc, argv);
    QDir::setCurrent(sources);

    QApplication::setOrganizationName("numascape-tests");
    numascape::text::useLanguage("en");
    return numascape::test::runSuites(argc, argv);
}
