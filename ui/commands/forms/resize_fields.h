#pragma once

#include "core/planning/step.h"

#include <QWidget>

#include <array>

class QComboBox;
class QLabel;
class QLineEdit;

namespace numascape::ui {

/// The requests and limits of a workload's containers, and the QoS class that comes of them.
class ResizeFields final : public QWidget {
    Q_OBJECT
public:
    ResizeFields();

    /// Shows the amounts of `spec`, with those of `wanted` typed over them.
    void setWorkload(PodSpecPtr spec, const step::Resize& wanted);
    const PodSpecPtr& spec() const { return spec_; }
    /// Has only the amounts that differ from the spec's. Throws InputError.
    step::Resize change() const;
    /// Whether some amount differs, and all can be used.
    bool ready() const;

Q_SIGNALS:
    void edited();
    /// Enter was pressed in a field.
    void confirmed();

private:
    struct Field {
        Symbol resourceName;
        bool isLimit = false;
        QLineEdit* editor = nullptr;
    };

    void showAmounts(const step::Resize& wanted);
    void showResult();
    const Container& container() const;

    PodSpecPtr spec_;
    WorkloadId workload_;
    QComboBox* container_;
    std::array<Field, 4> fields_;
    QLabel* result_;
};

} // namespace numascape::ui
