#include "ui/tools/plan/planner.h"

#include "core/io/save.h"
#include "core/text/words.h"
#include "ui/base/widgets/card.h"
#include "ui/base/widgets/labels.h"
#include "ui/tools/plan/answer_view.h"
#include "ui/tools/plan/forms.h"
#include "ui/tools/plan/question_page.h"
#include "ui/tools/report/plan_pdf.h"
#include "ui/window/commands.h"

#include <QAction>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QFileDialog>
#include <QMenu>
#include <QStackedWidget>
#include <QToolButton>

namespace numascape::ui {
namespace {

struct PlanQuestion {
    const char* id;
    Phrase tab;
    Phrase title;
    QuestionForm* (*makeForm)(const Document&);
};

std::span<const PlanQuestion> planQuestions() {
    static const std::array<PlanQuestion, 7> questions{{
        {"planFit", phrase("plan", "Fit"), phrase("plan", "How many more fit?"), makeFitForm},
        {"planDrain", phrase("plan", "Drain"), phrase("plan", "Can we lose it?"), makeDrainForm},
        {"planLoss", std::string("N+1"), phrase("plan", "Can we lose any one?"), makeLossForm},
        {"planSize", phrase("plan", "Buy"), phrase("size", "What should we buy?"), makeSizeForm},
        {"planCompare", phrase("plan", "Compare"), phrase("compare", "Which setting is better?"), makeCompareForm},
        {"planCheck", phrase("plan", "Check"), phrase("check", "What is wrong today?"), makeCheckForm},
        {"planMoves", phrase("plan", "Move"), phrase("plan", "What should we move?"), makeMovesForm},
    }};
    return questions;
}

class PlanPanel final : public Card {
public:
    explicit PlanPanel(Workbench& workbench)
        : document_(workbench.document()), report_(*workbench.command("planReport")), tabs_(new QButtonGroup(this)),
          stack_(new QStackedWidget) {
        addCommandLink(phrase("plan", "PDF…"), report_);
        addCommandLink(phrase("plan", "Back to Why"), *workbench.command("planClose"));
        auto* row = new QHBoxLayout;
        row->setSpacing(2);
        row->addStretch();
        for (int id = 0; const PlanQuestion& question : planQuestions()) {
            addTab(*row, *tabs_, id, text::say(question.tab));
            tabs_->button(id++)->setToolTip(plainTip({}, text::say(question.title)));
        }
        body().addLayout(row);
        body().addWidget(stack_, 1);
        connect(tabs_, &QButtonGroup::idClicked, this, &PlanPanel::turnTo);
        connect(&document_, &Document::opened, this, &PlanPanel::startAfresh);
    }

    void open(int id) {
        turnTo(id);
        pages_[id]->takeSelection();
        tabs_->button(id)->setFocus();
    }

    void askWhereToSave() {
        auto* dialog =
            new QFileDialog(window(), report_.iconText(), QStringLiteral("plan.pdf"), QStringLiteral("PDF (*.pdf)"));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QStringLiteral("pdf"));
        connect(dialog, &QFileDialog::fileSelected, this, &PlanPanel::saveReport);
        dialog->open();
    }

private:
    void addCommandLink(const Phrase& label, QAction& action) {
        QToolButton* link = linkButton(text::say(label));
        link->setToolTip(plainTip({}, action.iconText()));
        link->setEnabled(action.isEnabled());
        connect(link, &QToolButton::clicked, &action, &QAction::trigger);
        connect(&action, &QAction::enabledChanged, link, &QWidget::setEnabled);
        addControl(link);
    }

    void turnTo(int id) {
        const PlanQuestion& question = planQuestions()[id];
        QuestionPage*& page = pages_[id];
        if (!page) {
            page = new QuestionPage(document_, question.makeForm(document_));
            page->setObjectName(QLatin1String(question.id) + QLatin1String("Page"));
            page->takeSelection();
            connect(page, &QuestionPage::answerChanged, this, [this] {
                report_.setEnabled(
                    std::ranges::any_of(pages_, [](const auto& each) { return bool(each.second->answer()); }));
            });
            stack_->addWidget(page);
        }
        stack_->setCurrentWidget(page);
        tabs_->button(id)->setChecked(true);
        setTitle(text::say(question.title));
    }

    /// Forms and answers about another cluster are of no use.
    void startAfresh() {
        for (const auto& [id, page] : std::exchange(pages_, {}))
            delete page;
        report_.setEnabled(false);
        // What opens a file selects a pod next, and the form should start from that.
        QMetaObject::invokeMethod(this, [this] { turnTo(tabs_->checkedId()); }, Qt::QueuedConnection);
    }

    std::vector<Answer> answers() const {
        std::vector<Answer> all;
        for (const auto& [id, page] : pages_)
            if (page->answer())
                all.push_back(*page->answer());
        return all;
    }

    void saveReport(const QString& path) {
        try {
            io::writeFile(path, planAsPdf(document_.title(), document_.cluster(), answers()));
            document_.announce(
                text::say(phrase("plan", "Saved as %1").with(QDir::toNativeSeparators(path).toStdString())),
                Tone::Good);
        } catch (const InputError& error) {
            document_.announce(text::say(error), Tone::Bad);
        }
    }

    Document& document_;
    QAction& report_;
    QButtonGroup* tabs_;
    QStackedWidget* stack_;
    std::map<int, QuestionPage*> pages_;
};

} // namespace

void installPlanner(Workbench& workbench) {
    constexpr Workbench::Menu menu = Workbench::Menu::Plan;
    const auto panel = std::make_shared<PlanPanel*>();
    for (int id = 0; const PlanQuestion& question : planQuestions()) {
        const QKeySequence keys(QStringLiteral("Alt+%1").arg(id + 1));
        addCommand(workbench, {menu, question.id, question.title, keys}, [&workbench, panel, id] {
            if (!*panel)
                *panel = new PlanPanel(workbench);
            workbench.showSidePanel(*panel);
            workbench.command("planClose")->setEnabled(true);
            (*panel)->open(id);
        });
        ++id;
    }
    workbench.menu(menu).addSeparator();
    addCommand(workbench, {menu, "planReport", phrase("plan", "Save the answers as a PDF report…")}, [panel] {
        (*panel)->askWhereToSave();
    })->setEnabled(false);
    addCommand(workbench, {menu, "planClose", phrase("plan", "Back to Why"), Qt::ALT | Qt::Key_0}, [&workbench] {
        workbench.showSidePanel(nullptr);
        workbench.command("planClose")->setEnabled(false);
    })->setEnabled(false);
}

} // namespace numascape::ui
