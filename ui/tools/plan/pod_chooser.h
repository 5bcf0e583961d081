#pragma once

#include "ui/base/document/document.h"

#include <QComboBox>

namespace numascape::ui {

/// Offers the selected pod, one pod of each of the cluster's first sorts, and the templates.
class PodChooser final : public QComboBox {
public:
    explicit PodChooser(const Document& document);

    /// As the cluster has it now. Throws InputError if there is none to choose.
    Pod pod() const;
    /// Lists the pods afresh; the chosen one stays.
    void refill();
    /// Gives whether the choice changed.
    bool takeSelection();

private:
    void offerAround(const std::optional<Pod>& first);

    const Document& document_;
    std::vector<Pod> pods_;
};

} // namespace numascape::ui
