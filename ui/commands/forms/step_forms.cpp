#include "ui/commands/forms/step_forms.h"

#include "core/model/cluster_versions.h"
#include "core/model/pool.h"
#include "core/planning/changes/node_steps.h"
#include "core/planning/changes/replicas.h"
#include "core/planning/changes/workload_steps.h"
#include "core/planning/questions/variant.h"
#include "core/text/words.h"
#include "ui/base/widgets/name_search.h"
#include "ui/base/widgets/screen_room.h"
#include "ui/commands/forms/change_dialog.h"
#include "ui/commands/forms/resize_fields.h"
#include "ui/commands/forms/settings_form.h"
#include "ui/commands/forms/type_field.h"

#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>
#include <QSpinBox>

#include <algorithm>
#include <set>

namespace numascape::ui {
namespace {

/// Each `fill` adds the fields for one kind of step, and says how to read them.
class StepDialog final : public ChangeDialog {
public:
    StepDialog(Document& document, QWidget& parent, std::optional<std::size_t> replaced)
        : ChangeDialog(document, parent,
                       text::say(replaced ? phrase("changes", "Edit the change") : phrase("changes", "Add a change")),
                       text::say(phrase("forms", "Apply"))),
          form_(alignedForm()) {
        setReplaced(replaced);
        fields().addLayout(form_);
        resizeOnScreen(*this, {600, 330});
    }

    void fill(const step::Scale& initial) {
        QLineEdit* name = addWorkload(initial.workload);
        QSpinBox* replicas = addCount("replicas", phrase("forms", "Replicas"), initial.replicas, mostReplicas);
        whenNamed(name, [replicas](const Replicas& found) { replicas->setValue(static_cast<int>(found.count())); });
        read_ = [this, name, replicas] { return step::Scale{replicasNamed(*name).id(), replicas->value()}; };
    }

    void fill(const step::Resize& initial) {
        QLineEdit* name = addWorkload(initial.workload);
        auto* amounts = new ResizeFields;
        amounts->setEnabled(false);
        fields().addWidget(amounts);
        connect(amounts, &ResizeFields::edited, this, [this] { tryChange(); });
        whenNamed(name, [amounts, initial](const Replicas& found) {
            step::Resize wanted = found.id().name == initial.workload.name ? initial : step::Resize();
            wanted.workload = found.id();
            amounts->setWorkload(found.model().spec, wanted);
        })();
        // What a Timeline gave for resources that have no field here stays.
        step::Resize others = initial;
        for (auto* stated : {&others.requests, &others.limits})
            for (const Symbol shown : {resource::cpu, resource::memory})
                stated->erase(shown);
        read_ = [this, name, amounts, others] {
            const bool same = replicasNamed(*name).id().name == others.workload.name;
            step::Resize wanted = overlaid(same ? others : step::Resize(), amounts->change());
            if (wanted.requests.empty() && wanted.limits.empty())
                throw InputError(phrase("changes", "Change a request or a limit."));
            return wanted;
        };
    }

    void fill(const step::MoveWorkload& initial) {
        QLineEdit* name = addWorkload(initial.workload);
        QComboBox* pool = addPool(initial.pool);
        connect(name, &QLineEdit::textChanged, this, [this] { tryChange(); });
        read_ = [this, name, pool] { return step::MoveWorkload{replicasNamed(*name).id(), poolIn(*pool)}; };
    }

    void fill(const step::Deploy& initial) {
        QSpinBox* replicas = addCount("replicas", phrase("forms", "Replicas"), initial.replicas, mostReplicas);
        QComboBox* pool = initial.pool.empty() ? nullptr : addPool(initial.pool);
        read_ = [initial, replicas, pool] {
            return step::Deploy{initial.model, replicas->value(), pool ? poolIn(*pool) : Symbol()};
        };
    }

