#pragma once

#include "ui/base/document/document.h"

#include <QMainWindow>

#include <memory>

namespace numascape::ui {

class LessonPlayer;
class PanelArea;
class PanelRing;
class Recovery;
struct Features;

/// Puts the features together: it makes them, gives them menus, and chooses the layout that is shown.
class MainWindow final : public QMainWindow {
    Q_OBJECT
public:
    MainWindow(Document& document, Recovery& recovery, LessonPlayer& lessonPlayer);
    ~MainWindow() override;

    Document& document();
    /// Opens the live cluster of `context`, or the files, or else the first example. It also offers to recover work
    /// that a crash left behind.
    void openAtStart(const QStringList& paths, const QString& context = {});
    /// As `show`, but the first window of a user fills a small screen, since only the desktop knows its frame.
    void showAtStart();
    void saveLayout() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showLayout();
    void makeRoomForInspector();
    void showLessonStep();
    void updateTitle();

    std::unique_ptr<Features> features_;
    PanelArea* area_;
    PanelRing* ring_;
    bool planning_ = false;
};

} // namespace numascape::ui
