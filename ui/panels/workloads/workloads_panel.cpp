#include "ui/panels/workloads/workloads_panel.h"

#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/menu_link.h"
#include "ui/base/widgets/when_shown.h"
#include "ui/commands/forms/form_actions.h"
#include "ui/panels/workloads/workload_tree.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QToolButton>

#include <algorithm>
#include <span>
#include <utility>

namespace numascape::ui {
namespace {

Phrase captionOf(const Grouping& by) {
    switch (by.kind) {
    case Grouping::Kind::Namespace:
        return phrase("workloads", "by namespace");
    case Grouping::Kind::Pool:
        return phrase("workloads", "by pool");
    case Grouping::Kind::Workload:
        return phrase("workloads", "ungrouped");
    case Grouping::Kind::Label:
        break;
    }
    return phrase("workloads", "by %1").with(by.label);
}

} // namespace

WorkloadsPanel::WorkloadsPanel(Document& document, PodDrag& drag, const FormActions& forms)
    : groups(new WorkloadTree(document, drag)), waiting(new WorkloadTree(document, drag)), document_(document),
      fleet_(document.fleet()), groupingLink_(menuLink([this](QMenu& menu) { fillGroupingMenu(menu); })),
      measureLink_(menuLink([this](QMenu& menu) { fillMeasureMenu(menu); })),
      groupsRefresher_(new WhenShown(*this, [this] { loadGroups(); })) {
    setTitle(text::say(phrase("workloads", "Workloads")));
    setFocusProxy(groups);
    groupingLink_->setObjectName("workloadGrouping");
    measureLink_->setObjectName("workloadMeasure");
    addControl(groupingLink_);
    addControl(measureLink_);
    groups->setAccessibleName(accessibleName());
    groups->setUniformRowHeights(true);
    groups->header()->setSectionsClickable(true);
    waiting->setAccessibleName(text::say(phrase("workloads", "Pending pods and templates")));
    waiting->setHeaderHidden(true);

    auto* rule = new QFrame;
    rule->setObjectName("rule");
    auto* hint = new ElidedLabel("muted");
    hint->setText(text::say(phrase("workloads", "Drag a row onto the map.")));
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(4, 0, 0, 0);
    foot->addWidget(hint, 1);
    foot->addWidget(actionLink(*forms.newPod, text::say(phrase("pods", "+ New pod"))));
    body().setContentsMargins(9, 7, 7, 6);
    body().setSpacing(3);
    body().addWidget(groups, 1);
    body().addWidget(rule);
    // It takes all the height that it may have, yet never keeps the window from shrinking.
    waiting->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    body().addWidget(waiting, 100);
    body().addLayout(foot);

    auto* waitingRefresher = new WhenShown(*this, [this] { loadWaiting(); });
    connect(&fleet_, &Fleet::changed, groupsRefresher_, &WhenShown::request);
    connect(&fleet_, &Fleet::changed, waitingRefresher, &WhenShown::request);
    connect(&document, &Document::opened, this, [this] {
        order_ = {};
        groupBy({});
    });
    // A namespace or a pool that was found by its name should come into sight.
    connect(&fleet_, &Fleet::selectionChanged, this, [this, last = FleetSelection()]() mutable {
        const auto* group = fleet_.selected<GroupId>();
        if (std::exchange(last, fleet_.selection()) != fleet_.selection() && group && group->by != by_)
            groupBy(group->by);
    });
    connect(groups->header(), &QHeaderView::sectionClicked, this, &WorkloadsPanel::sortBy);
    for (const auto signal : {&QTreeView::expanded, &QTreeView::collapsed})
        connect(waiting, signal, this, &WorkloadsPanel::fitWaiting, Qt::QueuedConnection);
    for (const WorkloadTree* tree : {groups, waiting})
        connect(tree, &WorkloadTree::menuRequested, this, &WorkloadsPanel::menuRequested);
}

void WorkloadsPanel::fillGroupingMenu(QMenu& menu) {
    constexpr std::size_t mostLabels = 24;
    const auto offer = [&](const Grouping& by) {
        addChoice(menu, text::say(captionOf(by)), by == by_, [this, by] { groupBy(by); });
    };
    for (const auto kind : {Grouping::Kind::Namespace, Grouping::Kind::Pool, Grouping::Kind::Workload})
        offer({kind});
    const std::vector<Symbol> keys = groupingLabels(*fleet_.now());
    if (!keys.empty())
        menu.addSeparator();
    for (const Symbol key : std::span(keys).first(std::min(keys.size(), mostLabels)))
        offer({Grouping::Kind::Label, key});
}

void WorkloadsPanel::fillMeasureMenu(QMenu& menu) {
    for (const Measure measure : {Measure::Cpu, Measure::Memory, Measure::Gpus})
        if (measure != Measure::Gpus || totalsOf(fleet_.now()).allocatable.gpus > 0)
            addChoice(menu, text::say(titleOf(measure)), measure == order_.measure && !order_.byCost, [this, measure] {
                order_ = {.measure = measure};
                groupsRefresher_->request();
            });
    if (!document_.scenario().prices.empty())
        addChoice(menu, text::say(phrase("money", "Cost")), order_.byCost, [this] {
            order_ = {.byCost = true};
            groupsRefresher_->request();
        });
}

void WorkloadsPanel::groupBy(const Grouping& by) {
    by_ = by;
    groups->scrollToTop();
    groupsRefresher_->request();
}

void WorkloadsPanel::sortBy(int column) {
    const bool ascends = column == order_.column ? order_.direction == Qt::DescendingOrder : column == NameColumn;
    order_.column = column;
    order_.direction = ascends ? Qt::AscendingOrder : Qt::DescendingOrder;
    groups->scrollToTop();
    groupsRefresher_->request();
}

void WorkloadsPanel::loadGroups() {
    const int longest = Appearance::instance().scaled(110);
    setChosen(*groupingLink_, fontMetrics().elidedText(text::say(captionOf(by_)), Qt::ElideMiddle, longest));
    order_.byCost &= !document_.scenario().prices.empty();
    setChosen(*measureLink_, text::say(order_.byCost ? phrase("money", "Cost") : titleOf(order_.measure)));
    grouping_.start(
        [baseline = fleet_.baseline(), now = fleet_.now(), by = by_, order = order_, scenario = document_.scenario()](
            Progress& /*progress*/) { return groupRows(baseline, now, by, order, NodePrices(scenario)); },
        [this](std::vector<WorkloadRow> rows) { groups->setRows(std::move(rows), order_); });
}

void WorkloadsPanel::loadWaiting() {
    judging_.start([now = fleet_.now()](Progress& progress) { return waitingRows(*now, progress); },
                   [this](std::vector<WorkloadRow> rows) {
                       waiting->setRows(std::move(rows));
                       fitWaiting();
                   });
}

void WorkloadsPanel::fitWaiting() {
    waiting->setMaximumHeight(waiting->heightOfRows(height() * 2 / 5));
}

void WorkloadsPanel::resizeEvent(QResizeEvent* event) {
    Card::resizeEvent(event);
    fitWaiting();
}

} // namespace numascape::ui