    void fill(const step::ChangePool& initial) {
        QComboBox* pool = addPool(initial.pool);
        QSpinBox* nodes = addCount("nodes", phrase("tables", "Nodes"), 0, mostPoolNodes);
        auto* type = new TypeField(document());
        addFormRow(*form_, text::say(phrase("forms", "Instance type")), type);
        connect(type, &QLineEdit::textChanged, this, [this] { tryChange(); });
        const auto present = [pool, pools = poolsOf(*base())] {
            const auto found = std::ranges::find(pools, poolIn(*pool).str(), &Pool::name);
            return found == pools.end() ? Pool() : *found;
        };
        const auto showPool = [present, nodes, type](const step::ChangePool& wanted) {
            nodes->setValue(static_cast<int>(wanted.nodes.value_or(std::ssize(present().nodes))));
            type->setText(QString::fromStdString(wanted.type ? wanted.type->name.str() : present().type));
        };
        showPool(initial);
        connect(pool, &QComboBox::currentIndexChanged, this, [showPool] { showPool({}); });
        read_ = [present, pool, nodes, type] {
            step::ChangePool wanted{poolIn(*pool)};
            if (type->text().trimmed().toStdString() != present().type)
                wanted.type = type->type();
            if (!wanted.type || nodes->value() != std::ssize(present().nodes))
                wanted.nodes = nodes->value();
            return wanted;
        };
    }

    void fill(const step::Upgrade& initial) {
        enum Reach { WholeCluster, ControlPlane };
        auto* reach = new QComboBox;
        reach->setObjectName("reach");
        reach->addItems(
            {text::say(phrase("plan", "The whole cluster")), text::say(phrase("forms", "The control plane alone"))});
        for (const Pool& each : poolsOf(*base()))
            reach->addItem(text::say(phrase("forms", "The pool %1").with(each.name)), text::say(each.name));
        // A pool that is gone stays chosen, so that the form says what is wrong.
        if (!initial.pool.empty() && reach->findData(text::say(initial.pool)) < 0)
            reach->addItem(text::say(phrase("forms", "The pool %1").with(initial.pool)), text::say(initial.pool));
        reach->setCurrentIndex(!initial.pool.empty()      ? reach->findData(text::say(initial.pool))
                               : initial.controlPlaneOnly ? ControlPlane
                                                          : WholeCluster);
        reach->setAccessibleDescription(text::say(phrase("upgrade", "Today: %1.").with(describeVersions(*base()))));
        auto* version = new QComboBox;
        version->setObjectName("version");
        offerChoices(*version, versionChoices());
        version->setCurrentIndex(
            version->findData(text::say(std::clamp(initial.version, oldestModelled, newestModelled).str())));
        version->setAccessibleDescription(reach->accessibleDescription());
        addFormRow(*form_, text::say(phrase("forms", "What to upgrade")), reach);
        addFormRow(*form_, text::say(phrase("variant", "Kubernetes version")), version);
        for (const QComboBox* box : {reach, version})
            connect(box, &QComboBox::currentIndexChanged, this, [this] { tryChange(); });
        read_ = [reach, version] {
            return step::Upgrade{KubernetesVersion::require(chosenValue(*version)), Symbol(chosenValue(*reach)),
                                 reach->currentIndex() == ControlPlane};
        };
    }

    void fill(const step::Cordon& initial) { fillNodes(initial.nodes, initial.cordoned ? Cordons : Uncordons); }
    void fill(const step::Drain& initial) { fillNodes(initial.nodes, initial.removesNodes ? Removes : Drains); }

protected:
    std::vector<Step> steps() const override { return {read_()}; }

private:
    enum Deed { Cordons, Uncordons, Drains, Removes };

    static Symbol poolIn(const QComboBox& chooser) { return Symbol(chooser.currentText().toStdString()); }

    void fillNodes(const std::vector<Symbol>& chosen, Deed initial) {
        auto* deed = new QComboBox;
        deed->setObjectName("deed");
        for (const Phrase& name : {phrase("nodes", "Cordon"), phrase("nodes", "Uncordon"), phrase("nodes", "Drain"),
                                   phrase("nodes", "Remove")})
            deed->addItem(text::say(name));
        deed->setCurrentIndex(initial);
        addFormRow(*form_, text::say(phrase("changes", "What to do")), deed);
        connect(deed, &QComboBox::currentIndexChanged, this, [this] { tryChange(); });
        const QListWidget* list = addNodeList({chosen.begin(), chosen.end()});
        read_ = [deed, list]() -> Step {
            std::vector<Symbol> names;
            for (int row = 0; row < list->count(); ++row)
                if (list->item(row)->checkState() == Qt::Checked)
                    names.emplace_back(list->item(row)->text().toStdString());
            if (names.empty())
                throw InputError(phrase("changes", "Tick at least one node."));
            if (deed->currentIndex() < Drains)
                return step::Cordon{names, deed->currentIndex() == Cordons};
            return step::Drain{names, deed->currentIndex() == Removes};
        };
    }

