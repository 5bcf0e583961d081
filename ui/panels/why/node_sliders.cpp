#include "ui/panels/why/node_sliders.h"

#include "core/agents/agent_kind.h"
#include "core/text/words.h"
#include "ui/base/widgets/labels.h"

#include <QGridLayout>
#include <QSlider>

#include <array>

namespace numascape::ui {

NodeSliders::NodeSliders(Document& document) : document_(document), grid_(new QGridLayout(this)) {
    setObjectName(QStringLiteral("footer"));
    grid_->setContentsMargins(4, 6, 4, 0);
    grid_->setVerticalSpacing(3);
    grid_->setColumnStretch(1, 1);
    hide();
}

void NodeSliders::addRow() {
    const std::size_t index = rows_.size();
    const Row row =
        rows_.emplace_back(Row{new ElidedLabel("muted"), new QSlider(Qt::Horizontal), plainLabel({}, "strong")});
    row.slider->setMinimumWidth(70);
    row.figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    grid_->addWidget(row.label, static_cast<int>(index), 0);
    grid_->addWidget(row.slider, static_cast<int>(index), 1);
    grid_->addWidget(row.figure, static_cast<int>(index), 2);
    connect(row.slider, &QSlider::valueChanged, this, [this, index](int value) { change(index, value); });
}

void NodeSliders::refresh() {
    const NodePtr node = document_.node();
    const MachinePtr machine = node ? node->spec->machine : nullptr;
    if (std::exchange(machine_, machine) == machine)
        return;
    settings_ = machine ? agentKind(machine->agent).settings(*machine->topology) : std::vector<Setting>();
    std::erase_if(settings_, [&](const Setting& setting) {
        return !setting.slider || (setting.applies && !setting.applies(machine->settings));
    });
    while (rows_.size() < settings_.size())
        addRow();
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Row& row = rows_[index];
        for (QWidget* widget : std::initializer_list<QWidget*>{row.label, row.slider, row.figure})
            widget->setVisible(index < settings_.size());
        if (index >= settings_.size())
            continue;
        const Setting& setting = settings_[index];
        const int value = QString::fromStdString(setting.read(machine->settings)).toInt();
        const QSignalBlocker quiet(row.slider);
        row.slider->setRange(static_cast<int>(setting.minimum), static_cast<int>(setting.maximum));
        row.slider->setPageStep(std::max(1, row.slider->maximum() / 10));
        row.slider->setValue(value);
        row.slider->setAccessibleName(text::say(setting.label));
        row.slider->setToolTip(plainTip(text::say(setting.label), text::say(setting.help)));
        row.label->setText(text::say(setting.label));
        row.figure->setText(text::say(value));
        row.figure->setMinimumWidth(row.figure->fontMetrics().horizontalAdvance(text::say(setting.maximum)) + 4);
    }
    setVisible(!settings_.empty());
}

void NodeSliders::change(std::size_t index, int value) {
    NodeSpec spec = *document_.node()->spec;
    const auto machine = std::make_shared<Machine>(*spec.machine);
    settings_[index].write(machine->settings, std::to_string(value));
    spec.machine = machine;
    const int mergeKey = static_cast<int>(qHashMulti(0, spec.name.id(), index) % 1'000'000'000) + 1;
    try {
        document_.commit(perform(*document_.cluster(), std::array<Step, 1>{step::EditNodes{{spec}}}), mergeKey);
    } catch (const InputError& error) {
        document_.announce(text::say(error), Tone::Bad);
        machine_ = nullptr;
        refresh();
    }
}

} // namespace numascape::ui
