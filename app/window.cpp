#include "app/window.h"

#include "core/platform/console.h"
#include "ui/commands/files/user_files.h"
#include "ui/window/shell.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

namespace numascape::app {

int runWindow(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("numascape");
    QApplication::setApplicationName("numascape");
    QApplication::setApplicationDisplayName("Numascape");
    QApplication::setDesktopFileName("numascape");
    QApplication::setWindowIcon(QIcon(":/numascape.svg"));

    QCommandLineParser parser;
    parser.addOption({"context", {}, "NAME"});
    if (!parser.parse(QApplication::arguments())) {
        std::fprintf(stderr, "numascape: %s\n", qPrintable(parser.errorText()));
        return 2;
    }
    platform::closeOwnConsole();
    ui::placeUserFiles(qEnvironmentVariable("NUMASCAPE_HOME"));
    ui::Shell shell;
    shell.window().openAtStart(parser.positionalArguments(), parser.value("context"));
    shell.window().showAtStart();
    return QApplication::exec();
}

} // namespace numascape::app
