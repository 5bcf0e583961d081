#pragma once

#include "core/model/progress.h"

#include <QNetworkAccessManager>
#include <QUrl>

namespace numascape::io {

/// GET requests that reach the address given and no other. Use it on the thread that made it.
class HttpClient {
public:
    struct Answer {
        int status = 0;
        QByteArray body;
    };

    /// `token` may be empty.
    HttpClient(QByteArray token, const Progress& progress);

    /// Throws Cancelled, and InputError if there is no whole answer, or it is a redirect or too large.
    Answer get(const QUrl& url);

private:
    QByteArray token_;
    const Progress& progress_;
    QNetworkAccessManager network_;
};

} // namespace numascape::io
