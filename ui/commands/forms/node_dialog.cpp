#include "ui/commands/forms/node_dialog.h"

#include "core/agents/agent_kind.h"
#include "core/model/input_error.h"
#include "core/text/words.h"
#include "ui/base/widgets/labels.h"
#include "ui/commands/forms/machine_form.h"
#include "ui/commands/forms/names.h"
#include "ui/commands/forms/node_pools.h"
#include "ui/commands/forms/settings_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include <map>
#include <utility>

namespace numascape::ui {
namespace {

/// Adds, changes and removes the labels that differ between `before` and `after`. A host name stays the node's own.
Labels withLabelEdits(Labels labels, const Labels& before, const Labels& after) {
    for (const auto& [key, value] : before)
        if (key != label::hostname && !after.contains(key))
            labels.erase(key);
    for (const auto& [key, value] : after)
        if (key != label::hostname && (!before.contains(key) || before.get(key) != value))
            labels[key] = value;
    return labels;
}

/// Likewise. A node has at most one taint of each key and effect.
std::vector<Taint> withTaintEdits(std::vector<Taint> taints, const std::vector<Taint>& before,
                                  const std::vector<Taint>& after) {
    const auto remove = [&taints](const Taint& like) {
        std::erase_if(taints, [&](const Taint& taint) { return taint.key == like.key && taint.effect == like.effect; });
    };
    for (const Taint& taint : before)
        if (std::ranges::count(after, taint) == 0)
            remove(taint);
    for (const Taint& taint : after)
        if (std::ranges::count(before, taint) == 0 && std::ranges::count(taints, taint) == 0) {
            remove(taint);
            taints.push_back(taint);
        }
    return taints;
}

/// Unless other hardware or another agent was chosen, a machine gets only the settings that were changed.
MachinePtr withMachineEdits(const NodeSpec& node, const MachinePtr& before, const MachinePtr& after) {
    const MachinePtr& own = node.machine;
    if (!before || !after || before->topology != after->topology)
        return after;
    if (!own || (own->agent != after->agent && before->agent == after->agent))
        throw InputError(
            phrase("forms", "These settings do not suit all of the selected nodes. Select nodes of one kind."));
    Machine machine = *own;
    const AgentKind& kind = agentKind(after->agent);
    if (std::exchange(machine.agent, after->agent) != after->agent)
        machine.settings = kind.suggestedSettings(*own->topology);
    for (const Setting& setting : kind.settings(*own->topology))
        if (setting.read(after->settings) != setting.read(before->settings))
            setting.write(machine.settings, setting.read(after->settings));
    if (kind.openGates)
        kind.openGates(machine.settings, node.kubeletVersion);
    machine.settingsSource = FactSource::User;
    return std::make_shared<const Machine>(std::move(machine));
}

bool differInForm(const NodeSpec& one, const NodeSpec& other) {
    return std::tie(one.labels, one.taints, one.unschedulable, one.machine) !=
           std::tie(other.labels, other.taints, other.unschedulable, other.machine);
}

} // namespace

NodeDialog::NodeDialog(Document& document, QWidget& parent, NodeSpec pattern, Purpose purpose,
                       std::vector<NodePtr> together)
    : ChangeDialog(document, parent,
                   purpose == Purpose::Add ? text::say(phrase("forms", "Add nodes"))
                   : together.size() > 1   ? text::say(phrase("forms", "Edit %n node(s)", nullptr, together.size()))
                                           : text::say(phrase("forms", "Edit node")),
                   purpose == Purpose::Add ? text::say(phrase("forms", "Add")) : text::say(phrase("forms", "Apply"))),
      pattern_(std::move(pattern)), purpose_(purpose), together_(std::move(together)),
      name_(new QLineEdit(QString::fromStdString(pattern_.name.str()))), count_(new QSpinBox), reach_(new QComboBox),
      labels_(new QLineEdit(typedForm(pattern_.labels))), taints_(new QLineEdit(typedForm(pattern_.taints))),
      cordoned_(new QCheckBox), machine_(new MachineForm(pattern_)) {
    name_->setReadOnly(purpose == Purpose::Edit);
    name_->setFocusPolicy(purpose == Purpose::Edit ? Qt::ClickFocus : Qt::StrongFocus);
    count_->setObjectName("count");
    count_->setRange(1, 5000);
    reach_->setObjectName("reach");
    const int poolSize = static_cast<int>(poolOf(*document.cluster(), pattern_).size());
    reach_->addItems({text::say(phrase("forms", "this node alone")),
                      text::say(phrase("forms", "all %n node(s) like it", nullptr, poolSize))});
    reach_->setAccessibleDescription(text::say(
        phrase("forms", "Each node gets what you change here, and keeps the rest of its own labels and taints.")));
    labels_->setObjectName("labels");
    taints_->setObjectName("taints");
    cordoned_->setObjectName("cordoned");
    labels_->setCursorPosition(0);
    labels_->setPlaceholderText(text::say(phrase("forms", "such as %1").with(std::string("pool=general"))));
    taints_->setPlaceholderText(text::say(phrase("forms", "such as %1").with(std::string("dedicated=gpu:NoSchedule"))));
    cordoned_->setChecked(pattern_.unschedulable);

    QFormLayout* form = alignedForm();
    fields().addLayout(form);
    addFormRow(*form, text::say(phrase("forms", "Name")), name_);
    addFormRow(*form, text::say(phrase("forms", "How many")), count_);
    addFormRow(*form, text::say(phrase("forms", "Apply changes to")), reach_);
    addFormRow(*form, text::say(phrase("forms", "Labels")), labels_);
    addFormRow(*form, text::say(phrase("forms", "Taints")), taints_);
    addFormRow(*form, text::say(phrase("forms", "Cordoned")), cordoned_);
    form->setRowVisible(count_, purpose == Purpose::Add);
    form->setRowVisible(reach_, purpose == Purpose::Edit && poolSize > 1 && together_.size() < 2);
    form->setRowVisible(name_, together_.size() < 2);
    if (together_.size() > 1)
        form->insertRow(0, paragraphLabel(text::say(phrase("forms", "This shows %1.").with(pattern_.name)) + ' ' +
                                              reach_->accessibleDescription(),
                                          "muted"));
    showCordon();
    fields().addWidget(machine_);

    for (QLineEdit* field : {name_, labels_, taints_})
        connect(field, &QLineEdit::textChanged, this, &NodeDialog::tryChange);
    connect(count_, &QSpinBox::valueChanged, this, &NodeDialog::tryChange);
    connect(reach_, &QComboBox::currentIndexChanged, this, [this] {
        showCordon();
        tryChange();
    });
    connect(cordoned_, &QCheckBox::clicked, this, [this] {
        cordonChosen_ = true;
        cordoned_->setTristate(false);
        cordoned_->setText({});
        tryChange();
    });
    connect(machine_, &MachineForm::edited, this, &NodeDialog::tryChange);
}

std::vector<NodePtr> NodeDialog::reached() const {
    return reach_->currentIndex() == 1 ? poolOf(*document().cluster(), pattern_) : together_;
}

/// Until the box is clicked it shows how things stand, which for several nodes may be neither on nor off.
void NodeDialog::showCordon() {
    if (cordonChosen_)
        return;
    const std::vector<NodePtr> pool = reached();
    const auto cordoned = std::ranges::count_if(pool, [](const NodePtr& node) { return node->spec->unschedulable; });
    const bool mixed = cordoned > 0 && cordoned < std::ssize(pool);
    cordoned_->setTristate(mixed);
    cordoned_->setCheckState(mixed ? Qt::PartiallyChecked : pattern_.unschedulable ? Qt::Checked : Qt::Unchecked);
    cordoned_->setText(mixed ? text::say(phrase("node", "%1 of %2").with(cordoned, pool.size())) : QString());
}

std::vector<Step> NodeDialog::steps() const {
    const Cluster& cluster = *document().cluster();
    const MachinePtr machine = machine_->machine();
    NodeSpec edited = withMachine(pattern_, machine);
    if (labels_->text() != typedForm(pattern_.labels))
        edited.labels = readTypedLabels(labels_->text());
    if (taints_->text() != typedForm(pattern_.taints))
        edited.taints = readTypedTaints(taints_->text());
    if (cordonChosen_)
        edited.unschedulable = cordoned_->isChecked();

    std::vector<NodeSpec> nodes;
    if (purpose_ == Purpose::Add) {
        const std::string first = checkedName(name_->text());
        if (cluster.indexOf(Symbol(first)))
            throw InputError(phrase("forms", "There is a node named %1 already.").with(first));
        for (const Symbol name : freeNodeNames(cluster, first, count_->value()))
            nodes.push_back(renamed(edited, name));
        return {step::AddNodes{std::move(nodes)}};
    }
    std::map<std::pair<MachinePtr, KubernetesVersion>, MachinePtr> machines{
        {{pattern_.machine, pattern_.kubeletVersion}, machine}};
    const auto machineFor = [&](const Node& node) {
        const auto [entry, isNew] = machines.try_emplace({node.spec->machine, node.spec->kubeletVersion});
        if (isNew)
            entry->second = withMachineEdits(*node.spec, pattern_.machine, machine);
        return entry->second;
    };
    if (differInForm(edited, pattern_))
        nodes.push_back(edited);
    for (const NodePtr& node : reached()) {
        NodeSpec other = machine == pattern_.machine ? *node->spec : withMachine(*node->spec, machineFor(*node));
        other.labels = withLabelEdits(other.labels, pattern_.labels, edited.labels);
        other.taints = withTaintEdits(other.taints, pattern_.taints, edited.taints);
        if (cordonChosen_)
            other.unschedulable = edited.unschedulable;
        if (other.name != pattern_.name && differInForm(other, *node->spec))
            nodes.push_back(std::move(other));
    }
    if (nodes.empty())
        nodes.push_back(edited);
    return {step::EditNodes{std::move(nodes)}};
}

void NodeDialog::applied() {
    document().selectNode(Symbol(name_->text().trimmed().toStdString()));
}

} // namespace numascape::ui
