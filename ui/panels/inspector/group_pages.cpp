#include "core/model/pool.h"
#include "core/planning/daemons.h"
#include "core/planning/sorting.h"
#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/document/fleet.h"
#include "ui/base/paint/figures.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/task.h"
#include "ui/commands/forms/form_actions.h"
#include "ui/panels/inspector/pages.h"

#include <QToolButton>

#include <algorithm>
#include <set>
#include <utility>

namespace numascape::ui {
namespace {

/// The CPU that each of some workloads requests.
using WorkloadCpus = std::vector<std::pair<WorkloadId, std::int64_t>>;

/// A page that ends with the largest workloads of what it is about.
class ListingPage : public InspectorPage {
public:
    using InspectorPage::InspectorPage;

protected:
    void addLargest() {
        heading_->setContentsMargins(0, 4, 0, 0);
        add(heading_);
        add(largest_);
    }

    void showLargest(WorkloadCpus workloads) {
        constexpr std::size_t mostListed = 8;
        sortKeepingTies(workloads, [](const auto& each) { return -each.second; });
        workloads.resize(std::min(workloads.size(), mostListed));
        std::vector<BarList::Row> rows;
        for (const auto& [id, cpu] : workloads)
            rows.push_back({text::say(id.name), fractionOf(cpu, workloads.front().second),
                            amountText(cpu, Measure::Cpu),
                            [this, workload = id] { document().fleet().select(workload); }});
        heading_->setVisible(!rows.empty());
        largest_->setRows(std::move(rows));
    }

    Task counting_;

private:
    QLabel* heading_ = plainLabel(text::say(phrase("inspector", "Largest workloads, in CPUs requested")), "muted");
    BarList* largest_ = new BarList;
};

class GroupPage final : public ListingPage {
public:
    explicit GroupPage(Document& open) : ListingPage(open) {
        setObjectName("groupPage");
        add(verdict_);
        add(plainLabel(text::say(phrase("inspector", "Its part of all that is requested")), "muted"));
        add(shares_);
        addLargest();
    }

    void refresh() override {
        const auto* selected = document().fleet().selected<GroupId>();
        if (!selected)
            return;
        setTitle(text::say(selected->name));
        setSubtitle(text::say(selected->by.kind == Grouping::Kind::Label ? Phrase(selected->by.label)
                                                                         : phrase("forms", "Namespace")));
        counting_.start([census = document().fleet().now(),
                         by = selected->by](Progress& /*progress*/) { return summaryOf(census, by); },
                        [this, name = selected->name](const Summary& summary) {
                            const Summary::Group* group = summary.find(name);
                            present(group ? *group : Summary::Group(), summary.total.requested);
                        });
    }

private:
    void present(const Summary::Group& group, const Amounts& whole) {
        const PodTotals& pods = group.pods;
        verdict_->say({phrase("inspector", "%1 of %2 run").with(pods.running, pods.running + pods.pending),
                       pods.pending > 0 ? Tone::Bad : Tone::Plain},
                      phrase("inspector", "The pods of %n workload(s).", nullptr, std::ssize(group.members)));
        std::vector<BarList::Row> rows;
        for (const Measure measure : {Measure::Cpu, Measure::Memory, Measure::Gpus})
            if (const std::int64_t amount = amountOf(pods.requested, measure); amount > 0) {
                const double share = fractionOf(amount, amountOf(whole, measure));
                rows.push_back({text::say(titleOf(measure)), share,
                                amountText(amount, measure) + " · " + text::say(Percent{share})});
            }
        shares_->setRows(std::move(rows));
        WorkloadCpus workloads;
        for (const Summary::Member& member : group.members)
            workloads.emplace_back(member.workload->id, member.pods.requested.cpuMilli);
        showLargest(std::move(workloads));
    }

