#pragma once

#include "core/model/setting.h"
#include "ui/base/document/document.h"

#include <QFrame>

class QGridLayout;
class QLabel;
class QSlider;

namespace numascape::ui {

/// A slider for each setting of the selected node's agent that is worth sweeping. A sweep is one undo step, and changes
/// this node alone. Without such settings it hides itself.
class NodeSliders : public QFrame {
    Q_OBJECT
public:
    explicit NodeSliders(Document& document);
    void refresh();

private:
    struct Row {
        QLabel* label;
        QSlider* slider;
        QLabel* figure;
    };

    void addRow();
    void change(std::size_t index, int value);

    Document& document_;
    QGridLayout* grid_;
    std::vector<Row> rows_; ///< Kept from node to node, so that a slider outlives the changes that it makes.
    MachinePtr machine_;
    std::vector<Setting> settings_;
};

} // namespace numascape::ui
