#pragma once

#include "ui/base/widgets/actions.h"
#include "ui/base/widgets/card.h"

class QLabel;
class QMenu;
class QToolButton;

namespace numascape::ui {

class ChangeList;
class ChangeModel;
struct FormActions;

/// The scenario's changes, each with its effect, and the ways to switch off, edit, remove and add one.
class ChangesPanel final : public Card {
    Q_OBJECT
public:
    /// `compare` opens Before and after, and `saveReport` the report.
    ChangesPanel(Document& document, const FormActions& forms, QAction& compare, QAction& saveReport);

    QMenu* addMenu;
    QAction* showTimeline; ///< Checkable. The window decides where the timeline goes.

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addButtons(QAction& compare, QAction& saveReport);
    void fillAddMenu(const FormActions& forms);
    void refresh();
    void fitList();

    std::size_t current() const;
    void switchCurrent();
    void editCurrent();
    void removeCurrent();
    QString commandsOfCurrent() const;
    void copy(const QString& commands);
    void selectSubject();
    void openMenu(QPoint global);

    Document& document_;
    ChangeModel* model_;
    ChangeList* list_;
    QLabel* hint_;
    QToolButton* add_;
    QToolButton* unfold_;
    QList<QWidget*> needChanges_;
    std::size_t cursor_ = 0;
    bool unfolded_ = false;
};

} // namespace numascape::ui
