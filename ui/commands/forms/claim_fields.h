#pragma once

#include "core/planning/claims/claim_edits.h"

#include <QObject>

#include <cstddef>
#include <optional>
#include <vector>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace numascape::ui {

/// The rows of the pod form for GPUs that are claimed, with or without a NIC each. A claim of any other shape is only
/// described. There are no rows unless the cluster has a class of GPUs, or the pod a claim.
class ClaimFields final : public QObject {
    Q_OBJECT
public:
    ClaimFields(QFormLayout& form, const Pod& pod, const Cluster& cluster, QObject& parent);

    /// `spec` has the claims of the pod as it was given. They stay untouched while the fields show what they did then.
    void applyTo(PodSpec& spec) const;

Q_SIGNALS:
    void edited();

private:
    void findBundle(const Pod& pod, const Cluster& cluster);
    void addGpuRows(const std::vector<Symbol>& gpuClasses, const std::vector<Symbol>& nicClasses);
    void addOtherClaims(const Pod& pod, const Cluster& cluster);
    void follow();
    DeviceBundle bundle() const;

    QFormLayout& form_;
    std::optional<std::size_t> entry_; ///< The one that the fields stand for, if the pod has it yet.
    DeviceBundle given_;

    QSpinBox* count_ = nullptr; ///< Null if the cluster has no class of GPUs.
    QComboBox* gpuClass_ = nullptr;
    QLabel* gpuSelectors_ = nullptr;
    QCheckBox* paired_ = nullptr;
    QComboBox* nicClass_ = nullptr;
    QLabel* nicSelectors_ = nullptr;
};

} // namespace numascape::ui
