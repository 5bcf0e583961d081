#include "ui/tools/plan/plan_panel.h"

#include "core/io/save.h"
#include "core/questions/rightsize_question.h"
#include "core/text/csv.h"
#include "core/text/words.h"
#include "ui/base/widgets/file_dialogs.h"
#include "ui/base/widgets/labels.h"
#include "ui/tools/plan/answer_view.h"
#include "ui/tools/plan/question_page.h"
#include "ui/tools/report/plan_pdf.h"
#include "ui/tools/report/slide.h"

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
};

std::span<const PlanQuestion> planQuestions() {
    static const std::array<PlanQuestion, 9> questions{{
        {"planFit", phrase("plan", "Fit"), phrase("plan", "How many more fit?"), fitQuestion},
        {"planDrain", phrase("plan", "Drain"), phrase("plan", "Can we lose it?"), drainQuestion},
        {"planLoss", std::string("N+1"), phrase("plan", "Can we lose any one?"), lossQuestion},
        {"planSize", phrase("plan", "Buy"), phrase("size", "What should we buy?"), sizeQuestion},
        {"planCompare", phrase("plan", "Compare"), phrase("compare", "Which setting is better?"), compareQuestion},
        {"planCheck", phrase("plan", "Check"), phrase("check", "What is wrong today?"), checkQuestion},
        {"planMoves", phrase("plan", "Move"), phrase("plan", "What should we move?"), movesQuestion},
        {"planDiff", phrase("plan", "Before/after"), phrase("plan", "Before and after"), diffQuestion},
        {"planRightsize", phrase("rightsize", "Right-size"), phrase("rightsize", "What should pods ask for?"),
         rightsizeQuestion},
    }};
    return questions;
}

} // namespace

PlanPanel::PlanPanel(Document& document)
    : document_(document), tabs_(new QButtonGroup(this)), stack_(new QStackedWidget) {
    saveReport = makeAction(*this, "planReport", phrase("plan", "Save the answers as a PDF report…"), {}, [this] {
        chooseFileToSave(*window(), saveReport->iconText().toStdString(), QStringLiteral("PDF (*.pdf)"),
                         QStringLiteral("plan.pdf"), [this](const QString& path) { writeReport(path); });
    });
    savePicture = makeAction(*this, "planPicture", phrase("plan", "Save this answer as a 16:9 picture…"), {}, [this] {
        chooseFileToSave(*window(), savePicture->iconText().toStdString(),
                         QStringLiteral("PNG (*.png);;SVG (*.svg);;PDF (*.pdf)"), QStringLiteral("answer.png"),
                         [this](const QString& path) { writePicture(path); });
    });
    saveTable = makeAction(*this, "planTable", phrase("plan", "Save this answer as CSV…"), {}, [this] {
        chooseFileToSave(*window(), saveTable->iconText().toStdString(), QStringLiteral("CSV (*.csv)"),
                         QStringLiteral("answer.csv"), [this](const QString& path) { writeTable(path); });
    });
    leave = makeAction(*this, "planClose", phrase("plan", "Close the planner"), Qt::ALT | Qt::Key_0);
    QToolButton* saving = linkButton(text::say(phrase("plan", "Save as…")));
    saving->setMenu(new QMenu(saving));
    saving->menu()->addActions({savePicture, saveTable, saveReport});
    saving->setPopupMode(QToolButton::InstantPopup);
    addControl(saving);
    addLink(phrase("plan", "Close"), *leave);
    updateActions();
    leave->setEnabled(false);

    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addStretch();
    for (int id = 0; const PlanQuestion& question : planQuestions()) {
        questions << makeAction(*this, question.id, question.title, QStringLiteral("Alt+%1").arg(id + 1),
                                [this, id] { open(id); });
        addTab(*row, *tabs_, id, text::say(question.tab));
        tabs_->button(id++)->setToolTip(plainTip({}, text::say(question.title)));
    }
    check = findChild<QAction*>("planCheck");
    body().addLayout(row);
    body().addWidget(stack_, 1);
    connect(tabs_, &QButtonGroup::idClicked, this, &PlanPanel::turnTo);
    connect(&document_, &Document::opened, this, &PlanPanel::startAfresh);
}

void PlanPanel::addLink(const Phrase& label, QAction& action) {
    QToolButton* link = linkButton(text::say(label));
    link->setToolTip(plainTip({}, action.iconText()));
    connect(link, &QToolButton::clicked, &action, &QAction::trigger);
    connect(&action, &QAction::enabledChanged, link, &QWidget::setEnabled);
    addControl(link);
}

void PlanPanel::open(int id) {
    Q_EMIT wanted();
    turnTo(id);
    pages_[id]->takeSelection();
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
    saveReport->setEnabled(std::ranges::any_of(pages_, [](const auto& each) { return bool(each.second->answer()); }));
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

void PlanPanel::writeReport(const QString& path) {
    std::vector<Answer> answers;
    for (const auto& [id, page] : pages_)
        if (page->answer())
            answers.push_back(*page->answer());
    write(path, planAsPdf(document_.title(), document_.cluster(), answers));
}

void PlanPanel::writePicture(const QString& path) {
    const std::optional<FileFormat> format = formatOf(path);
    if (!format)
        document_.announce(text::say(phrase("export", "The file's name must end in .png, .svg or .pdf.")), Tone::Bad);
    else if (const Answer* answer = shownAnswer())
        write(path, slideOf(answer->report).bytes(*format));
}

void PlanPanel::writeTable(const QString& path) {
    if (const Answer* answer = shownAnswer())
        write(path, text::toCsv(answer->report.spreadsheet()).toUtf8());
}

void PlanPanel::write(const QString& path, const QByteArray& bytes) {
    try {
        io::writeFile(path, bytes);
        document_.announce(text::say(phrase("plan", "Saved as %1").with(QDir::toNativeSeparators(path).toStdString())),
                           Tone::Good);
    } catch (const InputError& error) {
        document_.announce(text::say(error), Tone::Bad);
    }
}

} // namespace numascape::ui
