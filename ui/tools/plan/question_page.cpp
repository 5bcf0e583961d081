#include "ui/tools/plan/question_page.h"

#include "core/planning/changes/changes.h"
#include "core/planning/unknowns.h"
#include "core/planning/unread_kinds.h"
#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/form_scroller.h"
#include "ui/base/widgets/labels.h"
#include "ui/commands/forms/changing.h"
#include "ui/tools/plan/answer_view.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QShowEvent>

namespace numascape::ui {

QuestionPage::QuestionPage(Document& document, QuestionForm* form)
    : document_(document), form_(form), scroller_(new FormScroller(form)), view_(new AnswerView),
      state_(new ElidedLabel("warning")), progress_(new QProgressBar), button_(new QPushButton),
      stateRow_(new QWidget) {
    state_->setObjectName(QStringLiteral("state"));
    button_->setObjectName(QStringLiteral("ask"));
    progress_->setTextVisible(false);
    progress_->setMaximumHeight(8);
    auto* row = new QHBoxLayout(stateRow_);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(state_, 1);
    row->addWidget(progress_, 1);
    row->addWidget(button_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    scroller_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    column->addWidget(scroller_);
    column->addWidget(stateRow_);
    column->addWidget(view_, 1);

    // The question is asked only once typing, or scrubbing the timeline, pauses.
    due_.setSingleShot(true);
    due_.setInterval(150);
    connect(&due_, &QTimer::timeout, this, &QuestionPage::askNow);
    connect(button_, &QPushButton::clicked, this, [this] { asking_.busy() ? asking_.cancel() : askNow(); });
    connect(&asking_, &Task::busyChanged, this, &QuestionPage::showState);
    connect(&asking_, &Task::failed, this, &QuestionPage::fail);
    connect(&asking_, &Task::progressed, this, [this](double done) {
        progress_->setValue(qRound(done * 100));
        stateRow_->show();
    });
    connect(&applying_, &Task::failed, this, [this](const QString& cause) { document_.announce(cause, Tone::Bad); });
    connect(form_, &QuestionForm::edited, this, [this] {
        edited_ = true;
        reconsider();
    });
    connect(view_, &AnswerView::applyWanted, this, &QuestionPage::apply);
    connect(view_, &AnswerView::kindsDeclaredAbsent, this, [this](const std::set<Symbol>& kinds) {
        changeScenario(document_, *window(), phrase("plan", "Say which kinds the cluster does not have"),
                       [kinds](Scenario scenario) { return withKindsAbsent(std::move(scenario), kinds); });
    });
    connect(view_, &AnswerView::rowChosen, this, &QuestionPage::goTo);
    connect(&document, &Document::selectionChanged, this, &QuestionPage::followDocument);
}

bool QuestionPage::current() const {
    return answer_ && !edited_ && answer_->cluster == document_.cluster() &&
           answerPrices_ == document_.scenario().prices;
}

void QuestionPage::takeSelection() {
    followCluster();
    noteSelection();
    if (form_->takePod() || form_->takeNode())
        Q_EMIT form_->edited();
}

void QuestionPage::askUnlessCurrent() {
    if (!current() && !asking_.busy())
        askNow();
}

Asking QuestionPage::asking() {
    followCluster();
    return form_->asking();
}

void QuestionPage::resizeEvent(QResizeEvent* /*event*/) {
    limitForm();
}

/// A long form scrolls, so that the answer stays in sight.
void QuestionPage::limitForm() {
    const int below = Appearance::instance().scaled(answer_ ? 220 : 90);
    scroller_->setMaximumHeight(std::max(height() / 3, height() - below));
}

void QuestionPage::showEvent(QShowEvent* event) {
    if (event->spontaneous())
        return;
    followCluster();
    if (!asking_.busy())
        reconsider();
    // Nobody is typing yet, so there is no pause to wait for. Queued, since the form may still take the selection.
    QTimer::singleShot(0, this, [this] {
        if (due_.isActive())
            askNow();
    });
}

void QuestionPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous())
        showHeat(false);
}

void QuestionPage::followDocument() {
    const auto [pod, node] = selected_;
    noteSelection();
    if (!isVisible() || leading_)
        return;
    if (followed_ != document_.cluster() || prices_ != document_.scenario().prices)
        return followCluster();
    // A click must not throw away an answer that took long to get.
    if (quick() && ((selected_.first != pod && form_->takePod()) || (selected_.second != node && form_->takeNode())))
        Q_EMIT form_->edited();
}

