#include "app/window.h"

#include "ui/document/opening.h"
#include "ui/files/examples.h"
#include "ui/window/shell.h"

#include <QApplication>

namespace numascape::app {

int runWindow(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("numascape");
    QApplication::setApplicationName("numascape");
    QApplication::setApplicationDisplayName("Numascape");

    ui::Shell shell;
    std::vector<io::Source> sources;
    for (const QString& path : QApplication::arguments().mid(1))
        sources.push_back({path});
    ui::Document& document = shell.window().document();
    Progress progress;
    if (sources.empty())
        ui::openExample(document, ui::examples().front());
    else
        ui::present(document, ui::readyToShow(io::load(sources, progress)), sources.front().name);
    shell.window().show();
    return QApplication::exec();
}

} // namespace numascape::app
