#pragma once

#include "ui/base/widgets/actions.h"
#include "ui/base/widgets/card.h"

#include <map>

class QButtonGroup;
class QStackedWidget;

namespace numascape {
struct Question;
}

namespace numascape::ui {

struct Answer;
class QuestionPage;

/// The planner's questions, each behind a tab. A question's page is made when it is first opened.
class PlanPanel : public Card {
    Q_OBJECT
public:
    explicit PlanPanel(Document& document);

    /// The one of `questions` that opens this question, which must be among them.
    QAction* actionFor(Question (*describe)()) const;

    QList<QAction*> questions; ///< Each opens one question.
    QAction* check;            ///< These are some of them.
    QAction* diff;
    QAction* cost;
    QAction* upgrade;
    QAction* savings;
    QAction* saveReport;
    QAction* savePicture; ///< This and the next take the answer that is shown.
    QAction* saveTable;
    QAction* leave; ///< Enabled while the panel is shown. The window decides what takes its place.

Q_SIGNALS:
    /// A question is about to be opened, so the panel must be brought into sight.
    void wanted();

protected:
    void showEvent(QShowEvent* /*event*/) override { leave->setEnabled(true); }
    void hideEvent(QHideEvent* /*event*/) override { leave->setEnabled(false); }

private:
    void open(int id);
    void turnTo(int id);
    void startAfresh();
    /// Null if the question in sight has none.
    const Answer* shownAnswer() const;
    void updateActions();
    void composeReport();

    Document& document_;
    QButtonGroup* tabs_;
    QStackedWidget* stack_;
    std::map<int, QuestionPage*> pages_;
};

} // namespace numascape::ui
