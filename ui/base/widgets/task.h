#pragma once

#include "core/model/progress.h"

#include <QObject>
#include <QTimer>

#include <functional>
#include <memory>

namespace numascape::ui {

/// Runs one piece of work at a time off the GUI thread. Starting another, cancelling, or destroying the task drops the
/// result of the last. The work must own all that it reads, such as a ClusterPtr.
class Task : public QObject {
    Q_OBJECT
public:
    explicit Task(QObject* parent = nullptr);
    ~Task() override;

    /// `work(Progress&)` runs on a worker, then `done(result)` on this thread. An InputError becomes `failed`.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        launch([run = std::move(work), finish = std::move(done)](Progress& progress) mutable -> Sequel {
            auto result = std::make_shared<std::invoke_result_t<Work&, Progress&>>(run(progress));
            return [finish, result]() mutable { finish(std::move(*result)); };
        });
    }
    void cancel();
    bool busy() const { return progress_ != nullptr; }

    /// While the task is busy, `window` takes no input, and after a moment shows progress and a Cancel button.
    void blockWhileBusy(QWidget& window, const QString& label);

Q_SIGNALS:
    void busyChanged(bool busy);
    /// From 0 to 1, a few times a second.
    void progressed(double fraction);
    /// Emit this to show more under the label of `blockWhileBusy`.
    void detailChanged(const QString& detail);
    void failed(const QString& message);

private:
    using Sequel = std::function<void()>;
    void launch(std::function<Sequel(Progress&)> work);
    void setProgress(std::shared_ptr<Progress> progress);

    std::shared_ptr<Progress> progress_;
    QTimer ticker_;
};

} // namespace numascape::ui
