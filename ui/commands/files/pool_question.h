#pragma once

#include "core/io/load.h"

#include <QDialog>

class QTreeWidget;

namespace numascape::ui {

/// Asks which pool some hardware or kubelet settings are for.
class PoolQuestion : public QDialog {
    Q_OBJECT
public:
    /// One answer that can be given.
    struct Choice {
        QString title;
        QString type;
        io::Destination destination;
        std::size_t fitting = 0; ///< How many of the destination's nodes have the hardware's CPUs.
        bool possible() const { return fitting > 0 || destination.nodes->empty(); }
    };

    /// The pools, then all nodes together, then a new node; of the last two, only what makes sense for the input.
    static std::vector<Choice> choicesFor(const Cluster& cluster, const io::Unassigned& input);

    /// It starts on the pool of `selectedNode`, if that is possible. At least one choice must be.
    PoolQuestion(QWidget& parent, std::vector<Choice> choices, const io::Unassigned& input, Symbol selectedNode);

    const io::Destination& destination() const;

private:
    std::vector<Choice> choices_;
    QTreeWidget* list_;
};

} // namespace numascape::ui
