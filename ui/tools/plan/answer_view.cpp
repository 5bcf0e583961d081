#include "ui/tools/plan/answer_view.h"

#include "core/model/spelling.h"
#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/sheet/sheet_view.h"
#include "ui/base/sheet/writing.h"
#include "ui/base/widgets/button_row.h"
#include "ui/base/widgets/labels.h"
#include "ui/panels/tables/table_panel.h"
#include "ui/tools/report/paged_table.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QStackedWidget>
#include <QToolButton>

namespace numascape::ui {

AnswerView::AnswerView()
    : tabRow_(new ButtonRow), tabs_(new QButtonGroup(this)), stack_(new QStackedWidget), sheet_(new SheetView),
      table_(new TablePanel(QStringLiteral("plan"))) {
    sheet_->setObjectName(QStringLiteral("answer"));
    sheet_->setAccessibleName(text::say(phrase("plan", "Answer")));
    stack_->addWidget(sheet_);
    stack_->addWidget(table_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(tabRow_);
    column->addWidget(stack_, 1);
    connect(tabs_, &QButtonGroup::idClicked, this, &AnswerView::showTab);
    connect(table_, &TablePanel::rowChosen, this, &AnswerView::rowChosen);
    showMessage({});
}

void AnswerView::showAnswer(const std::shared_ptr<const Answer>& answer, bool current) {
    sheet_->setSheet(std::make_shared<WrittenSheet>([this, answer, current](Sheet& sheet) {
        const Report& report = answer->report;
        writeHeadline(sheet,
                      text::withShortNames(
                          Report{.headline = report.headline, .remarks = report.remarks, .figures = report.figures},
                          *answer->cluster));
        sheet.take(4);
        const auto writeOffers = [&](std::span<const Proposal> proposals) {
            for (const Proposal& proposal : proposals) {
                Offer offer{.action = text::say(proposal.title),
                            .button = text::say(proposal.verb.empty() ? phrase("plan", "Apply") : proposal.verb)};
                if (current)
                    offer.press = [this, proposal] { Q_EMIT applyWanted(proposal); };
                writeOffer(sheet, offer);
            }
        };
        const auto writeTable = [&] {
            writeFirstRows(
                sheet, report.tables.front(), [this](Symbol node, Symbol pod) { Q_EMIT rowChosen(node, pod); },
                mostFirstRows, answer->cluster.get());
        };
        // A long list of proposals would push the figures that decide between them out of sight.
        const std::size_t leading = report.proposals.size() > 2 ? 1 : report.proposals.size();
        const bool whole = report.tables.front().rows.size() <= mostFirstRows;
        writeOffers(std::span(report.proposals).first(leading));
        if (whole)
            writeTable();
        if (leading < report.proposals.size())
            sheet.take(10);
        writeOffers(std::span(report.proposals).subspan(leading));
        for (Chart chart : report.charts) {
            for (Phrase& category : chart.categories)
                category = text::withShortNames(category, *answer->cluster);
            writeChart(sheet, chart);
        }
        if (!whole)
            writeTable();
        writeRisks(sheet, report);
        // The headline names what is unchecked, so the details can wait until the figures have been seen.
        sheet.take(8);
        for (const Phrase& line : report.unchecked)
            writeLine(sheet, {line, Tone::Muted});
        if (const std::set<Symbol>& kinds = report.kindsThatMayBeAbsent; current && !kinds.empty()) {
            sheet.take(4);
            writeOffer(
                sheet,
                {.action = text::say(
                     phrase("plan", "No %1 was read.").with(listOfAlternatives({kinds.begin(), kinds.end()}))),
                 .effect = text::say(phrase(
                     "plan", "If you did ask kubectl for them, say so, and answers will stop warning about them.")),
                 .button = text::say(phrase("plan", "There are none")),
                 .press = [this, kinds] { Q_EMIT kindsDeclaredAbsent(kinds); }});
        }
        writeAssumptions(sheet, report);
    }));
    if (std::exchange(answer_, answer) != answer)
        makeTabs();
}

void AnswerView::showMessage(const Line& message) {
    sheet_->setSheet(
        std::make_shared<WrittenSheet>([message](Sheet& sheet) { writeLine(sheet, message, TextRole::Body); }));
    answer_.reset();
    makeTabs();
}

void AnswerView::makeTabs() {
    const int before = tabs_->checkedId();
    const QList<QAbstractButton*> old = tabs_->buttons();
    tabRow_->clear();
    qDeleteAll(old);
    if (!answer_)
        return showTab(0);
    tabRow_->add(tabButton(*tabs_, 0, text::say(phrase("plan", "Answer"))));
    int id = 0;
    for (const ReportTable& table : answer_->report.tables)
        if (++id; !table.rows.empty())
            tabRow_->add(tabButton(*tabs_, id, text::say(table.title)));
    tabs_->button(tabs_->button(before) ? before : 0)->click();
}

void AnswerView::showTab(int id) {
    if (id > 0)
        table_->setTable(answer_->report.tables[id - 1], answer_->cluster);
    stack_->setCurrentIndex(std::min(id, 1));
}

} // namespace numascape::ui
