#pragma once

#include "ui/tools/report/report_look.h"

#include <QWidget>

class QButtonGroup;
class QStackedWidget;

namespace numascape::ui {

class ButtonRow;
class SheetView;
class TablePanel;

/// A report: its words, proposals and charts on one tab, and a tab for each table.
class AnswerView final : public QWidget {
    Q_OBJECT
public:
    AnswerView();

    /// Only while it is `current` can its proposals be applied.
    void showAnswer(const std::shared_ptr<const Answer>& answer, bool current);
    /// In place of an answer.
    void showMessage(const Line& message);

Q_SIGNALS:
    void applyWanted(const numascape::Proposal& proposal);
    void kindsDeclaredAbsent(const std::set<numascape::Symbol>& kinds);
    void rowChosen(numascape::Symbol node, numascape::Symbol pod);

private:
    void makeTabs();
    void showTab(int id);

    std::shared_ptr<const Answer> answer_;
    ButtonRow* tabRow_;
    QButtonGroup* tabs_;
    QStackedWidget* stack_;
    SheetView* sheet_;
    TablePanel* table_;
};

} // namespace numascape::ui
