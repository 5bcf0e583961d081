#include "ui/commands/forms/pod_dialog.h"

#include "core/agents/agent_kind.h"
#include "core/model/device_claims.h"
#include "core/planning/changes/replicas.h"
#include "core/planning/pod_authoring.h"
#include "core/text/words.h"
#include "ui/commands/forms/claim_fields.h"
#include "ui/commands/forms/names.h"
#include "ui/commands/forms/settings_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include <set>

namespace numascape::ui {
namespace {

/// CPU and memory, then the devices and hugepages that some node has or the pod asks for.
std::vector<Symbol> offeredResources(const Cluster& cluster, const PodSpec& spec) {
    std::set<Symbol> others;
    const auto offer = [&](const Resources& amounts) {
        for (const auto& [name, amount] : amounts)
            if (amount > 0 && (resource::isExtended(name) || resource::isHugepages(name)))
                others.insert(name);
    };
    offer(spec.request);
    for (const NodePtr& node : cluster.nodes)
        offer(node->allocatable);
    others.erase(resource::claimedGpus);
    others.erase(resource::reclaimedMillicpu);
    others.erase(resource::reclaimedMemory);
    std::vector names{resource::cpu, resource::memory};
    names.insert(names.end(), others.begin(), others.end());
    return names;
}

/// Nothing for a draft, and for a pod whose workload has no number of replicas.
std::optional<step::Scale> presentScaleOf(const Cluster& cluster, const std::optional<Cluster::Located>& found) {
    if (!found || found->pod.spec->deleting)
        return std::nullopt;
    const WorkloadId workload = workloadOf(found->pod, *cluster.catalog);
    return isScalable(workload) ? std::optional(step::Scale{workload, Replicas(cluster, workload).count()})
                                : std::nullopt;
}

} // namespace

PodDialog::PodDialog(Document& document, QWidget& parent, const Pod& pod)
    : ChangeDialog(document, parent,
                   document.cluster()->findPod(pod.key) ? text::say(phrase("forms", "Edit pod"))
                                                        : text::say(phrase("forms", "New pod")),
                   document.cluster()->findPod(pod.key) ? text::say(phrase("forms", "Apply"))
                                                        : text::say(phrase("forms", "Add"))),
      original_(document.cluster()->findPod(pod.key)), scale_(presentScaleOf(*document.cluster(), original_)),
      spec_(*pod.spec) {
    if (spec_.containers.empty())
        spec_.containers.push_back({.name = "app"});
    QFormLayout* form = alignedForm();
    fields().addLayout(form);
    addIdentity(*form);
    name_->setText(QString::fromStdString(std::string(pod.name())));
    addPriority(*form);
    addAmounts(*form);
    claims_ = new ClaimFields(*form, pod, *document.cluster(), *this);
    connect(claims_, &ClaimFields::edited, this, &PodDialog::tryChange);
    addAgentSettings();
    showAmounts();
    name_->selectAll();
}

void PodDialog::addIdentity(QFormLayout& form) {
    name_ = new QLineEdit;
    name_->setObjectName("name");
    namespace_ = new QLineEdit(QString::fromStdString(spec_.namespaceName.str()));
    replicas_ = new QSpinBox;
    replicas_->setObjectName("replicas");
    replicas_->setRange(scale_ ? 0 : 1, 100'000);
    replicas_->setValue(scale_ ? static_cast<int>(scale_->replicas) : 1);
    replicas_->setAccessibleDescription(
        text::say(scale_ ? phrase("forms", "How many pods %1 has in all. The other fields change this pod alone.")
                               .with(scale_->workload.name)
                         : phrase("forms", "Further copies are numbered, and wait under Pending.")));
    addFormRow(form, text::say(phrase("forms", "Name")), name_);
    addFormRow(form, text::say(phrase("forms", "Namespace")), namespace_);
    addFormRow(form, text::say(phrase("forms", "Replicas")), replicas_);
    form.setRowVisible(replicas_, !original_ || !spec_.isDaemon());
    connect(name_, &QLineEdit::textChanged, this, &PodDialog::tryChange);
    connect(namespace_, &QLineEdit::textChanged, this, &PodDialog::tryChange);
    connect(replicas_, &QSpinBox::valueChanged, this, &PodDialog::tryChange);

    auto* scheduler = new QComboBox;
    scheduler->addItem(QString::fromStdString(spec_.schedulerName.str()));
    for (const SchedulerProfile& profile : document().cluster()->catalog->schedulers)
        if (profile.name != spec_.schedulerName)
            scheduler->addItem(QString::fromStdString(profile.name.str()));
    addFormRow(form, text::say(phrase("forms", "Scheduler")), scheduler);
    form.setRowVisible(scheduler, scheduler->count() > 1);
    connect(scheduler, &QComboBox::currentTextChanged, this, [this](const QString& chosen) {
        spec_.schedulerName = Symbol(chosen.toStdString());
        tryChange();
    });
}

void PodDialog::addPriority(QFormLayout& form) {
    auto* priority = new QSpinBox;
    priority->setObjectName("priority");
    priority->setRange(INT32_MIN, INT32_MAX);
    priority->setValue(spec_.priority);
    priority->setAccessibleDescription(text::say(phrase(
        "forms",
        "A pod of higher priority is scheduled first. If no node has room, it may evict pods of lower priority.")));
    auto* preempts = new QCheckBox;
    preempts->setObjectName("preempts");
    preempts->setChecked(!spec_.neverPreempts);
    auto* classes = new QComboBox;
    classes->setObjectName("priorityClass");
    classes->setPlaceholderText(text::say(phrase("forms", "none")));
    const std::shared_ptr<const Catalog> catalog = document().cluster()->catalog;
    for (const auto& [name, known] : catalog->priorityClasses)
        classes->addItem(text::say(name), known.value);
    classes->setCurrentIndex(classes->findData(spec_.priority));
    addFormRow(form, text::say(phrase("forms", "Priority class")), classes);
    form.setRowVisible(classes, classes->count() > 0);
    connect(classes, &QComboBox::activated, this, [=](int index) {
        const PriorityClass& chosen = std::next(catalog->priorityClasses.begin(), index)->second;
        priority->setValue(chosen.value);
        preempts->setChecked(!chosen.neverPreempts);
    });
    addFormRow(form, text::say(phrase("forms", "Priority")), priority);
    addFormRow(form, text::say(phrase("forms", "May evict lower priorities")), preempts);
    connect(priority, &QSpinBox::valueChanged, this, [this, classes](int value) {
        spec_.priority = value;
        if (classes->currentData() != value)
            classes->setCurrentIndex(classes->findData(value));
        tryChange();
    });
    connect(preempts, &QCheckBox::toggled, this, [this](bool on) {
        spec_.neverPreempts = !on;
        tryChange();
    });
}

void PodDialog::addAmounts(QFormLayout& form) {
    addFormHeading(form, text::say(phrase("forms", "Requests")));
    qos_ = new QComboBox;
    qos_->setObjectName("qos");
    for (const PodClass podClass : {PodClass::Guaranteed, PodClass::Burstable, PodClass::BestEffort})
        qos_->addItem(text::say(titleOf(podClass)));
    qos_->setAccessibleDescription(text::say(phrase(
        "forms", "Guaranteed: limits equal requests, and whole CPUs can be pinned. Burstable: requests without limits. "
                 "BestEffort: neither.")));
    addFormRow(form, text::say(phrase("forms", "QoS class")), qos_);
    connect(qos_, &QComboBox::currentIndexChanged, this, [this](int index) {
        setQosClass(spec_, static_cast<QosClass>(index));
        showAmounts();
    });

    container_ = new QComboBox;
    for (const Container& each : spec_.containers)
        container_->addItem(QString::fromStdString(each.name));
    for (const Container& each : spec_.initContainers)
        container_->addItem(text::say(phrase("forms", "%1 (init container)").with(each.name)));
    addFormRow(form, text::say(phrase("forms", "Container")), container_);
    form.setRowVisible(container_, container_->count() > 1);
    connect(container_, &QComboBox::currentIndexChanged, this, &PodDialog::showAmounts);

    for (const Symbol name : offeredResources(*document().cluster(), spec_)) {
        auto* field = new QLineEdit;
        field->setObjectName(QString::fromStdString(name.str()));
        field->setPlaceholderText(text::say(phrase("forms", "none")));
        field->setAccessibleDescription(
            text::say(phrase("forms", "As in a manifest: 4 or 500m for CPUs, 16Gi for memory, 2 for devices.")));
        addFormRow(form,
                   name == resource::cpu            ? text::say(phrase("forms", "CPU"))
                   : name == resource::memory       ? text::say(phrase("forms", "Memory"))
                   : name == resource::netBandwidth ? text::say(phrase("forms", "Bandwidth (Mbit/s)"))
                                                    : field->objectName(),
                   field);
        connect(field, &QLineEdit::textChanged, this, &PodDialog::amountsEdited);
        amounts_.emplace_back(name, field);
    }
}

void PodDialog::addAgentSettings() {
    std::set<std::string> inUse;
    for (const NodePtr& node : document().cluster()->nodes)
        if (node->spec->machine)
            inUse.insert(node->spec->machine->agent);
    std::vector<Setting> settings;
    for (const AgentKind& kind : agentKinds())
        if (inUse.contains(kind.name) || std::ranges::any_of(kind.annotations, [&](const std::string& key) {
                return spec_.annotations.contains(Symbol(key));
            }))
            settings.insert(settings.end(), kind.podSettings.begin(), kind.podSettings.end());

    Value stated = Value::map();
    for (const auto& [key, content] : spec_.annotations)
        stated.add(key.str(), content);
    annotations_ = new SettingsForm;
    annotations_->setSettings(std::move(settings), std::move(stated));
    fields().addWidget(annotations_);
    connect(annotations_, &SettingsForm::edited, this, &PodDialog::annotationsEdited);
}

Container& PodDialog::container() {
    const auto index = static_cast<std::size_t>(container_->currentIndex());
    return index < spec_.containers.size() ? spec_.containers[index]
                                           : spec_.initContainers[index - spec_.containers.size()];
}

void PodDialog::showAmounts() {
    fault_.reset();
    shown_ = container();
    for (const auto& [name, field] : amounts_) {
        const QSignalBlocker quiet(field);
        const Quantity amount = amountOf(container(), name);
        field->setText(amount.isPositive() ? QString::fromStdString(amount.str()) : QString());
    }
    showQosClass();
}

void PodDialog::showQosClass() {
    const QSignalBlocker quiet(qos_);
    qos_->setCurrentIndex(static_cast<int>(makePodSpec(spec_)->qos));
    tryChange();
}

void PodDialog::amountsEdited() {
    // Every keystroke starts from the container as it was shown, so a field that is empty for a moment while it is
    // retyped does not cost the pod its limit.
    container() = shown_;
    fault_.reset();
    try {
        for (const auto& [name, field] : amounts_)
            if (const Quantity amount = readTypedAmount(name, field->text().trimmed());
                amount != amountOf(shown_, name))
                askFor(container(), name, amount);
    } catch (const InputError& error) {
        fault_ = error.cause;
    }
    showQosClass();
}

void PodDialog::annotationsEdited() {
    const KatalystLevel before = makePodSpec(spec_)->level;
    spec_.annotations = {};
    for (const Value& field : annotations_->value().fields())
        spec_.annotations[Symbol(field.key())] = field.text();
    // A running pod's requests cannot change, only its annotations.
    if (const KatalystLevel level = makePodSpec(spec_)->level; level != before && !(original_ && original_->node))
        setAsksReclaimed(spec_, level == KatalystLevel::Reclaimed);
    showAmounts();
}

std::vector<Pod> PodDialog::pods() const {
    annotations_->requireUsable();
    if (fault_)
        throw InputError(*fault_);
    PodSpec edited = spec_;
    claims_->applyTo(edited);
    // A claim that was made from a template belongs to the pod of that name, so a copy needs its own.
    PodSpec renewed = edited;
    renewDeviceClaims(renewed, *document().cluster()->catalog);
    edited.namespaceName = renewed.namespaceName = Symbol(checkedName(namespace_->text()));
    const PodSpecPtr spec = makePodSpec(std::move(renewed));
    std::vector<Pod> all{makePod(checkedName(name_->text()), spec)};
    if (original_ && original_->pod.key == all.front().key && edited.resourceClaims != spec->resourceClaims)
        all.front().spec = makePodSpec(std::move(edited));
    const auto copies = static_cast<std::size_t>(scale_ ? 1 : replicas_->value());
    for (Pod& copy : numberedPods(*document().cluster(), stemOf(all.front().name()), spec, copies))
        if (copy.key != all.front().key && all.size() < copies)
            all.push_back(std::move(copy));
    return all;
}

std::vector<Step> PodDialog::steps() const {
    std::vector<Pod> all = pods();
    if (!original_)
        return {step::AddPods{std::move(all)}};

    const Pod& before = original_->pod;
    PodSpec reannotated = *before.spec;
    reannotated.annotations = all.front().spec->annotations;
    std::vector<Step> change{step::EditPod{before.key, all.front()}};
    if (original_->node && before.key == all.front().key && *makePodSpec(reannotated) == *all.front().spec) {
        step::Update update{before.key};
        for (const auto& [key, content] : before.spec->annotations)
            update.annotations[key] = std::nullopt;
        for (const auto& [key, content] : reannotated.annotations)
            update.annotations[key] = content;
        change = {update};
    }
    if (all.size() > 1)
        change.emplace_back(step::AddPods{{all.begin() + 1, all.end()}});
    if (scale_ && replicas_->value() != scale_->replicas) {
        if (before.key == all.front().key && *before.spec == *all.front().spec)
            change.clear();
        change.emplace_back(step::Scale{scale_->workload, replicas_->value()});
    }
    return change;
}

void PodDialog::applied() {
    if (const auto found = document().cluster()->findPod(pods().front().key))
        document().selectPod(found->pod);
    else
        document().clearPod();
}

} // namespace numascape::ui
