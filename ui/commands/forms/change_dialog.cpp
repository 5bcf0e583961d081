#include "ui/commands/forms/change_dialog.h"

#include "core/planning/changes/changes.h"
#include "core/planning/changes/node_steps.h"
#include "core/planning/changes/workload_steps.h"
#include "core/planning/impact.h"
#include "core/planning/questions/upgrade.h"
#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/form_scroller.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/screen_room.h"
#include "ui/commands/forms/changing.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QShowEvent>

#include <array>

namespace numascape::ui {

struct ChangeTrial {
    Moment moment;
    Impact impact;
    Line effect;                 ///< In place of the impact.
    std::vector<Phrase> details; ///< More about the effect, such as a line for each pod.
};

namespace {

bool placesPodsAtOnce(const Step& change) {
    return std::visit(
        []<typename Kind>(const Kind& /*each*/) {
            return requires(Engine& engine, const Kind& each) { applyChange(engine, each); };
        },
        change);
}

constexpr int mostListed = 500;

void describeUpgrade(const UpgradeAnswer& answer, ChangeTrial& trial) {
    const Report report = reportOf(answer);
    trial.effect = report.headline;
    for (const Line& remark : report.remarks)
        trial.details.push_back(remark.text);
    for (const UpgradeAnswer::Change& change : answer.changes)
        if (std::ssize(trial.details) < mostListed)
            trial.details.push_back(phrase("forms", "%1: %2 (%3)")
                                        .with(text::shortPodName(change.pod),
                                              text::withShortNames(change.what, *answer.cluster),
                                              describeRules(change)));
}

const char* roleOf(Tone tone) {
    return std::array{"", "muted", "good", "warning", "bad"}[static_cast<std::size_t>(tone)];
}

} // namespace

ChangeDialog::ChangeDialog(Document& document, QWidget& parent, const QString& title, const QString& verb)
    : QDialog(&parent), document_(document), fields_(new QVBoxLayout), help_(paragraphLabel({}, "muted")),
      verdict_(paragraphLabel({})), affected_(new QListWidget) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 6, 0);
    column->addLayout(fields_);
    column->addStretch();
    auto* scroller = new FormScroller(page);

    auto* rule = new QFrame;
    rule->setObjectName("rule");
    help_->setMinimumHeight(Appearance::instance().scaled(32));
    help_->setAlignment(Qt::AlignTop);
    affected_->setMaximumHeight(Appearance::instance().scaled(96));
    affected_->setWordWrap(true);
    affected_->setAccessibleName(text::say(phrase("forms", "Pods affected")));
    affected_->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    apply_ = buttons->addButton(verb, QDialogButtonBox::AcceptRole);

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(16, 14, 10, 12);
    whole->addWidget(scroller, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{rule, help_, verdict_, affected_, buttons})
        whole->addWidget(part);
    apply_->setDefault(true); // must follow its parenting, or the dialog forgets it when focus moves

    connect(buttons, &QDialogButtonBox::accepted, this, &ChangeDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&trial_, &Task::failed, this, &ChangeDialog::showFault);
    connect(&trial_, &Task::progressed, this, [this](double done) {
        if (done == 0) // only an upgrade reports its progress
            return;
        verdict_->setText(text::say(phrase("forms", "Judging each pod… %1").with(Percent{done})));
        setRole(*verdict_, "muted");
        affected_->hide();
    });
    connect(&document, &Document::scenarioChanged, this, &ChangeDialog::tryChange);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (now && isAncestorOf(now))
            help_->setText(now->accessibleDescription());
    });
    resizeOnScreen(*this, {600, 680});
}

void ChangeDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    for (QWidget* input = nextInFocusChain(); input != this && !event->spontaneous(); input = input->nextInFocusChain())
        if (fields_->parentWidget()->isAncestorOf(input) && input->isVisible() && input->isEnabled() &&
            (input->focusPolicy() & Qt::TabFocus) != 0) {
            input->setFocus();
            break;
        }
    tryChange();
}

void ChangeDialog::tryChange() {
    if (!isVisible())
        return;
    outcome_.reset();
    acceptWhenReady_ = false;
    try {
        trial_.start(
            [before = base(), change = steps()](Progress& progress) {
                ChangeTrial trial{perform(*before, change)};
                if (const auto* upgrade = change.size() == 1 ? std::get_if<step::Upgrade>(&change.front()) : nullptr) {
                    describeUpgrade(ask(before, UpgradeQuery{*upgrade}, progress), trial);
                } else if (change.size() == 1 && placesPodsAtOnce(change.front())) {
                    trial.effect = describeEffect(*before, trial.moment);
                    trial.effect.text =
                        phrase("changes", "%1: %2").with(titleOfChange(*before, trial.moment), trial.effect.text);
                } else {
                    trial.impact = impactOf(*before, *trial.moment.after);
                }
                return trial;
            },
            [this](const ChangeTrial& trial) {
                outcome_ = trial.moment;
                showImpact(trial);
                if (acceptWhenReady_)
                    accept();
            });
    } catch (const InputError& error) {
        trial_.cancel();
        showFault(text::say(error));
    }
}

void ChangeDialog::showFault(const QString& message) {
    verdict_->setText(message);
    setRole(*verdict_, "bad");
    affected_->hide();
    apply_->setEnabled(false);
}

void ChangeDialog::showImpact(const ChangeTrial& trial) {
    const auto& [repinned, displaced] = trial.impact;
    QStringList sentences;
    if (!displaced.empty())
        sentences << text::say(phrase("forms", "%n running pod(s) would be refused, and {returns|return} to Pending.",
                                      nullptr, displaced.size()));
    if (!repinned.empty())
        sentences << text::say(phrase("forms", "%n running pod(s) would be pinned anew.", nullptr, repinned.size()));
    verdict_->setText(sentences.isEmpty() ? text::say(phrase("forms", "No running pod moves.")) : sentences.join(u' '));
    setRole(*verdict_, sentences.isEmpty() ? "muted" : "warning");
    if (!trial.effect.text.empty()) {
        verdict_->setText(text::say(trial.effect.text));
        setRole(*verdict_, roleOf(trial.effect.tone));
    }

    affected_->clear();
    for (const Phrase& line : trial.details)
        affected_->addItem(text::say(line));
    for (const auto* changes : {&displaced, &repinned})
        for (const Impact::Change& change : *changes)
            if (affected_->count() < mostListed)
                affected_->addItem(
                    text::say(phrase("forms", "%1 on %2: %3").with(change.pod.shortName(), change.node, change.what)));
    affected_->setVisible(affected_->count() > 0);
    apply_->setEnabled(true);
}

void ChangeDialog::accept() {
    // Enter may be pressed before the last edit has been tried. If that edit harms a pod, the user must see so first.
    const bool waited = std::exchange(acceptWhenReady_, trial_.busy());
    if (!outcome_ || (waited && affected_->count() > 0))
        return;
    Moment moment = *std::exchange(outcome_, std::nullopt);
    QDialog::accept();
    if (const std::optional<std::size_t> index = replaced_)
        return changeScenario(document_, *parentWidget(), describe(moment.event), [index, moment](Scenario scenario) {
            return withChangeEdited(std::move(scenario), *index, moment);
        });
    document_.commit(std::move(moment));
    applied();
}

} // namespace numascape::ui
