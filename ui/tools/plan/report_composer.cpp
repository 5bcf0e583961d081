#include "ui/tools/plan/report_composer.h"

#include "core/planning/money/plan.h"
#include "core/text/words.h"
#include "ui/base/sheet/sheet_view.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/file_dialogs.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/screen_room.h"
#include "ui/tools/report/answer_files.h"
#include "ui/tools/report/front_page.h"
#include "ui/tools/report/plan_pdf.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>

#include <algorithm>
#include <utility>

namespace numascape::ui {

ReportComposer::ReportComposer(Document& document, QWidget& window, std::vector<ReportPart> parts)
    : QDialog(&window), document_(document), parts_(std::move(parts)), choices_(new QWidget),
      title_(new QLineEdit(planTitle(document.title()))),
      allChanges_(new QCheckBox(text::say(phrase("brief", "The full list of changes")))), page_(new SheetView),
      state_(new ElidedLabel("muted")), progress_(new QProgressBar),
      saving_(new QPushButton(text::say(phrase("brief", "Save as PDF…")))),
      otherForms_(new QPushButton(text::say(phrase("brief", "Picture or CSV")))), closing_(new QPushButton) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(text::say(phrase("brief", "Report")));
    const Appearance& appearance = Appearance::instance();
    choices_->setLayout(makeChoices());
    choices_->setFixedWidth(std::max(appearance.scaled(250), choices_->minimumSizeHint().width()));
    page_->setObjectName("frontPage");
    page_->setAccessibleName(text::say(phrase("brief", "First page")));
    auto* paper = new QFrame;
    paper->setObjectName("card");
    (new QVBoxLayout(paper))->addWidget(page_);
    auto* row = new QHBoxLayout;
    row->setSpacing(14);
    row->addWidget(choices_);
    row->addWidget(paper, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row, 1);
    column->addLayout(makeFoot());

    connect(title_, &QLineEdit::textChanged, this, &ReportComposer::showPage);
    connect(&working_, &Task::failed, this, [this](const QString& why) { stop({why.toStdString(), Tone::Bad}); });
    connect(&working_, &Task::progressed, this, [this](double done) {
        const auto all = static_cast<double>(std::max<std::size_t>(1, wanted_.size()));
        progress_->setValue(
            std::max(progress_->value(), qRound(100 * (static_cast<double>(answers_.size()) + done) / all)));
    });
    working_.start(
        [scenario = document.scenario()](Progress& progress) {
            return Answer{scenario.current(), reportOf(planOf(scenario, todayIn(scenario), progress))};
        },
        [this](Answer plan) {
            plan_ = std::move(plan);
            showPage();
            showState();
            saving_->setFocus();
        });
    showState({phrase("brief", "Working out the first page…")});
    resizeOnScreen(*this, {1080, 1000});
    open();
}

QLayout* ReportComposer::makeChoices() {
    auto* column = new QVBoxLayout;
    column->setContentsMargins({});
    title_->setObjectName("reportTitle");
    title_->setAccessibleName(text::say(phrase("brief", "Title")));
    title_->setMaxLength(200);
    title_->setCursorPosition(0);
    column->addWidget(plainLabel(title_->accessibleName(), "strong"));
    column->addWidget(title_);
    column->addSpacing(10);
    column->addWidget(plainLabel(text::say(phrase("brief", "After the first page")), "strong"));
    allChanges_->setObjectName("part:changes");
    column->addWidget(allChanges_);
    for (const ReportPart& part : parts_) {
        QCheckBox* box = boxes_.emplace_back(new QCheckBox(literalCaption(text::say(part.title))));
        box->setObjectName("part:" + part.id);
        column->addWidget(box);
    }
    column->addWidget(paragraphLabel(
        text::say(phrase(
            "brief",
            "Each is worked out afresh, as its form in the planner asks it. Open a question there to have it listed here.")),
        "muted"));
    column->addStretch();
    return column;
}