    QListWidget* addNodeList(const std::set<Symbol>& chosen) {
        auto* filter = new QLineEdit;
        auto* list = new QListWidget;
        list->setObjectName("nodes");
        list->setAccessibleName(text::say(phrase("tables", "Nodes")));
        list->setUniformItemSizes(true);
        for (const bool ticked : {true, false})
            for (const NodePtr& node : base()->nodes)
                if (chosen.contains(node->name()) == ticked)
                    (new QListWidgetItem(text::say(node->name()), list))
                        ->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
        addFormRow(*form_, text::say(phrase("changes", "Find a node")), filter);
        fields().addWidget(list);
        resizeOnScreen(*this, {600, 440});
        connect(list, &QListWidget::itemChanged, this, [this] { tryChange(); });
        connect(filter, &QLineEdit::textChanged, list, [list](const QString& part) {
            for (int row = 0; row < list->count(); ++row)
                list->setRowHidden(row, !list->item(row)->text().contains(part.trimmed(), Qt::CaseInsensitive));
        });
        return list;
    }

    QLineEdit* addWorkload(const WorkloadId& initial) {
        auto* name = new QLineEdit;
        name->setObjectName("workload");
        name->setPlaceholderText(text::say(phrase("changes", "Type a part of its name")));
        std::vector<std::string> keys;
        std::string shown = initial.name.empty() ? "" : keyOf({initial.namespaceName, initial.name});
        for (const Workload& workload : workloadsOf(*base())) {
            keys.push_back(workload.key);
            if (workload.id == initial)
                shown = workload.key;
        }
        name->setText(QString::fromStdString(shown));
        addNameSearch(*name, [keys] { return keys; });
        addFormRow(*form_, text::say(phrase("column", "Workload")), name);
        return name;
    }

    Replicas replicasNamed(const QLineEdit& name) const {
        if (!name.text().contains(u'/'))
            throw InputError(phrase("changes", "Type a part of a workload's name, and choose it from the list."));
        return {*base(), parseWorkloadKey(name.text().trimmed().toStdString())};
    }

    /// Calls `take` whenever the field names a workload. It gives the function that looks.
    std::function<void()> whenNamed(QLineEdit* name, const std::function<void(const Replicas&)>& take) {
        auto look = [this, name, take] {
            try {
                take(replicasNamed(*name));
            } catch (const InputError& error) {
                showFault(text::say(error));
            }
        };
        connect(name, &QLineEdit::textChanged, this, look);
        connect(name, &QLineEdit::textChanged, this, [this] { tryChange(); });
        return look;
    }

    QSpinBox* addCount(const char* name, const Phrase& label, std::int64_t initial, std::int64_t most) {
        auto* count = new QSpinBox;
        count->setObjectName(name);
        count->setRange(0, static_cast<int>(most));
        count->setValue(static_cast<int>(initial));
        addFormRow(*form_, text::say(label), count);
        connect(count, &QSpinBox::valueChanged, this, [this] { tryChange(); });
        return count;
    }

    /// A pool that is gone stays chosen, so that the form says what is wrong.
    QComboBox* addPool(Symbol initial) {
        auto* pool = new QComboBox;
        pool->setObjectName("pool");
        for (const Pool& each : poolsOf(*base()))
            pool->addItem(QString::fromStdString(each.name));
        if (!initial.empty() && pool->findText(text::say(initial)) < 0)
            pool->addItem(text::say(initial));
        pool->setCurrentText(text::say(initial));
        addFormRow(*form_, text::say(phrase("column", "Pool")), pool);
        connect(pool, &QComboBox::currentIndexChanged, this, [this] { tryChange(); });
        return pool;
    }

    QFormLayout* form_;
    std::function<Step()> read_;
};

template <typename Kind>
concept HasStepForm = requires(StepDialog& dialog, const Kind& step) { dialog.fill(step); };

} // namespace

bool hasStepForm(const Moment& change) {
    return change.steps->size() == 1 &&
           std::visit([]<typename Kind>(const Kind& /*step*/) { return HasStepForm<Kind>; }, change.steps->front());
}

void openStepForm(Document& document, QWidget& window, const Step& initial, std::optional<std::size_t> replaced) {
    std::visit(
        [&]<typename Kind>([[maybe_unused]] const Kind& step) {
            if constexpr (HasStepForm<Kind>) {
                auto* dialog = new StepDialog(document, window, replaced);
                dialog->fill(step);
                dialog->open();
            }
        },
        initial);
}

} // namespace numascape::ui
