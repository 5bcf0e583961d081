#include "ui/tools/plan/plan_panel.h"

#include "core/questions/money_questions.h"
#include "core/questions/upgrade_question.h"
#include "core/text/words.h"
#include "ui/base/widgets/button_row.h"
#include "ui/base/widgets/labels.h"
#include "ui/tools/plan/answer_view.h"
#include "ui/tools/plan/question_page.h"
#include "ui/tools/plan/report_composer.h"
#include "ui/tools/report/answer_files.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QMenu>
#include <QStackedWidget>
#include <QToolButton>

namespace numascape::ui {
namespace {

struct PlanQuestion {
    const char* id;
    Phrase tab;
    Phrase title;
    Question (*describe)();
    bool needsNoChoice = false; ///< A report may hold it although its form was never opened.
};

std::span<const PlanQuestion> planQuestions() {
    static const std::array<PlanQuestion, 12> questions{{
        {"planFit", phrase("plan", "Fit"), phrase("plan", "How many more fit?"), fitQuestion},
        {"planDrain", phrase("plan", "Drain"), phrase("plan", "Can we lose it?"), drainQuestion},
        {"planLoss", std::string("N+1"), phrase("plan", "Can we lose any one?"), lossQuestion, true},
        {"planSize", phrase("plan", "Buy"), phrase("size", "What should we buy?"), sizeQuestion, true},
        {"planCompare", phrase("plan", "Compare"), phrase("compare", "Which setting is better?"), compareQuestion},
        {"planCheck", phrase("plan", "Check"), phrase("check", "What is wrong today?"), checkQuestion, true},
        {"planMoves", phrase("plan", "Move"), phrase("plan", "What should we move?"), movesQuestion},
        {"planDiff", phrase("plan", "Before/after"), phrase("plan", "Before and after"), diffQuestion, true},
        {"planRightsize", phrase("rightsize", "Right-size"), phrase("rightsize", "What should pods ask for?"),
         rightsizeQuestion},
        {"planCost", phrase("money", "Cost"), phrase("money", "What does it cost?"), costQuestion, true},
        {"planUpgrade", phrase("plan", "Upgrade"), phrase("upgrade", "What changes if we upgrade?"), upgradeQuestion},
        {"planSavings", phrase("savings", "Savings"), phrase("savings", "How can we pay less?"), savingsQuestion},
    }};
    return questions;
}

} // namespace

PlanPanel::PlanPanel(Document& document)
    : document_(document), tabs_(new QButtonGroup(this)), stack_(new QStackedWidget) {
    saveReport = makeAction(*this, "planReport", phrase("changes", "Report…"), Qt::CTRL | Qt::Key_P,
                            [this] { composeReport(); });
    savePicture = makeAction(*this, "planPicture", phrase("plan", "Save this answer as a 16:9 picture…"), {},
                             [this] { saveAsPicture(document_, *window(), shownAnswer()->report); });
    saveTable = makeAction(*this, "planTable", phrase("plan", "Save this answer as CSV…"), {},
                           [this] { saveAsCsv(document_, *window(), shownAnswer()->report); });
    leave = makeAction(*this, "planClose", phrase("plan", "Close the planner"), Qt::ALT | Qt::Key_0);
    QToolButton* saving = linkButton(text::say(phrase("plan", "Save as…")));
    saving->setMenu(new QMenu(saving));
    saving->menu()->addActions({savePicture, saveTable, saveReport});
    saving->setPopupMode(QToolButton::InstantPopup);
    addControl(saving);
    QToolButton* closing = actionLink(*leave, text::say(phrase("plan", "Close")));
    closing->setToolTip(plainTip({}, leave->iconText()));
    connect(leave, &QAction::enabledChanged, closing, &QWidget::setEnabled);
    addControl(closing);
    updateActions();
    leave->setEnabled(false);

    constexpr int lastWithKey = 9;
    auto* row = new ButtonRow;
    for (int id = 0; const PlanQuestion& question : planQuestions()) {
        questions << makeAction(*this, question.id, question.title,
                                id < lastWithKey ? QStringLiteral("Alt+%1").arg(id + 1) : QString(),
                                [this, id] { open(id); });
        row->add(tabButton(*tabs_, id, text::say(question.tab)));
        tabs_->button(id++)->setToolTip(plainTip({}, text::say(question.title)));
    }
    check = actionFor(checkQuestion);
    diff = actionFor(diffQuestion);
    cost = actionFor(costQuestion);
    upgrade = actionFor(upgradeQuestion);
    upgrade->setShortcut(Qt::CTRL | Qt::Key_U);
    savings = actionFor(savingsQuestion);
    body().addWidget(row);
    body().addWidget(stack_, 1);
    connect(tabs_, &QButtonGroup::idClicked, this, &PlanPanel::turnTo);
    connect(&document_, &Document::opened, this, &PlanPanel::startAfresh);
}

QAction* PlanPanel::actionFor(Question (*describe)()) const {
    return questions.at(std::ranges::find(planQuestions(), describe, &PlanQuestion::describe) -
                        planQuestions().begin());
}

void PlanPanel::open(int id) {
    Q_EMIT wanted();
    turnTo(id);
    pages_[id]->takeSelection();
    // Its defaults are what most people want, so it does not wait for its button, however long it takes.
    if (questions[id] == savings)
        pages_[id]->askUnlessCurrent();
    tabs_->button(id)->setFocus();
}

void PlanPanel::turnTo(int id) {
    const PlanQuestion& question = planQuestions()[id];
    QuestionPage*& page = pages_[id];
    if (!page) {
        page = new QuestionPage(document_, new QuestionForm(document_, question.describe()));
        page->setObjectName(QLatin1String(question.id) + QLatin1String("Page"));
        page->takeSelection();
        connect(page, &QuestionPage::answerChanged, this, &PlanPanel::updateActions);
        connect(page, &QuestionPage::planApplied, this, [this] {
            leave->trigger();
            composeReport();
        });
        stack_->addWidget(page);
    }
    stack_->setCurrentWidget(page);
    tabs_->button(id)->setChecked(true);
    setTitle(text::say(question.title));
    updateActions();
}

const Answer* PlanPanel::shownAnswer() const {
    const auto page = pages_.find(tabs_->checkedId());
    return page == pages_.end() ? nullptr : page->second->answer().get();
}

void PlanPanel::updateActions() {
    savePicture->setEnabled(shownAnswer() != nullptr);
    saveTable->setEnabled(shownAnswer() != nullptr);
}

/// Drops the forms and answers, which are about the cluster that was open before.
void PlanPanel::startAfresh() {
    if (pages_.empty())
        return;
    for (const auto& [id, page] : std::exchange(pages_, {}))
        delete page;
    updateActions();
    // Queued, since opening a file goes on to select a pod, and the form should start from that pod.
    QMetaObject::invokeMethod(this, [this] { turnTo(tabs_->checkedId()); }, Qt::QueuedConnection);
}

void PlanPanel::composeReport() {
    std::vector<ReportPart> parts;
    for (int id = 0; id < std::ssize(planQuestions()); ++id) {
        const PlanQuestion& question = planQuestions()[id];
        if (questions[id] == savings) // once it is applied, it is the first page
            continue;
        if (const auto page = pages_.find(id); page != pages_.end())
            parts.push_back({question.id, question.title, [asked = page->second] { return asked->asking(); }});
        else if (question.needsNoChoice)
            parts.push_back({question.id, question.title,
                             [this, &question] { return QuestionForm(document_, question.describe()).asking(); }});
    }
    new ReportComposer(document_, *window(), std::move(parts));
}

} // namespace numascape::ui
