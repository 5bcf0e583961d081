#include "core/io/live/live_cluster.h"

#include "core/io/live/api_proxy.h"
#include "core/io/objects/findings.h"
#include "core/io/values.h"
#include "core/model/ranges.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

#include <array>

namespace numascape::io {

namespace {

struct LivePart {
    const char* resource;
    const char* path;                ///< Of its group and version.
    const char* shortName = nullptr; ///< Null for a kind that not every cluster has.
    const char* kind = nullptr;      ///< Only where an empty list is news: see `Catalog::listedKinds`.

    std::string plural() const { return std::string(resource).substr(0, std::string_view(resource).find('.')); }
    /// The metrics API calls its objects pods, too.
    std::string title() const { return std::string_view(path).starts_with("apis/metrics.") ? resource : plural(); }
};

// CronJobs are left out: a run that is not due is no part of the cluster's state.
constexpr auto liveParts = std::to_array<LivePart>({
    {"nodes", "api/v1", "nodes"},
    {"pods", "api/v1", "pods"},
    {"deployments.apps", "apis/apps/v1", "deploy", "Deployment"},
    {"replicasets.apps", "apis/apps/v1", "rs", "ReplicaSet"},
    {"statefulsets.apps", "apis/apps/v1", "sts", "StatefulSet"},
    {"daemonsets.apps", "apis/apps/v1", "ds", "DaemonSet"},
    {"jobs.batch", "apis/batch/v1", "jobs", "Job"},
    {"replicationcontrollers", "api/v1", "rc", "ReplicationController"},
    {"namespaces", "api/v1", "ns"},
    {"services", "api/v1", "svc"},
    {"limitranges", "api/v1", "limits", "LimitRange"},
    {"resourcequotas", "api/v1", "quota", "ResourceQuota"},
    {"poddisruptionbudgets.policy", "apis/policy/v1", "pdb", "PodDisruptionBudget"},
    {"horizontalpodautoscalers.autoscaling", "apis/autoscaling/v2", "hpa", "HorizontalPodAutoscaler"},
    {"persistentvolumes", "api/v1", "pv"},
    {"persistentvolumeclaims", "api/v1", "pvc"},
    {"storageclasses.storage.k8s.io", "apis/storage.k8s.io/v1", "sc"},
    {"csinodes.storage.k8s.io", "apis/storage.k8s.io/v1", "csinodes", "CSINode"},
    {"csidrivers.storage.k8s.io", "apis/storage.k8s.io/v1", "csidrivers", "CSIDriver"},
    {"csistoragecapacities.storage.k8s.io", "apis/storage.k8s.io/v1", "csistoragecapacities", "CSIStorageCapacity"},
    {"volumeattachments.storage.k8s.io", "apis/storage.k8s.io/v1", "volumeattachments", "VolumeAttachment"},
    {"priorityclasses.scheduling.k8s.io", "apis/scheduling.k8s.io/v1", "pc", "PriorityClass"},
    {"runtimeclasses.node.k8s.io", "apis/node.k8s.io/v1", "runtimeclass"},
    {"deviceclasses.resource.k8s.io", "apis/resource.k8s.io/v1", nullptr, "DeviceClass"},
    {"resourceslices.resource.k8s.io", "apis/resource.k8s.io/v1", nullptr, "ResourceSlice"},
    {"resourceclaims.resource.k8s.io", "apis/resource.k8s.io/v1", nullptr, "ResourceClaim"},
    {"resourceclaimtemplates.resource.k8s.io", "apis/resource.k8s.io/v1", nullptr, "ResourceClaimTemplate"},
    {"devicetaintrules.resource.k8s.io", "apis/resource.k8s.io/v1alpha3", nullptr, "DeviceTaintRule"},
    {"noderesourcetopologies.topology.node.k8s.io", "apis/topology.node.k8s.io/v1alpha2"},
    {"pods.metrics.k8s.io", "apis/metrics.k8s.io/v1beta1"},
});

class LiveReader {
public:
    LiveReader(QString context, Progress& progress, const KubectlListener& listener)
        : context_(std::move(context)), progress_(progress), listener_([this, listener](const QString& line) {
              lastWords_ = line;
              if (listener)
                  listener(line);
          }) {}

