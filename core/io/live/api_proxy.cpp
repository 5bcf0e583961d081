#include "core/io/live/api_proxy.h"

#include "core/model/input_error.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

#include <deque>

namespace numascape::io {
namespace {

QString socketIn(const QTemporaryDir& folder) {
    if (!folder.isValid())
        throw InputError(folder.errorString().toStdString());
    return folder.filePath(QStringLiteral("api"));
}

/// In HTTP/1.0 the answer is simply all that comes until the other side closes.
std::string requestFor(const QString& path) {
    return "GET " + path.toStdString() + " HTTP/1.0\r\nHost: localhost\r\nAccept: application/json\r\n\r\n";
}

KubectlReply replyOf(const QByteArray& response) {
    using enum KubectlReply::Outcome;
    const qsizetype headEnd = response.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return {.complaint = QStringLiteral("EOF")};
    const int status = response.first(headEnd).split(' ').value(1).toInt();
    const QByteArray body = response.sliced(headEnd + 4);
    if (status == 200)
        return {Succeeded, body};
    const QString message = QJsonDocument::fromJson(body).object().value("message").toString(QString::fromUtf8(body));
    return {.outcome = status == 403   ? Forbidden
                       : status == 404 ? UnknownKind
                                       : Failed,
            .complaint = message.simplified().left(500)};
}

} // namespace

ApiProxy::ApiProxy(const QString& context, const Progress& progress, KubectlListener listener)
    : progress_(progress), listener_(std::move(listener)),
      process_({"--context=" + context, "proxy", "--unix-socket=" + socketIn(folder_), "--append-server-path",
                "--reject-methods=^(POST|PUT|PATCH|DELETE|CONNECT)$"}) {
    // It says so on standard output once it listens.
    while (!process_.hasAnswered()) {
        progress_.check();
        if (!process_.wait(pollMilliseconds)) {
            const std::string complaint = process_.finish(progress_, {}).complaint.toStdString();
            throw InputError(complaint.empty() ? phrase("live", "kubectl proxy ended without a message")
                                               : Phrase(complaint));
        }
        process_.relay(listener_);
    }
}

void ApiProxy::get(const QStringList& paths, std::chrono::seconds patience, const ReplyReceiver& receive) {
    std::deque<platform::LocalSocket> open;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        while (open.size() < callsAtOnce && index + std::ssize(open) < paths.size())
            open.emplace_back(QFile::encodeName(socketIn(folder_)).toStdString(),
                              requestFor(paths[index + std::ssize(open)]));
        const QDeadlineTimer deadline =
            std::exchange(loggedIn_, true) ? QDeadlineTimer(patience) : QDeadlineTimer(QDeadlineTimer::Forever);
        if (!receive(static_cast<std::size_t>(index), await(open.front(), deadline)))
            return;
        open.pop_front();
    }
}

KubectlReply ApiProxy::await(const platform::LocalSocket& socket, QDeadlineTimer deadline) {
    std::string response;
    while (socket.receive(response, pollMilliseconds)) {
        progress_.check();
        if (deadline.hasExpired())
            return {.complaint = QStringLiteral("context deadline exceeded")}; // as kubectl itself puts it
        process_.wait(0);
        process_.relay(listener_);
    }
    return replyOf(QByteArray::fromStdString(response));
}

} // namespace numascape::io
