#include "ui/commands/forms/node_dialog.h"

#include "core/model/input_error.h"
#include "core/text/words.h"
#include "ui/commands/forms/machine_form.h"
#include "ui/commands/forms/names.h"
#include "ui/commands/forms/node_pools.h"
#include "ui/commands/forms/settings_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace numascape::ui {

NodeDialog::NodeDialog(Document& document, QWidget& parent, NodeSpec pattern, Purpose purpose)
    : ChangeDialog(document, parent,
                   purpose == Purpose::Add ? text::say(phrase("forms", "Add nodes"))
                                           : text::say(phrase("forms", "Edit node")),
                   purpose == Purpose::Add ? text::say(phrase("forms", "Add")) : text::say(phrase("forms", "Apply"))),
      pattern_(std::move(pattern)), purpose_(purpose),
      name_(new QLineEdit(QString::fromStdString(pattern_.name.str()))), count_(new QSpinBox), reach_(new QComboBox),
      labels_(new QLineEdit(typedForm(pattern_.labels))), taints_(new QLineEdit(typedForm(pattern_.taints))),
      cordoned_(new QCheckBox), machine_(new MachineForm(pattern_.machine)) {
    name_->setReadOnly(purpose == Purpose::Edit);
    name_->setFocusPolicy(purpose == Purpose::Edit ? Qt::ClickFocus : Qt::StrongFocus);
    count_->setObjectName("count");
    count_->setRange(1, 5000);
    reach_->setObjectName("reach");
    const int poolSize = static_cast<int>(poolOf(*document.cluster(), pattern_).size());
    reach_->addItems({text::say(phrase("forms", "this node alone")),
                      text::say(phrase("forms", "all %n node(s) like it", nullptr, poolSize))});
    labels_->setCursorPosition(0);
    labels_->setPlaceholderText(text::say(phrase("forms", "such as %1").with(std::string("pool=general"))));
    taints_->setPlaceholderText(text::say(phrase("forms", "such as %1").with(std::string("dedicated=gpu:NoSchedule"))));
    cordoned_->setChecked(pattern_.unschedulable);

    QFormLayout* form = alignedForm();
    fields().addLayout(form);
    addFormRow(*form, text::say(phrase("forms", "Name")), name_);
    addFormRow(*form, text::say(phrase("forms", "How many")), count_);
    addFormRow(*form, text::say(phrase("forms", "Labels")), labels_);
    addFormRow(*form, text::say(phrase("forms", "Taints")), taints_);
    addFormRow(*form, text::say(phrase("forms", "Cordoned")), cordoned_);
    addFormRow(*form, text::say(phrase("forms", "Change the machine of")), reach_);
    form->setRowVisible(count_, purpose == Purpose::Add);
    form->setRowVisible(reach_, purpose == Purpose::Edit && poolSize > 1);
    fields().addWidget(machine_);

    for (QLineEdit* field : {name_, labels_, taints_})
        connect(field, &QLineEdit::textChanged, this, &NodeDialog::tryChange);
    connect(count_, &QSpinBox::valueChanged, this, &NodeDialog::tryChange);
    connect(reach_, &QComboBox::currentIndexChanged, this, &NodeDialog::tryChange);
    connect(cordoned_, &QCheckBox::toggled, this, &NodeDialog::tryChange);
    connect(machine_, &MachineForm::edited, this, &NodeDialog::tryChange);
}

std::vector<Step> NodeDialog::steps() const {
    const Cluster& cluster = *document().cluster();
    const MachinePtr machine = machine_->machine();
    NodeSpec edited = withMachine(pattern_, machine);
    if (labels_->text() != typedForm(pattern_.labels))
        edited.labels = readTypedLabels(labels_->text());
    if (taints_->text() != typedForm(pattern_.taints))
        edited.taints = readTypedTaints(taints_->text());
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
    nodes.push_back(edited);
    if (reach_->currentIndex() == 1)
        for (const NodePtr& node : poolOf(cluster, pattern_))
            if (node->name() != pattern_.name)
                nodes.push_back(withMachine(*node->spec, machine));
    return {step::EditNodes{std::move(nodes)}};
}

void NodeDialog::applied() {
    document().selectNode(Symbol(name_->text().trimmed().toStdString()));
}

} // namespace numascape::ui
