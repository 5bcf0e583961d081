#include "ui/base/widgets/task.h"

#include "core/text/words.h"
#include "ui/base/widgets/labels.h"

#include <QApplication>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QtConcurrentRun>

namespace numascape::ui {
namespace {

/// Appears only after a delay, and swallows input until then. So quick work shows no dialog, and the user still cannot
/// change anything while it runs.
class BusyDialog final : public QProgressDialog {
public:
    static constexpr int steps = 1000;

    BusyDialog(QWidget& window, const QString& text) : QProgressDialog(&window) {
        setWindowTitle(QApplication::applicationDisplayName());
        setLabel(paragraphLabel(text));
        setRange(0, steps);
        setAutoReset(false);
        setMinimumDuration(300);
        setMinimumWidth(340);
        setValue(0);
        qApp->installEventFilter(this);
    }

    /// Selectable, since it may hold an address or a code to copy.
    void showDetail(const QString& text) {
        QLabel* label = paragraphLabel(text);
        label->setFixedWidth(480);
        label->setMinimumHeight(label->heightForWidth(480));
        setLabel(label);
        adjustSize();
    }

protected:
    bool eventFilter(QObject* target, QEvent* event) override {
        const auto* widget = qobject_cast<QWidget*>(target);
        return widget && widget->window() == parentWidget()->window() &&
               (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick ||
                event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride ||
                event->type() == QEvent::Wheel || event->type() == QEvent::Drop);
    }
};

} // namespace

Task::Task(QObject* parent) : QObject(parent) {
    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this, [this] { Q_EMIT progressed(progress_->fraction()); });
}

Task::~Task() {
    if (progress_)
        progress_->cancel();
}

void Task::cancel() {
    if (progress_)
        progress_->cancel();
    setProgress(nullptr);
}

void Task::setProgress(std::shared_ptr<Progress> progress) {
    const bool wasBusy = busy();
    progress_ = std::move(progress);
    busy() ? ticker_.start() : ticker_.stop();
    if (busy() != wasBusy)
        Q_EMIT busyChanged(busy());
}

void Task::launch(std::function<Sequel(Progress&)> work) {
    if (progress_)
        progress_->cancel();
    const auto progress = std::make_shared<Progress>();
    setProgress(progress);

    auto* watcher = new QFutureWatcher<Sequel>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, progress] {
        watcher->deleteLater();
        if (progress != progress_)
            return;
        setProgress(nullptr);
        watcher->result()();
    });
    watcher->setFuture(QtConcurrent::run([this, run = std::move(work), progress]() -> Sequel {
        try {
            return run(*progress);
        } catch (const Cancelled&) {
            return [] {};
        } catch (const InputError& error) {
            return [this, error] { Q_EMIT failed(text::say(error)); };
        }
    }));
}

void Task::blockWhileBusy(QWidget& window, const QString& label) {
    if (!busy())
        return;
    auto* dialog = new BusyDialog(window, label);
    connect(dialog, &QProgressDialog::canceled, this, &Task::cancel);
    connect(this, &Task::progressed, dialog,
            [dialog](double fraction) { dialog->setValue(qRound(fraction * BusyDialog::steps)); });
    connect(this, &Task::detailChanged, dialog,
            [dialog, label](const QString& detail) { dialog->showDetail(label + "\n\n" + detail); });
    connect(this, &Task::busyChanged, dialog, [dialog] {
        qApp->removeEventFilter(dialog);
        dialog->reset();
        dialog->hide();
        dialog->deleteLater();
    });
}

} // namespace numascape::ui
