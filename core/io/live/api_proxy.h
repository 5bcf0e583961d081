#pragma once

#include "core/io/live/kubectl.h"
#include "core/platform/local_socket.h"

#include <QDeadlineTimer>
#include <QTemporaryDir>

namespace numascape::io {

/// One `kubectl proxy` for many requests. Each kubectl runs its context's login plugin anew, so this is how to log in
/// only once. It listens on a socket in a folder that only the user can enter, and passes on nothing but GET.
class ApiProxy {
public:
    /// Throws InputError and Cancelled, as do the others.
    ApiProxy(const QString& context, const Progress& progress, KubectlListener listener);

    /// Asks for a few paths at a time. `patience` is for each; the very first has no limit, since it waits for the
    /// login.
    void get(const QStringList& paths, std::chrono::seconds patience, const ReplyReceiver& receive);

private:
    KubectlReply await(const platform::LocalSocket& socket, QDeadlineTimer deadline);

    const Progress& progress_;
    KubectlListener listener_;
    QTemporaryDir folder_;
    KubectlProcess process_;
    bool loggedIn_ = false;
};

} // namespace numascape::io
