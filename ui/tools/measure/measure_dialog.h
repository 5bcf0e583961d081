#pragma once

#include "core/io/hardware/hardware.h"
#include "ui/base/widgets/task.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace numascape::ui {

class LatencyView;

/// Measures as soon as it is made, and deletes itself when it closes. Accepting it asks for the result to be opened.
class MeasureDialog final : public QDialog {
    Q_OBJECT
public:
    /// It runs on a worker.
    using Work = std::function<io::Hardware(Progress&)>;

    MeasureDialog(QWidget& parent, Work measure);

    /// The result as a file that Numascape opens. There must be one.
    QByteArray savedForm() const;

private:
    void start();
    void showResult(io::Hardware hardware);
    void showState();
    void save();

    Work measure_;
    Task task_;
    io::Hardware result_;
    QLabel* heading_;
    QLabel* remark_;
    QWidget* waiting_;
    LatencyView* view_;
    QPushButton* again_;
    QPushButton* save_;
    QPushButton* open_;
    QPushButton* close_;
};

} // namespace numascape::ui
