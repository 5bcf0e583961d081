#pragma once

#include "ui/base/widgets/card.h"
#include "ui/base/widgets/task.h"
#include "ui/panels/workloads/workload_rows.h"

class QMenu;
class QToolButton;

namespace numascape::ui {

class PodDrag;
class WhenShown;
class WorkloadTree;
struct FormActions;

/// Who asks for what, as a tree; and under it what does not run: pending and refused pods, and templates.
/// The rows are made off the GUI thread.
class WorkloadsPanel : public Card {
    Q_OBJECT
public:
    WorkloadsPanel(Document& document, PodDrag& drag, const FormActions& forms);

    WorkloadTree* const groups;
    WorkloadTree* const waiting;

Q_SIGNALS:
    void menuRequested(QPoint global);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fillGroupingMenu(QMenu& menu);
    void fillMeasureMenu(QMenu& menu);
    void groupBy(const Grouping& by);
    void sortBy(int column);
    void loadGroups();
    void loadWaiting();
    void fitWaiting();

    const Document& document_;
    Fleet& fleet_;
    Grouping by_;
    WorkloadOrder order_;
    QToolButton* groupingLink_;
    QToolButton* measureLink_;
    WhenShown* groupsRefresher_;
    Task grouping_;
    Task judging_;
};

} // namespace numascape::ui
