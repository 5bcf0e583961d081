#pragma once

#include "ui/commands/forms/change_dialog.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace numascape::ui {

class MachineForm;

/// Adds nodes after a pattern, or changes a node and, if asked, makes the same changes to all nodes like it.
class NodeDialog final : public ChangeDialog {
    Q_OBJECT
public:
    enum class Purpose { Add, Edit };

    /// With several nodes in `together`, what is changed about `pattern` is changed about them all.
    NodeDialog(Document& document, QWidget& parent, NodeSpec pattern, Purpose purpose,
               std::vector<NodePtr> together = {});

protected:
    std::vector<Step> steps() const override;
    void applied() override;

private:
    std::vector<NodePtr> reached() const;
    void showCordon();

    NodeSpec pattern_;
    Purpose purpose_;
    std::vector<NodePtr> together_;
    QLineEdit* name_;
    QSpinBox* count_;
    QComboBox* reach_;
    QLineEdit* labels_;
    QLineEdit* taints_;
    QCheckBox* cordoned_;
    MachineForm* machine_;
    bool cordonChosen_ = false;
};

} // namespace numascape::ui
