#pragma once

#include "core/io/hardware/hardware.h"
#include "core/model/machine.h"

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
    /// `initial` may be null, for hardware that is unknown.
    explicit MachineForm(MachinePtr initial, QWidget* parent = nullptr);

    /// The machine as edited, or the initial pointer if nothing was changed. Throws InputError.
    MachinePtr machine() const;
    /// Takes the hardware of an hwloc, lscpu or numactl file.
    void useFile(const QString& path);

Q_SIGNALS:
    void edited();

private:
    void listHardware();
    void hardwareChosen();
    void useHardware(const std::function<io::Hardware()>& read, const std::string& name);
    void showSettings(Value settings);
    Value carriedOver(const Topology& next) const;

    MachinePtr initial_;
    Machine edited_;
    std::optional<Phrase> fault_;
    QFormLayout* form_;
    QComboBox* hardware_;
    QLineEdit* synthetic_;
    QLabel* summary_;
    QComboBox* agent_;
    SettingsForm* settings_;
};

} // namespace numascape::ui
