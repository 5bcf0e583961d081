#include "core/io/live/kubectl.h"

#include "core/model/input_error.h"
#include "core/platform/processes.h"

#include <QDeadlineTimer>
#include <QRegularExpression>
#include <QStandardPaths>

#include <deque>

namespace numascape::io {

KubectlProcess::KubectlProcess(const QStringList& arguments) {
    const QString program = QStandardPaths::findExecutable(QStringLiteral("kubectl"));
    if (program.isEmpty())
        throw InputError(phrase("live", "a live cluster is read through kubectl, which is not on the PATH; install it, "
                                        "or open a file made by: kubectl get nodes,pods -A -o json"));
    process_.setStandardInputFile(QProcess::nullDevice());
    // It holds the user's login, so it must not outlive this program, however that ends.
#ifdef Q_OS_UNIX
    process_.setChildProcessModifier(platform::endWithParent);
#endif
    process_.start(program, arguments);
    platform::endWithThisProgram(process_.processId());
}

KubectlProcess::~KubectlProcess() {
    if (process_.processId() > 0)
        platform::endChildrenOf(process_.processId());
    process_.kill();
    process_.waitForFinished();
}

bool KubectlProcess::wait(int milliseconds) {
    process_.waitForFinished(milliseconds);
    errors_ += process_.readAllStandardError();
    return process_.state() != QProcess::NotRunning;
}

void KubectlProcess::relay(const KubectlListener& listener) {
    static const QRegularExpression logLine(QStringLiteral("^[IWE]\\d{4} "));
    const QString text = QString::fromUtf8(errors_.mid(std::exchange(relayed_, errors_.size())));
    for (const QString& line : text.split('\n'))
        if (listener && !line.trimmed().isEmpty() && !line.contains(logLine))
            listener(line.trimmed());
}

KubectlReply KubectlProcess::finish(const Progress& progress, const KubectlListener& listener) {
    using enum KubectlReply::Outcome;
    // A call that ends quickly has at most a complaint to make, and that is in its reply.
    const QDeadlineTimer quiet(std::chrono::seconds(1));
    while (wait(pollMilliseconds)) {
        progress.check();
        if (quiet.hasExpired())
            relay(listener);
    }
    const bool ended = process_.error() != QProcess::FailedToStart && process_.exitStatus() == QProcess::NormalExit;
    const QString complaint =
        (ended ? QString::fromUtf8(errors_) : process_.errorString()).trimmed().section('\n', -1).simplified();
    return {ended && process_.exitCode() == 0                     ? Succeeded
            : complaint.contains(u"(Forbidden)")                  ? Forbidden
            : complaint.contains(u"doesn't have a resource type") ? UnknownKind
                                                                  : Failed,
            process_.readAllStandardOutput(), complaint};
}

void runKubectl(std::span<const QStringList> calls, const Progress& progress, const KubectlListener& listener,
                const ReplyReceiver& receive) {
    std::deque<KubectlProcess> running;
    for (std::size_t index = 0; index < calls.size(); ++index) {
        progress.check();
        while (running.size() < callsAtOnce && index + running.size() < calls.size())
            running.emplace_back(calls[index + running.size()]);
        if (!receive(index, running.front().finish(progress, listener)))
            return;
        running.pop_front();
    }
}

KubectlReply runKubectl(const QStringList& arguments, const Progress& progress, const KubectlListener& listener) {
    progress.check();
    return KubectlProcess(arguments).finish(progress, listener);
}

} // namespace numascape::io
