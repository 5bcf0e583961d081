#include "core/io/live/api_proxy.h"

#include "core/model/input_error.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <deque>

namespace numascape::io {
namespace {

QString socketIn(const QTemporaryDir& folder) {
    if (!folder.isValid())
        throw InputError(folder.errorString().toStdString());
    return folder.filePath(QStringLiteral("api"));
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

/// In HTTP/1.0 the answer is simply all that comes until the other side closes.
class ApiProxy::Request {
public:
    Request(const QString& socketPath, const QString& path) : socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
        sockaddr_un address{.sun_family = AF_UNIX, .sun_path = {}};
        qstrncpy(address.sun_path, QFile::encodeName(socketPath).constData(), sizeof address.sun_path);
        const QByteArray text =
            "GET " + path.toUtf8() + " HTTP/1.0\r\nHost: localhost\r\nAccept: application/json\r\n\r\n";
        sent = ::connect(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
               ::send(socket, text.constData(), static_cast<std::size_t>(text.size()), MSG_NOSIGNAL) == text.size();
    }
    Request(const Request&) = delete;
    Request& operator=(const Request&) = delete;
    ~Request() { ::close(socket); }

    int socket;
    bool sent = false;
};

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
    std::deque<Request> open;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        while (open.size() < callsAtOnce && index + std::ssize(open) < paths.size())
            open.emplace_back(socketIn(folder_), paths[index + std::ssize(open)]);
        const QDeadlineTimer deadline =
            std::exchange(loggedIn_, true) ? QDeadlineTimer(patience) : QDeadlineTimer(QDeadlineTimer::Forever);
        if (!receive(static_cast<std::size_t>(index), await(open.front(), deadline)))
            return;
        open.pop_front();
    }
}

KubectlReply ApiProxy::await(const Request& request, QDeadlineTimer deadline) {
    QByteArray response;
    std::array<char, 65'536> buffer{};
    for (bool open = request.sent; open;) {
        progress_.check();
        if (deadline.hasExpired())
            return {.complaint = QStringLiteral("context deadline exceeded")}; // as kubectl itself puts it
        if (pollfd waiting{request.socket, POLLIN, 0}; ::poll(&waiting, 1, pollMilliseconds) > 0) {
            const ssize_t size = ::read(request.socket, buffer.data(), buffer.size());
            open = size > 0;
            response.append(buffer.data(), std::max<ssize_t>(size, 0));
        }
        process_.wait(0);
        process_.relay(listener_);
    }
    return replyOf(response);
}

} // namespace numascape::io
