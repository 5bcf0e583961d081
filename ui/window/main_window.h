#pragma once

#include "ui/base/document/document.h"

#include <QMainWindow>

#include <memory>

namespace numascape::ui {

class LessonPlayer;
class PanelArea;
class PanelRing;
class Recovery;
class WelcomePage;
struct Features;

/// Puts the features together: it makes them, gives them menus, and chooses the layout that is shown.
class MainWindow final : public QMainWindow {
    Q_OBJECT
public:
    /// It gives the application the style sheet once the panels are made. Under one, a widget and all within it are
    /// styled again each time that it gets a parent.
    MainWindow(Document& document, Recovery& recovery, LessonPlayer& lessonPlayer, const QString& styleSheet);
    ~MainWindow() override;

    Document& document();
    /// Opens the live cluster of `context`, or the files, or else the first example. It also offers to recover work
    /// that a crash left behind.
    void openAtStart(const QStringList& paths, const QString& context = {});
    /// As `show`, but the first window of a user fills a small screen, since only the desktop knows its frame.
    /// If it has nothing but the example to show, it offers the three doors.
    void showAtStart();
    void saveLayout() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showLayout();
    void makeRoomForInspector();
    void showLessonStep();
    void dressForStage();
    void welcome();
    void endWelcome();
    void invite();
    void updateTitle();

    std::unique_ptr<Features> features_;
    PanelArea* area_;
    PanelRing* ring_;
    QToolBar* header_ = nullptr;
    WelcomePage* welcome_ = nullptr; ///< Null unless it is shown.
    bool planning_ = false;
    bool startedOnExample_ = false;
    bool firstStart_ = false;
};

} // namespace numascape::ui
