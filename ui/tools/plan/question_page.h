#pragma once

#include "ui/base/widgets/task.h"
#include "ui/tools/plan/question_form.h"
#include "ui/tools/report/report_look.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace numascape::ui {

class AnswerView;

/// One question: its form over its answer. While it is visible, it asks again by itself where that is quick, and
/// its answer heats the map.
class QuestionPage final : public QWidget {
    Q_OBJECT
public:
    /// It takes ownership of `form`.
    QuestionPage(Document& document, QuestionForm* form);

    /// The last one, which may be out of date; null if there is none.
    const std::shared_ptr<const Answer>& answer() const { return answer_; }
    /// Whether the answer is to the form and the cluster as they are.
    bool current() const;
    void takeSelection();
    void askUnlessCurrent();
    /// The question as its form now asks it. Throws InputError if a field cannot be used.
    Asking asking();

Q_SIGNALS:
    void answerChanged();
    /// The answer was a whole plan, and is now among the changes.
    void planApplied();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void limitForm();
    void followDocument();
    void followCluster();
    void noteSelection();
    bool quick() const;
    void reconsider();
    void askNow();
    void setAnswer(std::shared_ptr<const Answer> next);
    void fail(const QString& message);
    void showState();
    void showHeat(bool shown);
    void apply(const Proposal& proposal);
    void goTo(Symbol node, Symbol pod);

    Document& document_;
    QuestionForm* form_;
    QWidget* scroller_;
    AnswerView* view_;
    QLabel* state_;
    QProgressBar* progress_;
    QPushButton* button_;
    QWidget* stateRow_;

    ClusterPtr followed_;                ///< What the form's choices come from.
    Prices prices_;                      ///< Those that went with `followed_`.
    std::pair<Symbol, Symbol> selected_; ///< The pod and the node.
    std::shared_ptr<const Answer> answer_;
    std::shared_ptr<const MapOverlay> heat_;
    Prices answerPrices_;
    bool edited_ = false;  ///< The form was edited since the answer.
    bool leading_ = false; ///< A row of the answer is changing the selection.
    QTimer due_;
    Task asking_;
    Task applying_;
};

} // namespace numascape::ui
