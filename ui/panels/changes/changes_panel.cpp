#include "ui/panels/changes/changes_panel.h"

#include "core/io/kubectl_commands.h"
#include "core/model/ranges.h"
#include "core/planning/changes/changes.h"
#include "core/planning/changes/upgrade_step.h"
#include "core/text/words.h"
#include "ui/base/document/fleet.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/when_shown.h"
#include "ui/commands/forms/changing.h"
#include "ui/commands/forms/form_actions.h"
#include "ui/commands/forms/step_forms.h"
#include "ui/panels/changes/change_list.h"
#include "ui/panels/changes/change_model.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace numascape::ui {
namespace {

QString kubectlLinesOf(const Scenario& scenario, std::size_t first, std::size_t end) {
    QString lines;
    for (std::size_t index = first; index < end; ++index)
        if (scenario.moments[index].inEffect())
            for (const std::string& command : io::kubectlCommandsFor(*scenario.at(index), scenario.moments[index]))
                lines += QString::fromStdString(command) + u'\n';
    return lines;
}

/// The workload, pool or nodes that a step is about.
FleetSelection subjectOfStep(const Step& change, const Census& census) {
    return std::visit(
        [&](const auto& each) -> FleetSelection {
            if constexpr (requires { each.workload.name; }) {
                for (const Workload& workload : census.workloads())
                    if (workload.id.namespaceName == each.workload.namespaceName &&
                        workload.id.name == each.workload.name && each.workload.kind.empty())
                        return workload.id;
                return each.workload;
            } else if constexpr (requires { each.model; }) {
                return WorkloadId{each.model.spec->namespaceName, Symbol(each.model.name()), Symbol("Deployment")};
            } else {
                if constexpr (requires { each.pool; })
                    if (!each.pool.empty())
                        return PoolId{each.pool.str()};
                if constexpr (requires { each.nodes.front().str(); })
                    return NodeNames(each.nodes.begin(), each.nodes.end());
                return {};
            }
        },
        change);
}

} // namespace

ChangesPanel::ChangesPanel(Document& document, const FormActions& forms, QAction& compare, QAction& saveReport)
    : addMenu(new QMenu(text::say(phrase("changes", "Add a change")), this)),
      showTimeline(makeAction(*this, "showTimeline", phrase("timeline", "Timeline"))), document_(document),
      model_(new ChangeModel(this)), list_(new ChangeList), hint_(new ElidedLabel("muted")),
      add_(linkButton("+ " + addMenu->title())), unfold_(linkButton({})) {
    setTitle(text::say(phrase("refresh", "Your changes")));
    setSubtitle(text::say(phrase("changes", "kept when the cluster is read again")));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    list_->setModel(model_);
    list_->setAccessibleName(accessibleName());
    hint_->setText(text::say(
        phrase("changes",
               "None yet. Select a workload, a pool or some nodes to try one. Your real cluster is never touched.")));
    add_->setObjectName("addChange");
    add_->setMenu(addMenu);
    add_->setPopupMode(QToolButton::InstantPopup);
    unfold_->setObjectName("unfoldChanges");
    fillAddMenu(forms);
    addControl(unfold_);
    addButtons(compare, saveReport);

    auto* row = new QHBoxLayout;
    row->addWidget(list_, 1);
    row->addWidget(hint_);
    row->addWidget(add_);
    row->addStretch();
    body().setSpacing(3);
    body().addLayout(row);

    connect(list_, &ChangeList::switchWanted, this, &ChangesPanel::switchCurrent);
    connect(list_, &ChangeList::editWanted, this, &ChangesPanel::editCurrent);
    connect(list_, &ChangeList::removalWanted, this, &ChangesPanel::removeCurrent);
    connect(list_, &ChangeList::copyWanted, this, [this] { copy(commandsOfCurrent()); });
    connect(list_, &ChangeList::subjectWanted, this, &ChangesPanel::selectSubject);
    connect(list_, &ChangeList::menuRequested, this, &ChangesPanel::openMenu);
    connect(unfold_, &QToolButton::clicked, this, [this] {
        unfolded_ = !unfolded_;
        fitList();
    });
    connect(&Appearance::instance(), &Appearance::zoomChanged, this, &ChangesPanel::fitList);
    connect(&document, &Document::scenarioChanged, new WhenShown(*this, [this] { refresh(); }), &WhenShown::request);
}

