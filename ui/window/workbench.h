#pragma once

#include "ui/base/document/document.h"

#include <QKeySequence>

class QAction;
class QMenu;

namespace numascape::ui {

class PodDrag;

/// What the window offers its features. A feature is one `install...(Workbench&)` function, and one line in
/// features.cpp; it knows no other feature.
class Workbench {
public:
    enum class Menu { File, Edit, View, Cluster, Plan, Lessons, Help };
    enum class Area {
        Left,
        Map,
        Scores,
        Why,
        Bottom,
        Guide,  ///< A strip above the panels, for a lesson. It takes room only while its widget is shown.
        Notice, ///< Under it, likewise; it takes any number of widgets.
    };

    virtual Document& document() = 0;
    virtual QWidget& window() = 0;
    virtual PodDrag& drag() = 0;

    virtual QMenu& menu(Menu which) = 0;
    /// Adds a command to a menu. Its `id` lets the tool bar, context menus, other features and tests reach it.
    virtual QAction* addCommand(Menu which, const QString& id, const QString& text, const QKeySequence& shortcut,
                                std::function<void()> run) = 0;
    /// Null if no feature has added it.
    virtual QAction* command(const QString& id) const = 0;
    /// Between the tool bar's buttons and its search field.
    virtual void addToolControl(const QString& label, QWidget* control) = 0;

    virtual void setPanel(Area area, QWidget* panel) = 0;
    /// A page of the card under the map. Its windowTitle is the card's title and its statusTip the subtitle.
    virtual void addDetailPage(const QString& id, const QString& tabText, QWidget* page) = 0;
    virtual void showDetailPage(const QString& id) = 0;
    /// Shows a wider panel in place of Scores and Why, and keeps it for next time; null brings those back.
    virtual void showSidePanel(QWidget* panel) = 0;

protected:
    ~Workbench() = default;
};

} // namespace numascape::ui
