#pragma once

#include <QFrame>

#include <functional>

namespace numascape::ui {

class Document;
class Notice;
class PodDrag;
struct FileActions;

/// What the very first start offers: learn, try the example, or open a cluster.
class WelcomePage final : public QFrame {
    Q_OBJECT
public:
    WelcomePage(QAction& firstLesson, const FileActions& files);

Q_SIGNALS:
    void exampleChosen();
};

/// Asks for the first drag in the example that is open, and rings the list of `pods`. Once a pod has been dropped,
/// it says what to look at and calls `done`, as it does when the notice is closed.
void inviteToDrag(Notice& notice, QWidget& pods, Document& document, const PodDrag& drag, QAction& showCourse,
                  const std::function<void()>& done);

} // namespace numascape::ui