    LiveCluster run() {
        if (hasLoginPlugin())
            proxy_.emplace(context_, progress_, listener_);
        // The first call goes alone, so that a cluster out of reach is tried once.
        readParts(std::span(liveParts).first(1));
        readParts(std::span(liveParts).subspan(1));
        if (!forbidden_.empty())
            result_.gaps.push_back(
                phrase("live", "This context may not list %1, so they are left out.").with(listOf(forbidden_)));
        addSource("listing", QByteArray::fromStdString(toJson(gapsValue(listing_))));
        readKubelets();
        return std::move(result_);
    }

private:
    InputError failure(Phrase cause) const {
        InputError error(std::move(cause));
        error.file = context_.toStdString();
        return error;
    }

    bool hasLoginPlugin() const {
        return !runKubectl({"--context=" + context_, "config", "view", "--minify",
                            "--output=jsonpath={.users[0].user.exec.command}"},
                           progress_, listener_)
                    .output.trimmed()
                    .isEmpty();
    }

    /// Joined to its option by "=", a context's name can never be taken for an option itself.
    QStringList get(const QStringList& arguments, std::chrono::seconds patience) const {
        return QStringList{"--context=" + context_, "--request-timeout=" + QString::number(patience.count()) + 's',
                           "get"} +
               arguments;
    }

    void getPaths(const QStringList& paths, std::chrono::seconds patience, const ReplyReceiver& receive) {
        if (proxy_)
            return proxy_->get(paths, patience, receive);
        const auto calls = mapped(paths, [&](const QString& path) { return get({"--raw=" + path}, patience); });
        runKubectl(calls, progress_, listener_, receive);
    }

    void advance() { progress_.report(++done_, liveParts.size() + nodeNames_.size()); }

    void readParts(std::span<const LivePart> parts) {
        if (proxy_) {
            for (const LivePart& part : parts)
                readPages(part);
            return;
        }
        std::vector<QStringList> calls;
        for (const LivePart& part : parts)
            calls.push_back(get({part.resource, "--all-namespaces", "--output=json"}, listPatience));
        runKubectl(calls, progress_, listener_, [&](std::size_t index, KubectlReply reply) {
            receivePart(parts[index], std::move(reply));
            advance();
            return true;
        });
    }

    /// In pages, as `kubectl get` does, to spare the API server.
    void readPages(const LivePart& part) {
        const QString first = QString::fromStdString(std::string("/") + part.path + '/' + part.plural() + "?limit=500");
        for (QString next = first; !next.isEmpty();) {
            getPaths({std::exchange(next, {})}, listPatience, [&](std::size_t, KubectlReply reply) {
                const QJsonDocument page = QJsonDocument::fromJson(reply.output);
                if (const QString token = page["metadata"]["continue"].toString(); !token.isEmpty())
                    next = first + "&continue=" + QUrl::toPercentEncoding(token);
                receivePart(part, std::move(reply));
                return true;
            });
        }
        advance();
    }

    void receivePart(const LivePart& part, KubectlReply reply) {
        const std::string name = part.title();
        if (part.kind && (reply.succeeded() || reply.outcome == KubectlReply::Outcome::UnknownKind))
            listing_.listedKinds.emplace(part.kind);
        if (reply.succeeded()) {
            if (name == "nodes")
                for (const QJsonValue node : QJsonDocument::fromJson(reply.output).object().value("items").toArray())
                    nodeNames_ += node["metadata"]["name"].toString();
            return addSource(QString::fromStdString(name), std::move(reply.output));
        }
        if (reply.forbidden() && name == "pods")
            throw failure(phrase("live", "this context may not list the pods of all namespaces, and without them every "
                                         "node would look empty; use a context that may, or ask for a dump"));
        if (reply.forbidden()) {
            forbidden_.emplace_back(name);
            return;
        }
        // A plugin gives the reason for its failure only on standard error.
        if (reply.complaint.contains(u"getting credentials") && !lastWords_.isEmpty())
            reply.complaint += ": " + lastWords_;
        Phrase complaint = phrase("live", "kubectl could not read %1: %2").with(name, reply.complaint.toStdString());
        if (name == "nodes" || name == "pods")
            throw failure(std::move(complaint));
        if (reply.outcome != KubectlReply::Outcome::UnknownKind)
            result_.gaps.push_back(std::move(complaint));
    }

