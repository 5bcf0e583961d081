#include "core/io/live/prometheus.h"

#include "core/io/file_bytes.h"
#include "core/io/limits.h"
#include "core/io/live/http_client.h"
#include "core/io/use/prometheus_answer.h"

#include <QDateTime>
#include <QFile>
#include <QHostAddress>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace numascape::io {
namespace {

constexpr qsizetype podsInPiece = 25;

QUrl prometheusUrl(const QString& given) {
    QUrl url(given.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || (url.scheme() != u"http" && url.scheme() != u"https") || url.host().isEmpty() ||
        url.hasQuery() || url.hasFragment())
        throw InputError(
            phrase("live", "the address of Prometheus must look like %1").with(std::string("http://localhost:9090")));
    if (!url.userInfo().isEmpty())
        throw InputError(
            phrase("live", "the address of Prometheus must hold no user or password; give a bearer token"));
    static const QRegularExpression page(QStringLiteral("(?:/api/v1|/graph|/query)?/*$"));
    url.setPath(url.path().remove(page));
    return url;
}

QByteArray bearerToken(const QString& path) {
    constexpr qint64 longest = 16'384;
    QByteArray token = qgetenv(prometheusTokenVariable);
    if (!path.isEmpty()) {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw InputError(phrase("live", "the token file %1 cannot be read: %2")
                                 .with(path.toStdString(), file.errorString().toStdString()));
        token = file.read(longest + 1);
    }
    // Decoding drops a byte order mark.
    token = QString(QStringDecoder(QStringDecoder::Utf8)(token)).trimmed().toUtf8();
    if (token.startsWith("Bearer "))
        token = token.sliced(7);
    if ((token.isEmpty() && !path.isEmpty()) || token.size() > longest ||
        std::ranges::any_of(token, [](char letter) { return letter <= ' ' || letter > '~'; }))
        throw InputError(phrase("live", "%1 must hold a bearer token and nothing else")
                             .with(path.isEmpty() ? std::string(prometheusTokenVariable) : path.toStdString()));
    return token;
}

QString promQlText(QString text) {
    return u'"' + text.replace(u'\\', QStringLiteral("\\\\")).replace(u'"', QStringLiteral("\\\"")) + u'"';
}

class PrometheusReader {
public:
    PrometheusReader(const PrometheusQuery& query, QUrl url, QByteArray token, Progress& progress)
        : url_(std::move(url)), match_(query.match.trimmed()), hasToken_(!token.isEmpty()),
          client_(std::move(token), progress), progress_(progress) {
        // Every 5 minutes for a week; a longer history has no more samples than that.
        step_ = std::int64_t{300} * ((query.days + 6) / 7);
        end_ = QDateTime::currentSecsSinceEpoch();
        start_ = end_ - std::int64_t{query.days} * 86'400;
        if (match_.startsWith(u'{') && match_.endsWith(u'}'))
            match_ = match_.mid(1, match_.size() - 2);
    }

    std::vector<std::shared_ptr<const UseReadings>>
    read(const std::function<void(std::size_t, std::size_t)>& listener) {
        const QStringList pieces = findPieces();
        const QString range = u'[' + QString::number(step_) + "s]";
        std::vector<std::shared_ptr<const UseReadings>> all;
        for (std::size_t done = 0; const QString& matchers : pieces) {
            // The peak of each step, so that no spike of memory falls between two samples.
            for (const auto& [name, measure] :
                 {std::pair(resource::cpu, QString("rate(container_cpu_usage_seconds_total" + matchers + range + ')')),
                  std::pair(resource::memory,
                            QString("max_over_time(container_memory_working_set_bytes" + matchers + range + ')'))}) {
                const QByteArray answer = get(
                    "query_range", "step=" + QByteArray::number(static_cast<qint64>(step_)) + "&query=" +
                                       QUrl::toPercentEncoding("max by (namespace, pod, container) (" + measure + ')'));
                all.push_back(std::make_shared<const UseReadings>(readPrometheusHistory(viewOf(answer), name, step_)));
            }
            progress_.report(++done, static_cast<std::size_t>(pieces.size()));
            if (listener)
                listener(done, static_cast<std::size_t>(pieces.size()));
        }
        return all;
    }

private:
    QString matchersWith(const QString& more) const {
        QStringList all{QStringLiteral(R"(container!="",container!="POD")"), match_, more};
        all.removeAll(QString());
        return u'{' + all.join(u',') + u'}';
    }

