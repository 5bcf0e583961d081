#include "core/io/live/http_client.h"

#include "core/io/limits.h"
#include "core/model/input_error.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

#include <memory>

namespace numascape::io {

HttpClient::HttpClient(QByteArray token, const Progress& progress) : token_(std::move(token)), progress_(progress) {
    network_.setProxy(QNetworkProxy::NoProxy);
    network_.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
}

HttpClient::Answer HttpClient::get(const QUrl& url) {
    // A little more than the two minutes after which Prometheus gives up by itself.
    constexpr std::chrono::seconds patience{150};
    QNetworkRequest request(url);
    request.setDecompressedSafetyCheckThreshold(limit::answerBytes);
    if (!token_.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + token_);
    const std::unique_ptr<QNetworkReply> reply(network_.get(request));

    Answer answer;
    QTimer ticker;
    ticker.start(50);
    QEventLoop loop;
    for (const QDeadlineTimer deadline(patience); !reply->isFinished() || reply->bytesAvailable() > 0;) {
        loop.processEvents(reply->bytesAvailable() > 0 ? QEventLoop::AllEvents : QEventLoop::WaitForMoreEvents);
        progress_.check();
        answer.body += reply->read(1 << 20);
        if (answer.body.size() > limit::answerBytes)
            throw InputError(
                phrase("live", "an answer is larger than the limit of %1").with(Bytes{limit::answerBytes}));
        if (deadline.hasExpired())
            throw InputError(phrase("live", "there was no answer within %1 {second|seconds}", nullptr, patience.count())
                                 .with(patience.count()));
    }
    answer.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (answer.status / 100 == 3) {
        const QUrl target = url.resolved(QUrl::fromEncoded(reply->rawHeader("Location")));
        throw InputError(phrase("live",
                                "the server redirects to %1, which is not followed; if that is Prometheus, give "
                                "its address instead")
                             .with(target.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery).left(200).toStdString()));
    }
    if (answer.status < 400 && reply->error() != QNetworkReply::NoError)
        throw InputError(phrase("live", "it cannot be read: %1").with(reply->errorString().toStdString()));
    return answer;
}

} // namespace numascape::io
