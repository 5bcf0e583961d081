#include "app/window.h"

#include <QApplication>
#include <QMainWindow>

namespace numascape::app {

int runWindow(int argc, char** argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    window.show();
    return QApplication::exec();
}

} // namespace numascape::app
