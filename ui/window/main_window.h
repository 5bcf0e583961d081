#pragma once

#include "ui/window/workbench.h"

#include <QMainWindow>

#include <map>

class QBoxLayout;
class QSplitter;
class QStackedWidget;

namespace numascape::ui {

class DetailCard;

/// The frame: menus, tool bar and the places where features put their panels.
class MainWindow final : public QMainWindow, public Workbench {
    Q_OBJECT
public:
    explicit MainWindow(Document& document);

    Document& document() override { return document_; }
    QWidget& window() override { return *this; }
    PodDrag& drag() override { return *drag_; }
    QMenu& menu(Menu which) override { return *menus_.at(which); }
    QAction* addCommand(Menu which, const QString& id, const QString& text, const QKeySequence& shortcut,
                        std::function<void()> run) override;
    QAction* command(const QString& id) const override;
    void addToolControl(const QString& label, QWidget* control) override;
    void setPanel(Area area, QWidget* panel) override;
    void addDetailPage(const QString& id, const QString& tabText, QWidget* page) override;
    void showDetailPage(const QString& id) override;
    void showSidePanel(QWidget* panel) override;

    void saveLayout() const;

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void makeAreas();
    void makeToolBar();
    void resetLayout();
    void updateTitle();

    Document& document_;
    PodDrag* drag_;
    std::map<Menu, QMenu*> menus_;
    std::map<QString, QAction*> commands_;
    std::vector<std::pair<QString, QWidget*>> toolControls_;

    QBoxLayout* strips_ = nullptr;
    QSplitter* columns_ = nullptr;
    QSplitter* centre_ = nullptr;
    QSplitter* reasons_ = nullptr;
    QStackedWidget* side_ = nullptr;
    DetailCard* details_ = nullptr;
    QList<int> ordinaryColumns_; ///< Their widths while a side panel has widened one.
    bool laidOut_ = false;
};

} // namespace numascape::ui