void ChangesPanel::addButtons(QAction& compare, QAction& saveReport) {
    const auto addButton = [this](const char* name, const QString& label) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(label);
        setRole(*button, "compact");
        addControl(button);
        return button;
    };
    QToolButton* comparing = addButton("compareChanges", compare.iconText());
    connect(comparing, &QToolButton::clicked, &compare, &QAction::trigger);
    showTimeline->setCheckable(true);
    addButton("timelineButton", {})->setDefaultAction(showTimeline);
    QToolButton* reporting = addButton("reportChanges", text::say(phrase("changes", "Report…")));
    reporting->setToolTip(
        plainTip({}, text::say(phrase("changes", "Today, the changes, the saving and the risks on one page"))));
    connect(reporting, &QToolButton::clicked, &saveReport, &QAction::trigger);
    needChanges_ = {comparing};
}

/// Each form starts on what is selected.
void ChangesPanel::fillAddMenu(const FormActions& forms) {
    const auto offer = [this](const char* name, const Phrase& label, std::function<Step()> initial) {
        addMenu->addAction(makeAction(
            *this, name, label, {}, [this, make = std::move(initial)] { openStepForm(document_, *window(), make()); }));
    };
    const Fleet& fleet = document_.fleet();
    const auto workload = [&fleet] {
        return fleet.selected<WorkloadId>() ? *fleet.selected<WorkloadId>() : WorkloadId();
    };
    offer("addScale", phrase("changes", "Scale a workload…"), [&fleet, workload] {
        const Workload* found = fleet.now()->findWorkload(workload());
        return step::Scale{workload(), found ? std::ssize(found->pods) : 1};
    });
    offer("addResize", phrase("changes", "Change a workload's requests and limits…"),
          [workload] { return step::Resize{workload()}; });
    offer("addMove", phrase("changes", "Move a workload to a pool…"),
          [workload] { return step::MoveWorkload{workload()}; });
    addMenu->addSeparator();
    offer("addPoolChange", phrase("changes", "Change a pool's size or type…"), [&fleet] {
        const auto* pool = fleet.selected<PoolId>();
        return step::ChangePool{pool ? Symbol(pool->name) : Symbol()};
    });
    offer("addUpgrade", phrase("changes", "Upgrade Kubernetes…"), [this, &fleet] {
        const auto* pool = fleet.selected<PoolId>();
        return step::Upgrade{nextVersionOf(*document_.cluster()), pool ? Symbol(pool->name) : Symbol()};
    });
    offer("addDrain", phrase("changes", "Drain, cordon or remove nodes…"),
          [this] { return step::Drain{mapped(chosenNodes(document_), &Node::name)}; });
    addMenu->addSeparator();
    addMenu->addActions({forms.newPod, forms.addNodes});
}

void ChangesPanel::refresh() {
    const Scenario& scenario = document_.scenario();
    const bool any = !scenario.moments.empty();
    const bool shrank = std::ssize(scenario.moments) < model_->rowCount();
    model_->setScenario(scenario);
    list_->setVisible(any);
    hint_->setVisible(!any);
    setFocusProxy(any ? static_cast<QWidget*>(list_) : add_);
    for (QWidget* button : std::as_const(needChanges_))
        button->setEnabled(any);
    const auto lost =
        std::ranges::count_if(scenario.moments, [](const Moment& each) { return !each.obstacle.empty(); });
    setSubtitle(text::say(lost > 0 ? phrase("refresh", "%n change(s) no longer {applies|apply}.", nullptr, lost)
                                   : phrase("changes", "kept when the cluster is read again")));
    fitList();
    if (std::exchange(cursor_, scenario.cursor) != scenario.cursor && scenario.cursor > 0 && !shrank) {
        body().activate();
        list_->doItemsLayout();
        list_->scrollTo(model_->index(static_cast<int>(scenario.cursor) - 1));
    }
}