void QuestionPage::noteSelection() {
    selected_ = {document_.pod() ? document_.pod()->key : Symbol(),
                 document_.node() ? document_.node()->name() : Symbol()};
}

bool QuestionPage::quick() const {
    return !form_->heavy() || isSmall(*document_.cluster());
}

void QuestionPage::followCluster() {
    if (followed_ == document_.cluster() && prices_ == document_.scenario().prices)
        return;
    followed_ = document_.cluster();
    prices_ = document_.scenario().prices;
    form_->followCluster();
    reconsider();
}

void QuestionPage::reconsider() {
    asking_.cancel();
    due_.stop();
    if (!current() && quick())
        due_.start();
    if (answer_)
        view_->showAnswer(answer_, current());
    else if (!due_.isActive())
        view_->showMessage({phrase("plan", "On a cluster of this size, this question can take a while."), Tone::Muted});
    showHeat(current());
    showState();
}

void QuestionPage::askNow() {
    due_.stop();
    progress_->setValue(0);
    try {
        asking_.start(
            [asking = form_->asking(), cluster = document_.cluster()](Progress& progress) {
                return std::make_shared<const Answer>(Answer{cluster, asking(cluster, progress)});
            },
            [this, prices = document_.scenario().prices](std::shared_ptr<const Answer> next) {
                answerPrices_ = prices;
                setAnswer(std::move(next));
            });
    } catch (const InputError& error) {
        fail(text::say(error));
    }
}

void QuestionPage::setAnswer(std::shared_ptr<const Answer> next) {
    showHeat(false);
    answer_ = std::move(next);
    edited_ = false;
    limitForm();
    heat_ = answer_ ? overlayOf(answer_->report.heat) : nullptr;
    if (answer_)
        view_->showAnswer(answer_, current());
    showHeat(current());
    showState();
    Q_EMIT answerChanged();
}

void QuestionPage::fail(const QString& message) {
    setAnswer(nullptr);
    view_->showMessage({message.toStdString(), Tone::Bad});
}

void QuestionPage::showState() {
    const bool busy = asking_.busy();
    const bool waiting = !busy && !due_.isActive() && !current();
    QString words;
    if (waiting && answer_)
        words = text::say(edited_ ? phrase("plan", "The question has changed since this answer.")
                                  : phrase("plan", "The cluster has changed since this answer."));
    state_->setText(words);
    state_->setVisible(!busy);
    progress_->setVisible(busy);
    button_->setText(busy ? text::say(phrase("plan", "Cancel")) : text::say(phrase("plan", "Work it out")));
    setRole(*button_, waiting ? "primary" : "");
    // A quick answer shows no progress, so that nothing jumps.
    if (!busy)
        stateRow_->setVisible(waiting);
}

void QuestionPage::showHeat(bool shown) {
    MapOptions options = document_.mapOptions();
    const bool wanted = shown && isVisible();
    if (!heat_ || wanted == (options.overlay == heat_))
        return;
    options.overlay = wanted ? heat_ : nullptr;
    document_.setMapOptions(std::move(options));
}

void QuestionPage::apply(const Proposal& proposal) {
    const ClusterPtr cluster = answer_->cluster;
    applying_.start(
        [cluster, proposal](Progress& /*progress*/) {
            Scenario trial{.start = cluster};
            recordProposal(trial, proposal);
            return trial.moments;
        },
        [this, cluster, title = proposal.title,
         isPlan = answer_->report.standsAlone](const std::vector<Moment>& moments) {
            if (cluster != document_.cluster())
                return;
            Scenario next = document_.scenario();
            for (const Moment& moment : moments)
                next.record(moment);
            document_.replace(std::move(next),
                              text::say(moments.size() == 1 ? describe(moments.front().event) : title));
            document_.announce(text::say(phrase("plan", "Applied. Undo takes it all back.")), Tone::Good);
            if (isPlan)
                Q_EMIT planApplied();
        });
    applying_.blockWhileBusy(*this, text::say(proposal.title));
}

void QuestionPage::goTo(Symbol node, Symbol pod) {
    leading_ = true;
    if (const auto found = pod.empty() ? std::nullopt : document_.cluster()->findPod(pod))
        document_.selectPod(found->pod, node);
    else if (const RefusedPod* refused = findRefusal(*document_.cluster()->catalog, pod))
        document_.selectPod(refused->pod, node);
    else
        document_.selectNode(node);
    leading_ = false;
}

} // namespace numascape::ui
