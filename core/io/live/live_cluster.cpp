#include "core/io/live/live_cluster.h"

#include "core/io/live/kubectl.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

namespace numascape::io {

namespace {

struct LivePart {
    enum class Role {
        Essential, ///< Any failure other than "forbidden" ends the read, since the result would mislead.
        Workload,  ///< Used only if the pods were read too; otherwise its running pods would appear as pending.
        Detail,
    };
    const char* resource;
    Role role = Role::Detail;
};

// CronJobs are left out: a run that is not due is no part of the cluster's state.
constexpr std::array<LivePart, 16> liveParts{{
    {"nodes", LivePart::Role::Essential},
    {"pods", LivePart::Role::Essential},
    {"deployments.apps", LivePart::Role::Workload},
    {"replicasets.apps", LivePart::Role::Workload},
    {"statefulsets.apps", LivePart::Role::Workload},
    {"daemonsets.apps", LivePart::Role::Workload},
    {"jobs.batch", LivePart::Role::Workload},
    {"replicationcontrollers", LivePart::Role::Workload},
    {"namespaces"},
    {"services"},
    {"limitranges"},
    {"persistentvolumes"},
    {"persistentvolumeclaims"},
    {"priorityclasses.scheduling.k8s.io"},
    {"runtimeclasses.node.k8s.io"},
    {"noderesourcetopologies.topology.node.k8s.io"},
}};

class LiveReader {
public:
    LiveReader(QString context, Progress& progress) : context_(std::move(context)), progress_(progress) {}

    LiveCluster run() {
        // The first call goes alone, so that a login happens once and a cluster out of reach is tried once.
        readParts(std::span(liveParts).first(1));
        readParts(std::span(liveParts).subspan(1));
        if (!forbidden_.empty())
            result_.gaps.push_back(
                phrase("live", "This context may not list %1, so they are left out.").with(listOf(forbidden_)));
        if (podsMissing_)
            result_.gaps.push_back(
                phrase("live", "Without the pods the nodes look empty, and the workloads are left out too."));
        if (result_.sources.empty())
            throw failure(phrase("live", "this context may not list anything that Numascape reads"));
        readKubelets();
        return std::move(result_);
    }

private:
    InputError failure(Phrase cause) const {
        InputError error(std::move(cause));
        error.file = context_.toStdString();
        return error;
    }

    /// Joined to its option by "=", a context's name can never be taken for an option itself.
    QStringList get(const QStringList& arguments, int seconds) const {
        return QStringList{"--context=" + context_, "--request-timeout=" + QString::number(seconds) + 's', "get"} +
               arguments;
    }

    void advance() { progress_.report(++done_, liveParts.size() + nodeNames_.size()); }

    void readParts(std::span<const LivePart> parts) {
        constexpr int patience = 120;
        std::vector<QStringList> calls;
        for (const LivePart& part : parts)
            calls.push_back(get({part.resource, "--all-namespaces", "--output=json"}, patience));
        runKubectl(calls, progress_, [&](std::size_t index, KubectlReply reply) {
            receivePart(parts[index], std::move(reply));
            advance();
            return true;
        });
    }

    void receivePart(const LivePart& part, KubectlReply reply) {
        const std::string resource = part.resource;
        const std::string shortName = resource.substr(0, resource.find('.'));
        if (reply.forbidden()) {
            forbidden_.emplace_back(shortName);
            podsMissing_ = podsMissing_ || resource == "pods";
        } else if (!reply.succeeded && part.role == LivePart::Role::Essential) {
            throw failure(
                phrase("live", "kubectl could not read %1: %2").with(shortName, reply.complaint.toStdString()));
        } else if (!reply.succeeded) {
            if (!reply.complaint.contains(u"doesn't have a resource type"))
                result_.gaps.push_back(
                    phrase("live", "kubectl could not read %1: %2").with(shortName, reply.complaint.toStdString()));
        } else if (part.role != LivePart::Role::Workload || !podsMissing_) {
            if (resource == "nodes")
                for (const QJsonValue node : QJsonDocument::fromJson(reply.output).object().value("items").toArray())
                    nodeNames_ += node["metadata"]["name"].toString();
            addSource(QString::fromStdString(shortName), std::move(reply.output));
        }
    }

    void addSource(const QString& what, QByteArray bytes) {
        result_.sources.push_back({context_ + ": " + what, std::move(bytes)});
    }

    void readKubelets() {
        constexpr int patience = 10;
        // Where so many fail and none answers, the API server cannot reach the kubelets at all.
        constexpr std::size_t hopeless = 18;
        std::vector<QStringList> calls;
        for (const QString& node : nodeNames_)
            calls.push_back(get({"--raw=/api/v1/nodes/" + QUrl::toPercentEncoding(node) + "/proxy/configz"}, patience));
        QJsonArray configurations;
        std::optional<KubectlReply> firstFailure;
        runKubectl(calls, progress_, [&](std::size_t index, KubectlReply reply) {
            advance();
            QJsonObject configuration =
                QJsonDocument::fromJson(reply.output).object().value("kubeletconfig").toObject();
            if (!reply.succeeded || configuration.isEmpty()) {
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
        else if (reply.succeeded)
            why = phrase("live", "the answer holds none");
        result_.gaps.push_back(
            phrase("live", "The kubelet configuration of %n node(s) is left out: %1", nullptr, missing).with(why));
    }

    QString context_;
    Progress& progress_;
    LiveCluster result_;
    std::vector<Phrase> forbidden_;
    bool podsMissing_ = false;
    QStringList nodeNames_;
    std::size_t done_ = 0;
};

} // namespace

KubeContexts listKubeContexts(const Progress& progress) {
    const KubectlReply all = runKubectl({"config", "get-contexts", "--output=name"}, progress);
    if (!all.succeeded)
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

LiveCluster readLiveCluster(const QString& context, Progress& progress) {
    // Given an empty name, kubectl would go to a cluster that nobody chose.
    const QStringList known = listKubeContexts(progress).names;
    if (!known.contains(context))
        throw InputError(phrase("live", "kubectl has no context \"%1\"; it has %2")
                             .with(context.toStdString(), known.join(", ").toStdString()));
    return LiveReader(context, progress).run();
}

} // namespace numascape::io