    void addSource(const QString& what, QByteArray bytes) {
        result_.sources.push_back({context_ + ": " + what, std::move(bytes)});
    }

    void readKubelets() {
        constexpr std::chrono::seconds patience{10};
        // Where so many fail and none answers, the API server cannot reach the kubelets at all.
        constexpr std::size_t hopeless = 18;
        QStringList paths;
        for (const QString& node : nodeNames_)
            paths += "/api/v1/nodes/" + QUrl::toPercentEncoding(node) + "/proxy/configz";
        QJsonArray configurations;
        std::optional<KubectlReply> firstFailure;
        getPaths(paths, patience, [&](std::size_t index, KubectlReply reply) {
            advance();
            QJsonObject configuration =
                QJsonDocument::fromJson(reply.output).object().value("kubeletconfig").toObject();
            if (!reply.succeeded() || configuration.isEmpty()) {
                if (!firstFailure)
                    firstFailure = std::move(reply);
                return !configurations.isEmpty() || index + 1 < hopeless;
            }
            const QString& node = nodeNames_[static_cast<qsizetype>(index)];
            configuration["apiVersion"] = "kubelet.config.k8s.io/v1beta1";
            configuration["kind"] = "KubeletConfiguration";
            configuration["metadata"] =
                QJsonObject{{"name", node}, {"annotations", QJsonObject{{"numascape/node", node}}}};
            configurations += configuration;
            return true;
        });
        if (!configurations.isEmpty())
            addSource(
                "configz",
                QJsonDocument(QJsonObject{{"apiVersion", "v1"}, {"kind", "List"}, {"items", configurations}}).toJson());
        if (firstFailure)
            noteKubelets(nodeNames_.size() - configurations.size(), *firstFailure);
    }

    void noteKubelets(std::int64_t missing, const KubectlReply& reply) {
        Phrase why = reply.complaint.toStdString();
        if (reply.forbidden())
            why = phrase("live", "this context may not get nodes/proxy");
        else if (reply.succeeded())
            why = phrase("live", "the answer holds none");
        result_.gaps.push_back(
            phrase("live", "The kubelet configuration of %n node(s) is left out: %1", nullptr, missing).with(why));
    }

    static constexpr std::chrono::seconds listPatience{120};

    QString context_;
    Progress& progress_;
    QString lastWords_;
    KubectlListener listener_;
    std::optional<ApiProxy> proxy_;
    LiveCluster result_;
    GapsObject listing_{.allPodsListed = true};
    std::vector<Phrase> forbidden_;
    QStringList nodeNames_;
    std::size_t done_ = 0;
};

} // namespace

KubeContexts listKubeContexts(const Progress& progress) {
    const KubectlReply all = runKubectl({"config", "get-contexts", "--output=name"}, progress);
    if (!all.succeeded())
        throw InputError(phrase("live", "kubectl could not read %1: %2")
                             .with(std::string("kubeconfig"), all.complaint.toStdString()));
    KubeContexts contexts{QString::fromUtf8(all.output).split('\n', Qt::SkipEmptyParts), {}};
    if (contexts.names.isEmpty())
        throw InputError(phrase("live", "kubectl knows no cluster: its kubeconfig has no context"));
    const QString current = QString::fromUtf8(runKubectl({"config", "current-context"}, progress).output).trimmed();
    if (contexts.names.contains(current))
        contexts.current = current;
    return contexts;
}

LiveCluster readLiveCluster(const QString& context, Progress& progress, const KubectlListener& listener) {
    // Given an empty name, kubectl would go to a cluster that nobody chose.
    const QStringList known = listKubeContexts(progress).names;
    if (!known.contains(context))
        throw InputError(phrase("live", "kubectl has no context \"%1\"; it has %2")
                             .with(context.toStdString(), known.join(", ").toStdString()));
    return LiveReader(context, progress, listener).run();
}

QString kindsOfEveryCluster() {
    QStringList names;
    for (const LivePart& part : liveParts)
        if (part.shortName)
            names += part.shortName;
    return names.join(',');
}

} // namespace numascape::io
