#include "core/io/live/kubectl.h"

#include "core/model/input_error.h"

#include <QProcess>
#include <QStandardPaths>

#include <deque>

namespace numascape::io {

namespace {

class KubectlCall {
public:
    KubectlCall(const QString& program, const QStringList& arguments) {
        process_.setStandardInputFile(QProcess::nullDevice());
        process_.start(program, arguments);
    }
    KubectlCall(const KubectlCall&) = delete;
    KubectlCall& operator=(const KubectlCall&) = delete;
    ~KubectlCall() {
        process_.kill();
        process_.waitForFinished();
    }

    KubectlReply finish(const Progress& progress) {
        constexpr int pollMilliseconds = 50;
        while (process_.state() != QProcess::NotRunning) {
            progress.check();
            process_.waitForFinished(pollMilliseconds);
        }
        const bool ended = process_.error() != QProcess::FailedToStart && process_.exitStatus() == QProcess::NormalExit;
        const QString errors = ended ? QString::fromUtf8(process_.readAllStandardError()) : process_.errorString();
        return {ended && process_.exitCode() == 0, process_.readAllStandardOutput(),
                errors.trimmed().section('\n', -1).simplified()};
    }

private:
    QProcess process_;
};

} // namespace

void runKubectl(std::span<const QStringList> calls, const Progress& progress,
                const std::function<bool(std::size_t, KubectlReply)>& receive) {
    constexpr std::size_t mostAtOnce = 6;
    const QString program = QStandardPaths::findExecutable(QStringLiteral("kubectl"));
    if (program.isEmpty())
        throw InputError(phrase("live", "a live cluster is read through kubectl, which is not on the PATH; install it, "
                                        "or open a file made by: kubectl get nodes,pods -A -o json"));
    std::deque<KubectlCall> running;
    for (std::size_t index = 0; index < calls.size(); ++index) {
        progress.check();
        while (running.size() < mostAtOnce && index + running.size() < calls.size())
            running.emplace_back(program, calls[index + running.size()]);
        if (!receive(index, running.front().finish(progress)))
            return;
        running.pop_front();
    }
}

KubectlReply runKubectl(const QStringList& arguments, const Progress& progress) {
    KubectlReply only;
    runKubectl({&arguments, 1}, progress, [&](std::size_t, KubectlReply reply) {
        only = std::move(reply);
        return true;
    });
    return only;
}

} // namespace numascape::io
