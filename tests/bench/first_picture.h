#pragma once

#include <QCoreApplication>
#include <QTimer>

#include <cstdlib>

namespace numascape::bench {

/// Ends the process once a window has been painted and handed to the display.
class FirstPicture final : public QObject {
public:
    /// Call it before the application is made.
    static void endProcess() {
        qAddPreRoutine([] { QCoreApplication::instance()->installEventFilter(new FirstPicture); });
    }

protected:
    bool eventFilter(QObject* /*target*/, QEvent* event) override {
        if (event->type() == QEvent::Paint)
            QTimer::singleShot(0, [] { std::_Exit(0); });
        return false;
    }
};

} // namespace numascape::bench