QLayout* ReportComposer::makeFoot() {
    state_->setObjectName("reportState");
    progress_->setTextVisible(false);
    progress_->setFixedSize(160, 8);
    progress_->setRange(0, 0); // The first page asks several questions, each of which counts from 0.
    saving_->setObjectName("saveReport");
    saving_->setDefault(true);
    setRole(*saving_, "primary");
    closing_->setObjectName("closeReport");
    otherForms_->setMenu(new QMenu(otherForms_));
    otherForms_->menu()->addAction(text::say(phrase("plan", "Save this answer as a 16:9 picture…")), this,
                                   [this] { saveAsPicture(document_, *this, plan_.value().report); });
    otherForms_->menu()->addAction(text::say(phrase("plan", "Save this answer as CSV…")), this,
                                   [this] { saveAsCsv(document_, *this, plan_.value().report); });
    connect(saving_, &QPushButton::clicked, this, [this] {
        chooseFileToSave(*this, phrase("brief", "Save as PDF…"), "PDF (*.pdf)", "plan.pdf",
                         [this](const QString& path) { save(path); });
    });
    connect(closing_, &QPushButton::clicked, this, &ReportComposer::reject);
    // The window's own notice would lie behind this dialog.
    connect(&document_, &Document::announced, this,
            [this](const QString& words, Tone tone) { showState({words.toStdString(), tone}); });
    auto* row = new QHBoxLayout;
    row->addWidget(progress_);
    row->addWidget(state_, 1);
    for (QPushButton* button : {otherForms_, closing_, saving_})
        row->addWidget(button);
    return row;
}

void ReportComposer::showPage() {
    if (plan_)
        page_->setSheet(std::make_shared<WrittenSheet>(frontPageOf(title_->text(), plan_->report)));
}

void ReportComposer::showState(const Line& message) {
    const bool busy = working_.busy();
    state_->setText(text::say(message.text));
    setRole(*state_, message.tone == Tone::Bad ? "bad" : "muted");
    progress_->setVisible(busy);
    choices_->setEnabled(path_.isEmpty());
    saving_->setEnabled(plan_ && !busy);
    otherForms_->setEnabled(plan_ && !busy);
    closing_->setText(text::say(busy ? phrase("plan", "Cancel") : phrase("plan", "Close")));
}

void ReportComposer::save(const QString& path) {
    path_ = path;
    progress_->setRange(0, 100);
    progress_->setValue(0);
    for (std::size_t at = 0; at < parts_.size(); ++at)
        if (boxes_[at]->isChecked())
            wanted_.push_back(&parts_[at]);
    askNext();
}

void ReportComposer::askNext() {
    if (answers_.size() == wanted_.size()) {
        std::vector<Answer> all(allChanges_->isChecked() ? 2 : 1, plan_.value());
        all.insert(all.end(), answers_.begin(), answers_.end());
        const QString path = path_;
        stop({});
        if (writeAnswerFile(document_, path, planAsPdf(title_->text(), all)))
            accept();
        return;
    }
    const ReportPart& part = *wanted_[answers_.size()];
    const auto named = [title = part.title](const InputError& error) {
        return InputError(phrase("brief", "Nothing was saved. “%1”: %2").with(title, error.cause));
    };
    try {
        working_.start(
            [asking = part.asking(), cluster = document_.cluster(), named](Progress& progress) {
                try {
                    return Answer{cluster, asking(cluster, progress)};
                } catch (const InputError& error) {
                    throw named(error);
                }
            },
            [this](Answer answer) {
                answers_.push_back(std::move(answer));
                askNext();
            });
        showState({phrase("brief", "Part %1 of %2: %3").with(answers_.size() + 1, wanted_.size(), part.title)});
    } catch (const InputError& error) {
        stop({named(error).cause, Tone::Bad});
    }
}

void ReportComposer::stop(const Line& why) {
    working_.cancel();
    path_.clear();
    wanted_.clear();
    answers_.clear();
    showState(why);
}

void ReportComposer::reject() {
    if (path_.isEmpty())
        return QDialog::reject();
    stop({phrase("brief", "Cancelled. Nothing was saved.")});
}

} // namespace numascape::ui
