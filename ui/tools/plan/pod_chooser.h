#pragma once

#include "ui/base/document/document.h"

#include <QComboBox>

namespace numascape::ui {

/// Offers the selected pod, then one replica of each of the cluster's first workloads, then the templates.
class PodChooser final : public QComboBox {
public:
    explicit PodChooser(const Document& document);

    /// As the cluster has it now. Throws InputError if there is none to choose.
    Pod pod() const;
    /// Lists the pods afresh; the chosen one stays.
    void refill();
    /// Chooses the selected pod, and returns whether that is another one.
    bool takeSelection();

private:
    void offerStartingWith(const std::optional<Pod>& first);

    const Document& document_;
    std::vector<Pod> pods_;
};

} // namespace numascape::ui
