#include "ui/commands/forms/machine_form.h"

#include "core/agents/agent_kind.h"
#include "core/io/hardware/instance_types.h"
#include "core/io/hardware/presets.h"
#include "core/io/inference/node_amounts.h"
#include "core/io/load.h"
#include "core/text/words.h"
#include "ui/base/widgets/file_dialogs.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/name_search.h"
#include "ui/commands/forms/settings_form.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QStandardItemModel>

namespace numascape::ui {
namespace {

// The entries of the hardware list that are no preset.
const QString asItIs = QStringLiteral(":current");
const QString fromFile = QStringLiteral(":file");
const QString thisMachine = QStringLiteral(":here");
const QString described = QStringLiteral(":synthetic");
const QString ofCloud = QStringLiteral(":cloud");

QString summaryOf(const Topology& topology) {
    QString summary = text::say(phrase("forms", "Sockets: %1 · NUMA nodes: %2 · cores: %3 · threads: %4 · memory: %5")
                                    .with(topology.sockets.size(), topology.numaNodes.size(), topology.cores.size(),
                                          topology.cpus.size(), Bytes{topology.memory()}));
    if (!topology.devices.empty())
        summary += " · " + text::say(phrase("forms", "devices: %1").with(topology.devices.size()));
    return summary;
}

io::Hardware hardwareInFile(const QString& path) {
    Progress progress;
    const io::Loaded loaded = io::load(std::array{io::Source{path}}, progress);
    if (!loaded.faults.empty())
        throw InputError(text::say(loaded.faults.front()).toStdString());
    if (loaded.machines.empty())
        throw InputError(phrase("forms", "The file holds no hardware. Use hwloc XML, lscpu or numactl -H."));
    const Machine& machine = *loaded.machines.front();
    return {machine.topology, machine.model,
            machine.hardwareAssumed() ? loaded.summary.inferred : std::vector<Phrase>()};
}

} // namespace

MachineForm::MachineForm(NodeSpec node, QWidget* parent)
    : QWidget(parent), node_(std::move(node)), initial_(node_.machine), edited_(initial_ ? *initial_ : Machine()),
      form_(alignedForm(this)), hardware_(new QComboBox), synthetic_(new QLineEdit("package:2 numa:1 core:8 pu:2")),
      instanceType_(new QLineEdit), summary_(paragraphLabel({}, "muted")), agent_(new QComboBox),
      settings_(new SettingsForm) {
    hardware_->setObjectName("hardware");
    agent_->setObjectName("agent");
    instanceType_->setObjectName("instanceType");
    instanceType_->setPlaceholderText(text::say(phrase("forms", "such as %1").with(std::string("m7i.16xlarge"))));
    addNameSearch(*instanceType_, io::instanceTypeNames);
    listHardware();
    for (const AgentKind& kind : agentKinds())
        agent_->addItem(text::say(kind.title), QString::fromStdString(kind.name));
    agent_->setCurrentIndex(agent_->findData(QString::fromStdString(edited_.agent)));
    agent_->setAccessibleDescription(text::say(phrase("forms", "What decides, on the node, which CPUs a pod gets.")));
    synthetic_->setAccessibleDescription(
        text::say(phrase("forms", "In hwloc's synthetic form: each level, and how many of it the one before holds.")));

    addFormHeading(*form_, text::say(phrase("forms", "Machine")));
    addFormRow(*form_, text::say(phrase("forms", "Hardware")), hardware_);
    addFormRow(*form_, text::say(phrase("forms", "Description")), synthetic_);
    form_->setRowVisible(synthetic_, false);
    addFormRow(*form_, text::say(phrase("forms", "Instance type")), instanceType_);
    form_->setRowVisible(instanceType_, false);
    form_->addRow(summary_);
    addFormRow(*form_, text::say(phrase("forms", "Agent")), agent_);
    form_->addRow(settings_);
    showSettings(edited_.settings);

    connect(hardware_, &QComboBox::currentIndexChanged, this, &MachineForm::hardwareChosen);
    connect(synthetic_, &QLineEdit::textChanged, this, &MachineForm::hardwareChosen);
    connect(instanceType_, &QLineEdit::textChanged, this, &MachineForm::hardwareChosen);
    connect(hardware_, &QComboBox::activated, this, [this] {
        if (instanceType_->isVisible())
            instanceType_->setFocus();
    });
    connect(agent_, &QComboBox::currentIndexChanged, this, [this] {
        edited_.agent = chosenValue(*agent_);
        showSettings(initial_ && initial_->agent == edited_.agent && initial_->topology == edited_.topology
                         ? initial_->settings
                         : agentKind(edited_.agent).suggestedSettings(*edited_.topology));
    });
    connect(settings_, &SettingsForm::edited, this, &MachineForm::edited);
}

void MachineForm::listHardware() {
    hardware_->setMaxVisibleItems(22);
    hardware_->addItem(!initial_ ? text::say(phrase("forms", "Unknown: NUMA is unchecked"))
                                 : QString::fromStdString(initial_->model.empty() ? initial_->name : initial_->model),
                       asItIs);
    hardware_->addItem(text::say(phrase("forms", "From a file…")), fromFile);
    hardware_->addItem(text::say(phrase("forms", "This machine")), thisMachine);
    hardware_->addItem(text::say(phrase("forms", "From a description")), described);
    hardware_->addItem(text::say(phrase("forms", "A cloud's instance type")), ofCloud);
    QString family;
    for (const io::Preset& preset : io::presets()) {
        if (const QString next = text::say(preset.family); next != family) {
            hardware_->addItem(family = next);
            qobject_cast<QStandardItemModel*>(hardware_->model())->item(hardware_->count() - 1)->setEnabled(false);
        }
        hardware_->addItem(QString::fromStdString(preset.title), QString::fromStdString(preset.id));
    }
}

void MachineForm::hardwareChosen() {
    const QString chosen = hardware_->currentData().toString();
    form_->setRowVisible(synthetic_, chosen == described);
    form_->setRowVisible(instanceType_, chosen == ofCloud);
    if (chosen == asItIs) {
        fault_.reset();
        edited_ = initial_ ? *initial_ : Machine();
        const QSignalBlocker quiet(agent_);
        agent_->setCurrentIndex(agent_->findData(QString::fromStdString(edited_.agent)));
        showSettings(edited_.settings);
    } else if (chosen == fromFile) {
        const QFileDialog* picker =
            chooseFileToOpen(*this, phrase("forms", "Hardware from hwloc XML, lscpu or numactl -H"), {},
                             [this](const QString& path) { useFile(path); });
        connect(picker, &QDialog::rejected, this, [this] { hardware_->setCurrentIndex(0); });
    } else if (chosen == thisMachine) {
        useHardware(io::probeThisMachine, "this-machine", true);
    } else if (chosen == described) {
        useHardware([this] { return io::synthesizeHardware(synthetic_->text().toStdString()); }, "described", true);
    } else {
        usePreset(chosen == ofCloud ? instanceType_->text().trimmed() : chosen);
    }
}

void MachineForm::usePreset(const QString& id) {
    const io::Preset* preset = io::findPreset(id.toStdString());
    const auto read = [preset] {
        if (!preset)
            throw InputError(phrase("forms", "Type a part of the instance type's name, and choose it from the list."));
        io::Hardware hardware = preset->hardware;
        hardware.model = preset->title;
        return hardware;
    };
    // For a node that has hardware, another preset is another machine, with amounts of its own.
    useHardware(read, preset ? preset->id : "", !initial_);
}

void MachineForm::useFile(const QString& path) {
    useHardware([&] { return hardwareInFile(path); }, QFileInfo(path).baseName().toStdString(), true);
}

void MachineForm::useHardware(const std::function<io::Hardware()>& read, const std::string& name, bool describesNode) {
    try {
        io::Hardware hardware = read();
        if (describesNode && (!initial_ || initial_->hardwareAssumed()) &&
            io::statedCpus(node_) == hardware.topology->cpus.size())
            hardware.topology = io::fittedTo(hardware, node_);
        Value settings = carriedOver(*hardware.topology);
        edited_ = {name,
                   hardware.model,
                   hardware.topology,
                   edited_.agent,
                   {},
                   hardware.assumed.empty() ? FactSource::Stated : FactSource::HardwareFile};
        fault_.reset();
        showSettings(std::move(settings));
    } catch (const InputError& error) {
        fault_ = error.cause;
        Q_EMIT edited();
    }
}

/// Hardware says nothing of settings, so they start as the kubelet's defaults, which pin nothing.
Value MachineForm::defaultsFor(const Topology& next) const {
    const bool isTheNodes = io::statedCpus(node_) == next.cpus.size() && io::hasMemoryOf(node_, next);
    return io::defaultSettings(isTheNodes ? node_ : NodeSpec(), next);
}

/// The settings to keep when the hardware changes: policies stay, while CPU lists and amounts fit only the old one.
Value MachineForm::carriedOver(const Topology& next) const {
    const AgentKind& kind = agentKind(edited_.agent);
    if (!edited_.topology)
        return defaultsFor(next);
    Value settings = edited_.agent == Machine().agent ? defaultsFor(next) : kind.suggestedSettings(next);
    for (const Setting& setting : kind.settingsIn(node_.kubeletVersion, next)) {
        const bool isPolicy = setting.type == Setting::Type::Choice || setting.type == Setting::Type::Switch;
        if (isPolicy && (!setting.applies || setting.applies(settings)) &&
            setting.read(settings) != setting.read(settings_->value()))
            setting.write(settings, setting.read(settings_->value()));
    }
    return settings;
}

void MachineForm::showSettings(Value settings) {
    const Topology* topology = edited_.topology.get();
    summary_->setText(topology
                          ? summaryOf(*topology)
                          : text::say(phrase("forms", "Choose hardware to see which CPUs pods get on this node.")));
    form_->setRowVisible(agent_, topology != nullptr);
    settings_->setSettings(topology ? agentKind(edited_.agent).settingsIn(node_.kubeletVersion, *topology)
                                    : std::vector<Setting>(),
                           std::move(settings));
    Q_EMIT edited();
}

MachinePtr MachineForm::machine() const {
    if (fault_)
        throw InputError(*fault_);
    if (!edited_.topology)
        return nullptr;
    settings_->requireUsable();
    Machine result = edited_;
    result.settings = settings_->value();
    if (initial_ && result.topology == initial_->topology && result.agent == initial_->agent &&
        result.settings == initial_->settings)
        return initial_;
    result.settingsSource = FactSource::User;
    return std::make_shared<const Machine>(std::move(result));
}

} // namespace numascape::ui