    /// Each piece is the whole history of a few pods, so that it can be summed up and dropped.
    QStringList findPieces() {
        QStringList pieces;
        std::int64_t podCount = 0;
        for (const QString& space : labelValues("namespace", {})) {
            const QString inSpace = "namespace=" + promQlText(space);
            QStringList pods = labelValues("pod", inSpace);
            podCount += pods.size();
            if (podCount > limit::pods)
                throw InputError(phrase("live", "it knows of more than %1 pods; ask for fewer days").with(limit::pods));
            for (QString& pod : pods)
                pod.replace(u'.', QStringLiteral("\\."));
            for (qsizetype first = 0; first < pods.size(); first += podsInPiece)
                pieces += matchersWith(inSpace + ",pod=~" + promQlText(pods.mid(first, podsInPiece).join(u'|')));
        }
        if (pieces.isEmpty())
            throw InputError(
                phrase("live", "it has no samples of %1 for that time; it must scrape the kubelets' cAdvisor")
                    .with("container_memory_working_set_bytes" + matchersWith({}).toStdString()));
        return pieces;
    }

    QStringList labelValues(const QString& label, const QString& more) {
        const QJsonValue names =
            QJsonDocument::fromJson(get("label/" + label + "/values",
                                        "match%5B%5D=" + QUrl::toPercentEncoding("container_memory_working_set_bytes" +
                                                                                 matchersWith(more))))["data"];
        if (!names.isArray())
            throw InputError(phrase("live", "what answers there is not the API of Prometheus"));
        return names.toVariant().toStringList();
    }

    QByteArray get(const QString& path, const QByteArray& parameters) {
        const QByteArray times = "start=" + QByteArray::number(static_cast<qint64>(start_)) +
                                 "&end=" + QByteArray::number(static_cast<qint64>(end_));
        HttpClient::Answer answer = client_.get(
            QUrl::fromEncoded(url_.toEncoded() + "/api/v1/" + path.toUtf8() + '?' + times + '&' + parameters));
        if (answer.status == 200)
            return std::move(answer.body);
        if (answer.status == 401 || answer.status == 403)
            throw InputError(hasToken_
                                 ? phrase("live", "it does not accept the token (status %1)").with(answer.status)
                                 : phrase("live", "it asks for a login (status %1); give a bearer token in a file "
                                                  "or in %2")
                                       .with(answer.status, std::string(prometheusTokenVariable)));
        const QString complaint = QJsonDocument::fromJson(answer.body)["error"].toString().simplified().left(300);
        throw InputError(complaint.isEmpty()
                             ? phrase("live", "it answered with status %1, and not as the API of Prometheus does")
                                   .with(answer.status)
                             : phrase("use", "Prometheus answered with an error: %1").with(complaint.toStdString()));
    }

    QUrl url_;
    QString match_;
    bool hasToken_;
    HttpClient client_;
    Progress& progress_;
    std::int64_t start_ = 0;
    std::int64_t end_ = 0;
    std::int64_t step_ = 0;
};

} // namespace

Source readPrometheus(const PrometheusQuery& query, Progress& progress,
                      const std::function<void(std::size_t, std::size_t)>& listener) {
    const QUrl url = prometheusUrl(query.url);
    QByteArray token = bearerToken(query.tokenFile);
    try {
        if (!token.isEmpty() && url.scheme() == u"http" && url.host() != u"localhost" &&
            !QHostAddress(url.host()).isLoopback())
            throw InputError(phrase("live", "a token is sent only over https, or to this computer"));
        return {url.toString(), QByteArray(), PrometheusReader(query, url, std::move(token), progress).read(listener)};
    } catch (InputError& error) {
        error.file = url.toString().toStdString();
        throw;
    }
}

} // namespace numascape::io
