#include "ui/commands/forms/resize_fields.h"

#include "core/model/input_error.h"
#include "core/planning/changes/workload_steps.h"
#include "core/text/words.h"
#include "ui/base/widgets/labels.h"
#include "ui/commands/forms/names.h"
#include "ui/commands/forms/settings_form.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

#include <optional>
#include <utility>

namespace numascape::ui {
namespace {

std::optional<Quantity> statedIn(const Quantities& amounts, Symbol name) {
    return amounts.contains(name) ? std::optional(amounts.get(name)) : std::nullopt;
}

Phrase titleOfQos(QosClass qos) {
    return titleOf(static_cast<PodClass>(qos));
}

} // namespace

ResizeFields::ResizeFields()
    : container_(new QComboBox),
      fields_{{{resource::cpu, false}, {resource::cpu, true}, {resource::memory, false}, {resource::memory, true}}},
      result_(paragraphLabel({})) {
    const std::array rows{phrase("forms", "CPU"), phrase("forms", "Memory")};
    const std::array columns{phrase("resize", "Request"), phrase("resize", "Limit")};
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(4);
    container_->setObjectName("container");
    container_->setAccessibleName(text::say(phrase("forms", "Container")));
    container_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid->addWidget(container_, 0, 0, 1, 3);
    for (int at = 0; at < 2; ++at) {
        grid->addWidget(plainLabel(text::say(columns[at]), "muted"), 1, at + 1);
        grid->addWidget(plainLabel(text::say(rows[at])), at + 2, 0);
        grid->setColumnStretch(at + 1, 1);
    }
    for (int at = 0; Field & field : fields_) {
        field.editor = new QLineEdit;
        field.editor->setObjectName(
            QString::fromStdString((field.isLimit ? "limits." : "requests.") + field.resourceName.str()));
        field.editor->setAccessibleName(text::say(listOf({rows[at / 2], columns[at % 2]})));
        field.editor->setAccessibleDescription(
            text::say(phrase("resize", "As in a manifest: 4 or 500m for CPUs, 16Gi for memory.")));
        field.editor->setPlaceholderText(text::say(phrase("forms", "none")));
        grid->addWidget(field.editor, at / 2 + 2, at % 2 + 1);
        connect(field.editor, &QLineEdit::textEdited, this, &ResizeFields::showResult);
        connect(field.editor, &QLineEdit::returnPressed, this, &ResizeFields::confirmed);
        ++at;
    }
    result_->setObjectName("qosResult");
    result_->setToolTip(plainTip(
        {}, text::say(phrase("resize", "Guaranteed: in every container, both limits equal the requests, and whole CPUs "
                                       "can be pinned. BestEffort: no requests or limits. Burstable: all else."))));
    grid->addWidget(result_, 4, 0, 1, 3);
    connect(container_, &QComboBox::activated, this, [this] { showAmounts({}); });
}

void ResizeFields::setWorkload(PodSpecPtr spec, const step::Resize& wanted) {
    spec_ = std::move(spec);
    const bool same = std::exchange(workload_, wanted.workload) == wanted.workload;
    const QString chosen = same && wanted.container.empty() ? container_->currentData().toString()
                                                            : QString::fromStdString(wanted.container);
    container_->clear();
    for (const Container& each : spec_->containers)
        container_->addItem(text::say(phrase("resize", "Container %1").with(each.name)), text::say(each.name));
    for (const Container& each : spec_->initContainers)
        container_->addItem(text::say(phrase("forms", "%1 (init container)").with(each.name)), text::say(each.name));
    container_->setCurrentIndex(std::max(0, container_->findData(chosen)));
    container_->setVisible(container_->count() > 1);
    setEnabled(container_->count() > 0);
    showAmounts(wanted);
}

const Container& ResizeFields::container() const {
    return resizedContainer(*spec_, {workload_, chosenValue(*container_)});
}

void ResizeFields::showAmounts(const step::Resize& wanted) {
    const Container shown = container_->count() > 0 ? container() : Container();
    for (const Field& field : fields_) {
        const auto* typed = (field.isLimit ? wanted.limits : wanted.requests).find(field.resourceName);
        const std::optional<Quantity> amount =
            typed ? *typed : statedIn(field.isLimit ? shown.limits : shown.requests, field.resourceName);
        field.editor->setText(amount ? QString::fromStdString(amount->str()) : QString());
    }
    showResult();
}

step::Resize ResizeFields::change() const {
    const Container& present = container();
    step::Resize wanted{workload_, present.name};
    for (const Field& field : fields_) {
        const QString typed = field.editor->text().trimmed();
        const auto amount = typed.isEmpty() ? std::nullopt : std::optional(readTypedAmount(field.resourceName, typed));
        if (amount != statedIn(field.isLimit ? present.limits : present.requests, field.resourceName))
            (field.isLimit ? wanted.limits : wanted.requests)[field.resourceName] = amount;
    }
    return wanted;
}

bool ResizeFields::ready() const {
    try {
        const step::Resize wanted = change();
        PodSpec spec = *spec_;
        resizeContainer(spec, wanted);
        return !wanted.requests.empty() || !wanted.limits.empty();
    } catch (const InputError&) {
        return false;
    }
}

void ResizeFields::showResult() {
    try {
        PodSpec spec = *spec_;
        resizeContainer(spec, change());
        const QosClass qos = makePodSpec(std::move(spec))->qos;
        result_->setText(text::say(
            qos == spec_->qos ? phrase("resize", "QoS class: %1").with(titleOfQos(qos))
                              : phrase("resize", "QoS class: %1 → %2").with(titleOfQos(spec_->qos), titleOfQos(qos))));
        setRole(*result_, qos == spec_->qos ? "muted" : "warning");
    } catch (const InputError& error) {
        result_->setText(text::say(error.cause));
        setRole(*result_, "bad");
    }
    Q_EMIT edited();
}

} // namespace numascape::ui
