#include "tests/bench/first_picture.h"

#include <QApplication>
#include <QMainWindow>

int main(int argc, char** argv) {
    numascape::bench::FirstPicture::endProcess();
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(1600, 960);
    window.show();
    return QApplication::exec();
}
