#include "ui/tools/measure/measure_dialog.h"

#include "core/io/latency/measure.h"
#include "core/io/objects/machine_object.h"
#include "core/io/save.h"
#include "core/io/values.h"
#include "core/text/words.h"
#include "ui/base/widgets/file_dialogs.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/screen_room.h"
#include "ui/commands/files/messages.h"
#include "ui/panels/distance/latency_view.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QProgressBar>
#include <QPushButton>

namespace numascape::ui {

MeasureDialog::MeasureDialog(QWidget& parent, Work measure)
    : QDialog(&parent), measure_(std::move(measure)), heading_(paragraphLabel({}, "title")),
      remark_(paragraphLabel({}, "muted")), waiting_(new QWidget), view_(new LatencyView) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(text::say(phrase("latency", "Measure this computer")));

    constexpr int steps = 1000;
    QLabel* phase = plainLabel(text::say(io::measuringPhase(0)));
    auto* bar = new QProgressBar;
    bar->setRange(0, steps);
    bar->setAccessibleName(windowTitle());
    auto* centred = new QVBoxLayout(waiting_);
    centred->setContentsMargins(80, 0, 80, 0);
    centred->addStretch();
    centred->addWidget(phase, 0, Qt::AlignHCenter);
    centred->addWidget(bar);
    centred->addStretch();
    connect(&task_, &Task::progressed, this, [phase, bar](double fraction) {
        phase->setText(text::say(io::measuringPhase(fraction)));
        bar->setValue(qRound(fraction * steps));
    });

    auto* buttons = new QDialogButtonBox;
    again_ = buttons->addButton(text::say(phrase("latency", "Measure again")), QDialogButtonBox::ResetRole);
    save_ = buttons->addButton(text::say(phrase("latency", "Save…")), QDialogButtonBox::ActionRole);
    open_ = buttons->addButton(text::say(phrase("latency", "Open as a node")), QDialogButtonBox::AcceptRole);
    close_ = buttons->addButton(QString(), QDialogButtonBox::RejectRole);
    connect(again_, &QPushButton::clicked, this, &MeasureDialog::start);
    connect(save_, &QPushButton::clicked, this, &MeasureDialog::save);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, &task_, &Task::cancel);
    connect(&task_, &Task::failed, this, [this](const QString& why) {
        heading_->setText(text::say(phrase("latency", "This computer could not be measured.")));
        remark_->setText(why);
        showState();
    });

    auto* column = new QVBoxLayout(this);
    column->addWidget(heading_);
    column->addWidget(remark_);
    column->addSpacing(6);
    column->addWidget(waiting_, 1);
    column->addWidget(view_, 1);
    column->addWidget(buttons);
    resizeOnScreen(*this, {860, 500});
    start();
}

QByteArray MeasureDialog::savedForm() const {
    return QByteArray::fromStdString(io::toYaml(io::measurementValue(result_, io::thisComputersName())));
}

void MeasureDialog::start() {
    result_ = {};
    view_->showLatencies(nullptr);
    heading_->setText(text::say(phrase("latency", "Measuring this computer")));
    remark_->setText(text::say(
        phrase("latency", "It takes about ten seconds. The figures are best while no other program is busy.")));
    task_.start(measure_, [this](io::Hardware hardware) { showResult(std::move(hardware)); });
    Q_EMIT task_.progressed(0);
    showState();
}

void MeasureDialog::showResult(io::Hardware hardware) {
    result_ = std::move(hardware);
    const Topology& topology = *result_.topology;
    heading_->setText(QString::fromStdString(result_.model.empty() ? io::thisComputersName() : result_.model));
    remark_->setText(text::say(
        topology.numaNodes.size() == 1
            ? phrase("latency", "This computer has one NUMA node, so all its memory is equally near. The caches and "
                                "the ways between its CPUs still differ.")
            : phrase("latency",
                     "This computer has %n NUMA node(s). Open it as a node to see each against each on the "
                     "Distance tab.",
                     nullptr, std::ssize(topology.numaNodes))));
    view_->showLatencies(std::make_shared<LatencyPicture>(result_.topology, io::thisComputersName()));
    showState();
}

void MeasureDialog::showState() {
    waiting_->setVisible(task_.busy());
    view_->setVisible(!task_.busy());
    again_->setVisible(!task_.busy());
    save_->setVisible(result_.topology != nullptr);
    open_->setVisible(result_.topology != nullptr);
    close_->setText(text::say(task_.busy() ? phrase("latency", "Cancel") : phrase("latency", "Close")));
    close_->setDefault(true);
    close_->setFocus();
}

void MeasureDialog::save() {
    chooseFileToSave(
        *this, phrase("latency", "Save the measurement"), text::say(phrase("latency", "YAML files (*.yaml)")),
        QString::fromStdString(io::thisComputersName() + ".yaml"), [this](const QString& path) {
            try {
                io::writeFile(path, savedForm());
            } catch (const InputError& error) {
                openMessage(*this, text::say(phrase("latency", "The measurement was not saved.")), text::say(error));
            }
        });
}

} // namespace numascape::ui