    VerdictBox* verdict_ = new VerdictBox;
    BarList* shares_ = new BarList;
};

WorkloadCpus workloadsOn(const Census& census, const std::vector<NodePtr>& nodes) {
    const std::set<NodePtr> chosen(nodes.begin(), nodes.end());
    WorkloadCpus workloads;
    for (const Workload& workload : census.workloads()) {
        std::int64_t cpu = 0;
        for (const Cluster::Located& at : workload.pods)
            if (at.node && chosen.contains(census.cluster()->nodes[*at.node]))
                cpu = saturatingAdd(cpu, at.pod.spec->request.get(resource::cpu));
        if (cpu > 0)
            workloads.emplace_back(workload.id, cpu);
    }
    return workloads;
}

class ChosenNodesPage final : public ListingPage {
public:
    ChosenNodesPage(Document& open, const NodeActions& actions) : ListingPage(open) {
        setObjectName("nodesPage");
        QToolButton* cordon = buttonFor(*actions.cordon, phrase("nodes", "Cordon"),
                                        phrase("nodes", "No new pod goes there. Those that run stay."));
        QToolButton* uncordon =
            buttonFor(*actions.uncordon, phrase("nodes", "Uncordon"), phrase("nodes", "New pods may go there again."));
        addRow({cordon,
                buttonFor(*actions.drain, phrase("nodes", "Drain"),
                          phrase("nodes", "Cordon, and place the pods elsewhere.")),
                buttonFor(*actions.remove, phrase("nodes", "Remove"),
                          phrase("nodes", "Take out of the cluster, and place the pods elsewhere."))});
        open_ = pageLink("openNode", phrase("inspector", "Show its cores"),
                         [this] { document().fleet().openNode(chosenNodes(document()).front()->name()); });
        addRow({uncordon,
                pageLink("editNodes", phrase("inspector", "Edit…"), [action = actions.edit] { action->trigger(); }),
                open_});
        setRole(*uncordon, "link");
        connect(actions.uncordon, &QAction::enabledChanged, uncordon, &QWidget::setVisible);
        uncordon->setVisible(actions.uncordon->isEnabled());
        add(verdict_);
        add(loads_);
        addLargest();
    }

    void refresh() override {
        const std::vector<NodePtr> nodes = chosenNodes(document());
        const CensusPtr& census = document().fleet().now();
        const Cluster& cluster = *census->cluster();
        std::set<std::string> pools;
        std::int64_t pods = 0;
        std::int64_t staying = 0;
        for (const NodePtr& node : nodes) {
            pools.insert(census->poolOf(cluster.indexOf(node->name()).value()).name);
            pods += std::ssize(node->residents);
            staying += std::ranges::count_if(node->residents, staysWithNode, &Resident::pod);
        }
        const auto cordoned =
            std::ranges::count_if(nodes, [](const NodePtr& node) { return node->spec->unschedulable; });
        setTitle(text::say(nodes.size() == 1 ? Phrase(text::shortNodeName(cluster, nodes.front()->name()))
                                             : phrase("summary", "%n node(s)", nullptr, std::ssize(nodes))));
        setSubtitle(text::say(listOf({pools.begin(), pools.end()})));
        open_->setVisible(nodes.size() == 1);
        std::vector facts{phrase("inspector", "%n pod(s)", nullptr, pods)};
        if (cordoned > 0)
            facts.push_back(phrase("inspector", "%n node(s) cordoned", nullptr, cordoned));
        const auto departing =
            std::ranges::count_if(nodes, [](const NodePtr& node) { return isDeparting(*node->spec); });
        if (departing > 0)
            facts.push_back(phrase("inspector", "%n node(s) down or leaving", nullptr, departing));
        verdict_->say({listOf(std::move(facts)), cordoned + departing > 0 ? Tone::Warning : Tone::Plain},
                      pods == 0 ? Phrase()
                      : pods == staying
                          ? phrase("inspector", "Only DaemonSet and static pods are left.")
                          : phrase("inspector", "A drain would have to move %1 of them.").with(pods - staying));
        loads_->setRows(loadRowsOf(nodes));
        counting_.start([census, nodes](Progress& /*progress*/) { return workloadsOn(*census, nodes); },
                        [this](WorkloadCpus workloads) { showLargest(std::move(workloads)); });
    }

private:
    static QToolButton* buttonFor(QAction& action, const Phrase& label, const Phrase& meaning) {
        auto* button = new QToolButton;
        button->setObjectName(action.objectName() + "Button");
        button->setText(text::say(label));
        button->setToolTip(plainTip(action.shortcut().toString(QKeySequence::NativeText), text::say(meaning)));
        button->setEnabled(action.isEnabled());
        connect(button, &QToolButton::clicked, &action, &QAction::trigger);
        connect(&action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        return button;
    }

    VerdictBox* verdict_ = new VerdictBox;
    BarList* loads_ = new BarList;
    QToolButton* open_ = nullptr;
};

} // namespace

InspectorPage* makeGroupPage(Document& document) {
    return new GroupPage(document);
}

InspectorPage* makeChosenNodesPage(Document& document, const FormActions& forms) {
    return new ChosenNodesPage(document, forms.nodes);
}

} // namespace numascape::ui