void ChangesPanel::fitList() {
    // The layout's own rectangle is empty from when a child is shown until it is next laid out.
    const int room = contentsRect().marginsRemoved(body().contentsMargins()).width() - add_->sizeHint().width() - 12;
    const bool overflows = list_->fitInto(room, unfolded_);
    hint_->setFixedHeight(list_->height());
    unfold_->setVisible(overflows);
    unfold_->setText(text::say(unfolded_ ? phrase("changes", "Show fewer")
                                         : phrase("changes", "Show all %1").with(model_->rowCount())));
}

void ChangesPanel::resizeEvent(QResizeEvent* event) {
    Card::resizeEvent(event);
    fitList();
}

std::size_t ChangesPanel::current() const {
    return static_cast<std::size_t>(list_->currentIndex().row());
}

void ChangesPanel::switchCurrent() {
    const Moment& moment = document_.scenario().moments.at(current());
    changeScenario(document_, *window(),
                   (moment.enabled ? phrase("change", "Switch off “%1”") : phrase("change", "Switch on “%1”"))
                       .with(describe(moment.event)),
                   [index = current(), enabled = !moment.enabled](Scenario scenario) {
                       return withChangeSwitched(std::move(scenario), index, enabled);
                   });
}

void ChangesPanel::editCurrent() {
    if (const Moment& moment = document_.scenario().moments.at(current()); hasStepForm(moment))
        openStepForm(document_, *window(), moment.steps->front(), current());
    else
        document_.announce(
            text::say(phrase("changes", "This kind of change has no form. Remove it, and make it anew.")));
}

void ChangesPanel::removeCurrent() {
    changeScenario(document_, *window(),
                   phrase("change", "Remove “%1”").with(describe(document_.scenario().moments.at(current()).event)),
                   [index = current()](Scenario scenario) { return withoutChange(std::move(scenario), index); });
}

QString ChangesPanel::commandsOfCurrent() const {
    return kubectlLinesOf(document_.scenario(), current(), current() + 1);
}

void ChangesPanel::copy(const QString& commands) {
    if (commands.isEmpty())
        return document_.announce(
            text::say(phrase("changes", "Only a change to a real workload has a kubectl command.")));
    // Without a last line break, a terminal waits for Enter before it runs a pasted command.
    QGuiApplication::clipboard()->setText(commands.trimmed());
    document_.announce(text::say(phrase("changes", "%n kubectl command(s) copied. Numascape has not run {it|them}.",
                                        nullptr, commands.count(u'\n'))),
                       Tone::Good);
}

void ChangesPanel::selectSubject() {
    if (const Moment& moment = document_.scenario().moments.at(current()); !moment.steps->empty())
        document_.fleet().select(subjectOfStep(moment.steps->back(), *document_.fleet().now()));
}

void ChangesPanel::openMenu(QPoint global) {
    const Scenario& scenario = document_.scenario();
    const Moment& moment = scenario.moments.at(current());
    auto* menu = new QMenu(this);
    menu->setObjectName("changeMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&document_, &Document::scenarioChanged, menu, &QMenu::close);
    const auto offer = [&](const Phrase& label, const QKeySequence& keys, const auto& run) {
        return menu->addAction(text::say(label) + u'\t' + keys.toString(QKeySequence::NativeText), this, run);
    };
    offer(moment.enabled ? phrase("changes", "Switch off") : phrase("changes", "Switch on"), Qt::Key_Space,
          &ChangesPanel::switchCurrent);
    offer(phrase("inspector", "Edit…"), Qt::Key_F2, &ChangesPanel::editCurrent)->setEnabled(hasStepForm(moment));
    offer(phrase("nodes", "Remove"), QKeySequence::Delete, &ChangesPanel::removeCurrent);
    menu->addSeparator();
    const QString one = commandsOfCurrent();
    offer(phrase("changes", "Copy as a kubectl command"), QKeySequence::Copy, [this, one] {
        copy(one);
    })->setEnabled(!one.isEmpty());
    if (scenario.moments.size() > 1)
        offer(phrase("changes", "Copy the commands of all changes"), {},
              [this] { copy(kubectlLinesOf(document_.scenario(), 0, document_.scenario().cursor)); });
    menu->popup(global);
}

} // namespace numascape::ui
