#include "ui/commands/files/pool_question.h"

#include "core/io/assembly/tally.h"
#include "core/model/pool.h"
#include "core/text/words.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/screen_room.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace numascape::ui {
namespace {

enum PoolColumn { PoolName, PoolType, PoolNodes };

Phrase questionAbout(const io::Unassigned& input) {
    if (!input.hardware && !input.settings)
        return phrase("files", "On which pool were these latencies measured?");
    if (input.hardware && input.settings)
        return phrase("files", "Which pool has this hardware and these kubelet settings?");
    return input.hardware ? phrase("files", "Which pool has this hardware?")
                          : phrase("files", "Which pool has these kubelet settings?");
}

Phrase hintAbout(const io::Unassigned& input) {
    if (!input.hardware && !input.latencies.empty())
        return phrase("files", "Pools whose hardware has other CPUs or NUMA nodes cannot be chosen.");
    if (!input.hardware)
        return phrase("files", "They will apply to every node of the pool.");
    return input.mayHaveMoreCpus
               ? phrase("files", "It has at least %n CPU(s). Pools with smaller nodes cannot be chosen.", nullptr,
                        input.cpus)
               : phrase("files", "It has %n CPU(s). Pools with nodes of another size cannot be chosen.", nullptr,
                        input.cpus);
}

QString nodeCountOf(const PoolQuestion::Choice& choice) {
    const std::size_t all = choice.destination.nodes->size();
    if (choice.fitting > 0 && choice.fitting < all)
        return text::say(phrase("files", "%1 of %2").with(choice.fitting, all));
    return text::say(Phrase(std::max<std::size_t>(all, 1)));
}

} // namespace

std::vector<PoolQuestion::Choice> PoolQuestion::choicesFor(const Cluster& cluster, const io::Unassigned& input) {
    std::vector<Choice> choices;
    std::vector<Choice> impossible;
    std::set<Symbol> allFitting;
    for (const Pool& pool : poolsOf(cluster)) {
        Choice choice{QString::fromStdString(pool.name), QString::fromStdString(pool.type), {pool.name, {}}};
        std::set<Symbol>& nodes = choice.destination.nodes.emplace();
        for (const NodeIndex index : pool.nodes) {
            const NodeSpec& node = *cluster.nodes[index]->spec;
            nodes.insert(node.name);
            if (input.fits(node)) {
                allFitting.insert(node.name);
                ++choice.fitting;
            }
        }
        (choice.possible() ? choices : impossible).push_back(std::move(choice));
    }

    const io::Destination unnamed = io::Destination::forPastedText();
    // One machine's measurements say nothing of another kind of machine.
    if (choices.size() > 1 && (input.hardware || input.latencies.empty())) {
        const Phrase title = input.hardware ? phrase("files", "All nodes of this size") : phrase("files", "All nodes");
        choices.push_back({text::say(title), {}, {unnamed.name, allFitting}, allFitting.size()});
    }
    if (input.hardware) {
        const auto isTaken = [&](const std::string& name) { return cluster.indexOf(Symbol(name)).has_value(); };
        choices.push_back({text::say(phrase("files", "A new node")),
                           {},
                           {io::unusedName(unnamed.name, isTaken), std::set<Symbol>()}});
    }
    choices.insert(choices.end(), impossible.begin(), impossible.end());
    return choices;
}

PoolQuestion::PoolQuestion(QWidget& parent, std::vector<Choice> choices, const io::Unassigned& input,
                           Symbol selectedNode)
    : QDialog(&parent), choices_(std::move(choices)), list_(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(text::say(phrase("files", "Choose a pool")));
    list_->setRootIsDecorated(false);
    list_->setAllColumnsShowFocus(true);
    list_->setAccessibleName(windowTitle());
    list_->setHeaderLabels(
        {text::say(phrase("files", "Pool")), text::say(phrase("files", "Type")), text::say(phrase("files", "Nodes"))});
    list_->headerItem()->setTextAlignment(PoolNodes, Qt::AlignRight | Qt::AlignVCenter);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(PoolName, QHeaderView::Stretch);
    QTreeWidgetItem* start = nullptr;
    for (const Choice& choice : choices_) {
        auto* row = new QTreeWidgetItem(list_, {choice.title, choice.type, nodeCountOf(choice)});
        row->setTextAlignment(PoolNodes, Qt::AlignRight | Qt::AlignVCenter);
        row->setSizeHint(PoolName, {0, fontMetrics().height() * 3 / 2});
        row->setDisabled(!choice.possible());
        if (!start && choice.possible() && !choice.type.isEmpty() && choice.destination.nodes->contains(selectedNode))
            start = row;
    }
    list_->setCurrentItem(start ? start : list_->topLevelItem(0));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* apply = buttons->addButton(text::say(phrase("files", "Apply")), QDialogButtonBox::AcceptRole);
    apply->setDefault(true);
    setRole(*apply, "primary");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QTreeWidget::itemDoubleClicked, this, [this](const QTreeWidgetItem* row) {
        if (!row->isDisabled())
            accept();
    });
    auto* column = new QVBoxLayout(this);
    column->addWidget(paragraphLabel(text::say(questionAbout(input)), "strong"));
    column->addWidget(paragraphLabel(text::say(hintAbout(input)), "muted"));
    column->addWidget(list_, 1);
    column->addWidget(buttons);
    list_->setFocus();
    resizeOnScreen(*this, {520, 400});
}

const io::Destination& PoolQuestion::destination() const {
    return choices_.at(list_->indexOfTopLevelItem(list_->currentItem())).destination;
}

} // namespace numascape::ui
