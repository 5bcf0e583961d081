#pragma once

#include "core/io/hardware/hardware.h"
#include "core/model/node.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace numascape::ui {

class SettingsForm;

/// Hardware, agent and policies.
class MachineForm : public QWidget {
    Q_OBJECT
public:
    /// For the node's machine, which may be unknown.
    explicit MachineForm(NodeSpec node, QWidget* parent = nullptr);

    /// The machine as edited, or the initial pointer if nothing was changed. Throws InputError.
    MachinePtr machine() const;
    /// Takes the hardware of an hwloc, lscpu or numactl file.
    void useFile(const QString& path);

Q_SIGNALS:
    void edited();

private:
    void listHardware();
    void hardwareChosen();
    void usePreset(const QString& id);
    void useHardware(const std::function<io::Hardware()>& read, const std::string& name, bool describesNode);
    void showSettings(Value settings);
    Value defaultsFor(const Topology& next) const;
    Value carriedOver(const Topology& next) const;

    NodeSpec node_;
    MachinePtr initial_;
    Machine edited_;
    std::optional<Phrase> fault_;
    QFormLayout* form_;
    QComboBox* hardware_;
    QLineEdit* synthetic_;
    QLineEdit* instanceType_;
    QLabel* summary_;
    QComboBox* agent_;
    SettingsForm* settings_;
};

} // namespace numascape::ui
