#include "ui/commands/forms/claim_fields.h"

#include "core/model/device_claims.h"
#include "core/planning/claims/device_classes.h"
#include "core/text/words.h"
#include "ui/base/widgets/labels.h"
#include "ui/commands/forms/settings_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace numascape::ui {
namespace {

QComboBox* classChooser(const std::vector<Symbol>& classes, Symbol chosen) {
    auto* chooser = new QComboBox;
    for (const Symbol name : classes)
        chooser->addItem(QString::fromStdString(name.str()));
    chooser->setCurrentText(QString::fromStdString(chosen.str()));
    return chooser;
}

QLabel* selectorsLabel(const DeviceOption& option) {
    QStringList lines;
    for (const Symbol selector : option.selectors)
        lines << QString::fromStdString(selector.str()).simplified();
    return paragraphLabel(lines.join('\n'), "muted");
}

/// Selectors are written for one class, so another class starts without them.
DeviceOption optionFor(const QComboBox& chooser, const DeviceOption& given) {
    const Symbol chosen(chooser.currentText().toStdString());
    return chosen == given.deviceClass ? given : DeviceOption{.deviceClass = chosen};
}

} // namespace

ClaimFields::ClaimFields(QFormLayout& form, const Pod& pod, const Cluster& cluster, QObject& parent)
    : QObject(&parent), form_(form) {
    std::vector<Symbol> gpuClasses = classesOfKind(NodeDevice::Kind::Gpu, cluster);
    for (const Symbol name : classesOfKind(NodeDevice::Kind::Partition, cluster))
        gpuClasses.push_back(name);
    if (gpuClasses.empty() && pod.spec->resourceClaims.empty())
        return;
    addFormHeading(form, text::say(phrase("forms", "Claimed devices")));
    findBundle(pod, cluster);
    if (!gpuClasses.empty())
        addGpuRows(gpuClasses, classesOfKind(NodeDevice::Kind::Nic, cluster));
    addOtherClaims(pod, cluster);
}

void ClaimFields::findBundle(const Pod& pod, const Cluster& cluster) {
    const std::vector<DeviceClaimState> states = deviceClaimsOf(*pod.spec, *cluster.catalog);
    for (std::size_t entry = 0; entry < states.size() && !entry_; ++entry) {
        if (!isOwnClaim(pod, entry, cluster) || !isUsedWhole(*pod.spec, entry))
            continue;
        const std::optional<DeviceBundle> found = bundleIn(*states[entry].devices);
        if (!found || found->count < 1 || found->count > found->limit())
            continue;
        const NodeDevice::Kind kind = kindOfClass(found->device.deviceClass, cluster);
        if ((kind == NodeDevice::Kind::Gpu || kind == NodeDevice::Kind::Partition) &&
            (!found->partner || kindOfClass(found->partner->deviceClass, cluster) == NodeDevice::Kind::Nic)) {
            entry_ = entry;
            given_ = *found;
        }
    }
}

void ClaimFields::addGpuRows(const std::vector<Symbol>& gpuClasses, const std::vector<Symbol>& nicClasses) {
    count_ = new QSpinBox;
    count_->setObjectName("claimedGpus");
    count_->setSpecialValueText(text::say(phrase("forms", "none")));
    count_->setValue(static_cast<int>(given_.count));
    count_->setAccessibleDescription(text::say(
        phrase("forms", "The scheduler picks them for a resource claim, without regard to where the pod's CPUs are.")));
    gpuClass_ = classChooser(gpuClasses, given_.device.deviceClass);
    gpuClass_->setObjectName("gpuClass");
    paired_ = new QCheckBox;
    paired_->setObjectName("withNics");
    paired_->setChecked(given_.partner.has_value());
    paired_->setAccessibleDescription(text::say(phrase(
        "forms", "A GPU and a network card on one PCIe root can exchange data without crossing to another socket.")));
    nicClass_ = classChooser(nicClasses, given_.partner.value_or(DeviceOption()).deviceClass);
    nicClass_->setObjectName("nicClass");
    gpuSelectors_ = selectorsLabel(given_.device);
    nicSelectors_ = selectorsLabel(given_.partner.value_or(DeviceOption()));
    addFormRow(form_, text::say(phrase("forms", "GPUs")), count_);
    addFormRow(form_, text::say(phrase("forms", "Class of the GPUs")), gpuClass_);
    addFormRow(form_, text::say(phrase("forms", "GPUs must satisfy")), gpuSelectors_);
    addFormRow(form_, text::say(phrase("forms", "Each with a NIC on its PCIe root")), paired_);
    addFormRow(form_, text::say(phrase("forms", "Class of the NICs")), nicClass_);
    addFormRow(form_, text::say(phrase("forms", "NICs must satisfy")), nicSelectors_);
    connect(count_, &QSpinBox::valueChanged, this, &ClaimFields::follow);
    connect(paired_, &QCheckBox::toggled, this, &ClaimFields::follow);
    for (const QComboBox* chooser : {gpuClass_, nicClass_})
        connect(chooser, &QComboBox::currentIndexChanged, this, &ClaimFields::follow);
    follow();
}

void ClaimFields::addOtherClaims(const Pod& pod, const Cluster& cluster) {
    const std::vector<DeviceClaimState> states = deviceClaimsOf(*pod.spec, *cluster.catalog);
    for (std::size_t entry = 0; entry < states.size(); ++entry) {
        const DeviceClaimState& state = states[entry];
        if (entry == entry_)
            continue;
        const Phrase asked =
            state.devices ? describeClaim(*state.devices, cluster) : phrase("forms", "not in the input");
        const Symbol name = state.entry->isShared() ? state.entry->claim : state.entry->name;
        addFormRow(form_, text::say(phrase("forms", "Claim %1").with(name)),
                   paragraphLabel(text::say(phrase("forms", "%1; kept as it is").with(asked)), "muted"));
    }
}

void ClaimFields::follow() {
    const bool any = count_->value() > 0;
    const DeviceBundle chosen = bundle();
    count_->setMaximum(static_cast<int>(chosen.limit()));
    paired_->setEnabled(any);
    form_.setRowVisible(gpuClass_, any && gpuClass_->count() > 1);
    form_.setRowVisible(paired_, nicClass_->count() > 0);
    form_.setRowVisible(nicClass_, any && paired_->isChecked() && nicClass_->count() > 1);
    form_.setRowVisible(gpuSelectors_, any && !chosen.device.selectors.empty());
    form_.setRowVisible(nicSelectors_, any && chosen.partner && !chosen.partner->selectors.empty());
    Q_EMIT edited();
}

DeviceBundle ClaimFields::bundle() const {
    DeviceBundle chosen{count_->value(), optionFor(*gpuClass_, given_.device)};
    if (paired_->isChecked())
        chosen.partner = optionFor(*nicClass_, given_.partner.value_or(DeviceOption()));
    return chosen;
}

void ClaimFields::applyTo(PodSpec& spec) const {
    if (!count_ || bundle() == given_)
        return;
    if (entry_ && count_->value() == 0)
        removeClaim(spec, *entry_);
    else if (entry_)
        setClaim(spec, *entry_, claimFor(bundle()));
    else if (count_->value() > 0)
        addClaim(spec, spec.containers.front(), claimFor(bundle()));
}

} // namespace numascape::ui
