#pragma once

#include "ui/commands/forms/change_dialog.h"

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace numascape::ui {

class ClaimFields;
class SettingsForm;

/// Makes pending pods from a draft, or changes a pod that the cluster has. What the form does not show stays as it is.
class PodDialog final : public ChangeDialog {
    Q_OBJECT
public:
    PodDialog(Document& document, QWidget& parent, const Pod& pod);

protected:
    std::vector<Step> steps() const override;
    void applied() override;

private:
    void addIdentity(QFormLayout& form);
    void addPriority(QFormLayout& form);
    void addAmounts(QFormLayout& form);
    void addAgentSettings();
    Container& container();
    void showAmounts();
    void showQosClass();
    void amountsEdited();
    void annotationsEdited();
    std::vector<Pod> pods() const;

    std::optional<Cluster::Located> original_;
    std::optional<step::Scale> scale_; ///< The workload of that pod, as it is now.
    PodSpec spec_;
    Container shown_; ///< The chosen container when its amounts were last put into the fields.
    std::optional<Phrase> fault_;

    QLineEdit* name_ = nullptr;
    QLineEdit* namespace_ = nullptr;
    QSpinBox* replicas_ = nullptr;
    QComboBox* qos_ = nullptr;
    QComboBox* container_ = nullptr;
    std::vector<std::pair<Symbol, QLineEdit*>> amounts_;
    ClaimFields* claims_ = nullptr;
    SettingsForm* annotations_ = nullptr;
};

} // namespace numascape::ui
