#include "core/io/live/live_cluster.h"
#include "core/text/words.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace numascape;

/// With a script in place of kubectl.
class LiveClusterTest : public QObject {
    Q_OBJECT

    const QByteArray realPath_ = qgetenv("PATH");

    static io::LiveCluster read(const QString& context) {
        Progress progress;
        return io::readLiveCluster(context, progress);
    }
    static QString gapsOf(const io::LiveCluster& live) { return text::say(listOf(live.gaps)); }
    static bool holds(const io::LiveCluster& live, const QString& part) {
        return std::ranges::any_of(live.sources, [&](const io::Source& source) { return source.name.endsWith(part); });
    }
    static QString failureOn(const QString& context) {
        try {
            read(context);
            return {};
        } catch (const InputError& error) {
            return text::say(error);
        }
    }

private Q_SLOTS:
    void initTestCase() { NEEDS_UNIX(); }
    void init() { qputenv("PATH", QDir("tests/data/live").absolutePath().toLocal8Bit()); }
    void cleanup() { qputenv("PATH", realPath_); }

    void listsContexts() {
        const io::KubeContexts contexts = io::listKubeContexts(Progress());
        QCOMPARE(contexts.names.first(2), (QStringList{"lab", "viewer"}));
        QCOMPARE(contexts.current, "lab");
    }

    void readsEachNodesKubelet() {
        Progress progress;
        const io::LiveCluster live = io::readLiveCluster("lab", progress);
        QCOMPARE(progress.fraction(), 1.0);
        QCOMPARE(gapsOf(live), "The kubelet configuration of 1 node is left out: "
                               "Error from server (ServiceUnavailable): no route to the node");
        QCOMPARE(live.sources.back().bytes->count("numascape/node"), 2);
    }

    void namesWhatIsForbidden() {
        const io::LiveCluster live = read("viewer");
        QVERIFY(gapsOf(live).contains("may not list services, poddisruptionbudgets,"));
        QVERIFY(gapsOf(live).contains("3 nodes is left out: this context may not get nodes/proxy"));
        QVERIFY(holds(live, "pods") && holds(live, "deployments") && !holds(live, "services"));
    }

    void withoutPodsThereIsNoAnswer() { QVERIFY(failureOn("no-pods").contains("may not list the pods")); }

    void theManualFetchesWhatALiveReadDoes() {
        for (const char* page : {"README.md", "docs/bringing-a-cluster.md"}) {
            QFile file(page);
            QVERIFY(file.open(QIODevice::ReadOnly));
            QVERIFY2(file.readAll().contains("kubectl get " + io::kindsOfEveryCluster().toUtf8() + " -A -o json"),
                     page);
        }
    }

    void aNameIsOnlyAName() {
        const QString odd = io::listKubeContexts(Progress()).names.last();
        const QTemporaryDir folder;
        QFile log(folder.filePath("calls"));
        qputenv("KUBECTL_LOG", log.fileName().toLocal8Bit());
        read(odd);
        qunsetenv("KUBECTL_LOG");
        QVERIFY(log.open(QIODevice::ReadOnly));
        const QStringList calls = QString::fromUtf8(log.readAll()).trimmed().split('\n').mid(3);
        QVERIFY(calls.size() > 10);
        for (const QString& call : calls)
            QVERIFY2(call.startsWith("--context=" + odd + " --request-timeout=") && call.contains("s get ") &&
                         !call.contains("secret") && !call.contains("configmap"),
                     qPrintable(call));
    }

    void saysWhyItFails() {
        QCOMPARE(failureOn("down"), "down: kubectl could not read nodes: The connection to the server was refused");
        QVERIFY(failureOn("").startsWith("kubectl has no context \"\"; it has lab, viewer"));
        const QTemporaryDir empty;
        qputenv("PATH", empty.path().toLocal8Bit());
        QVERIFY(failureOn("lab").contains("not on the PATH"));
    }

    void aCallThatWaitsIsHeardAndCanBeCancelled() {
        Progress progress;
        QString heard;
        const auto listen = [&](const QString& line) {
            heard = line;
            progress.cancel();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, io::readLiveCluster("slow", progress, listen));
        QCOMPARE(heard, "Enter the code 1234 to log in");
    }
};

NUMASCAPE_SUITE(LiveClusterTest)
#include "live_cluster_test.moc"
