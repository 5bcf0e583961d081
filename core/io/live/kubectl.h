#pragma once

#include "core/model/progress.h"

#include <QByteArray>
#include <QProcess>
#include <QStringList>

#include <functional>
#include <span>

namespace numascape::io {

struct KubectlReply {
    enum class Outcome { Succeeded, Forbidden, UnknownKind, Failed };

    Outcome outcome = Outcome::Failed;
    QByteArray output;
    QString complaint; ///< kubectl's own summary of a failure.

    bool succeeded() const { return outcome == Outcome::Succeeded; }
    bool forbidden() const { return outcome == Outcome::Forbidden; }
};

/// Gets the replies to several calls in order, and ends the run by giving false. Whatever still runs then is ended.
using ReplyReceiver = std::function<bool(std::size_t, KubectlReply)>;
/// Gets each line that kubectl or its login plugin says while it keeps the user waiting.
using KubectlListener = std::function<void(const QString&)>;

inline constexpr std::size_t callsAtOnce = 6;
inline constexpr int pollMilliseconds = 50;

/// The kubectl on PATH, without a shell or a terminal. It ends with this object, as does its login plugin.
class KubectlProcess {
public:
    /// Throws InputError if there is no kubectl.
    explicit KubectlProcess(const QStringList& arguments);
    KubectlProcess(const KubectlProcess&) = delete;
    KubectlProcess& operator=(const KubectlProcess&) = delete;
    ~KubectlProcess();

    /// Gives false once it has ended.
    bool wait(int milliseconds);
    bool hasAnswered() const { return process_.bytesAvailable() > 0; }
    /// Passes on what is new on standard error, less kubectl's own log.
    void relay(const KubectlListener& listener);
    /// Waits for its end. Throws Cancelled.
    KubectlReply finish(const Progress& progress, const KubectlListener& listener);

private:
    QProcess process_;
    QByteArray errors_;
    qsizetype relayed_ = 0;
};

/// Runs kubectl once for each list of arguments, a few at a time. Throws InputError and Cancelled.
void runKubectl(std::span<const QStringList> calls, const Progress& progress, const KubectlListener& listener,
                const ReplyReceiver& receive);
KubectlReply runKubectl(const QStringList& arguments, const Progress& progress, const KubectlListener& listener = {});

} // namespace numascape::io
