#include "core/io/save.h"
#include "tests/core/io/loading.h"
#include "tests/support/suite.h"

#include <random>

namespace numascape::test {
namespace {

QByteArray podJson(int number, const QByteArray& cpu, const QByteArray& node = {}) {
    return "{\"kind\": \"Pod\", \"metadata\": {\"name\": \"p" + QByteArray::number(number) +
           "\"}, \"spec\": {\"nodeName\": \"" + node +
           "\", \"containers\": [{\"name\": \"app\", \"resources\": {\"limits\": {\"memory\": \"1Gi\", \"cpu\": " +
           cpu + "}}}]}}";
}

const QByteArray smallNode =
    "{kind: Node, metadata: {name: n1}, status: {allocatable: {cpu: 4, memory: 9Gi, pods: 9}}}\n---\n";
const QByteArray smallMachine = "{kind: Machine, metadata: {name: m}, spec: {nodes: [n1], topology: {preset: small-2s},"
                                " kubelet: {cpuManagerPolicy: static, reservedSystemCPUs: '0,8'}}}\n---\n";

QByteArray mutated(QByteArray bytes, std::mt19937& dice) {
    static const std::vector<QByteArray> splinters{"",   "-1", "9999999999999", "[]", "{}", "null", "\"", "*a", "\n",
                                                   ": ", "7"};
    const auto anywhere = [&] { return static_cast<qsizetype>(dice() % bytes.size()); };
    // Whole words keep the syntax intact, so that the mutation reaches the decoders.
    const qsizetype start = bytes.indexOf(' ', anywhere()) + 1;
    qsizetype end = start;
    while (end < bytes.size() && !QByteArray(",]}\n").contains(bytes[end]))
        ++end;
    return bytes.replace(start, end - start,
                         dice() % 4 == 0 ? bytes.mid(anywhere(), 12) : splinters[dice() % splinters.size()]);
}

} // namespace

class LoadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void equalPodsShareOneSpecAndKeepTheirOrder() {
        QByteArrayList items;
        for (int i = 0; i < 1000; ++i)
            items += podJson(i, i % 2 == 0 ? "1" : "\"1000m\"");
        items += podJson(1000, "2");
        const std::vector<Pod> pods = *loadBytes('[' + items.join(',') + ']').scenario.start->pending;
        QCOMPARE(pods.size(), 1001U);
        for (std::size_t i = 0; i < pods.size(); ++i) {
            QCOMPARE(pods[i].name(), "p" + std::to_string(i));
            QCOMPARE(pods[i].spec == pods[0].spec, i < 1000);
        }
    }

    void replicasInJsonReadAsIfEachWereBuilt() {
        static const std::vector<QByteArrayList> blanks{
            {"\"Pod\"", "\"Pod\"", "\"Pod\"", "\"Other\""},
            {"\"p@\"", "\"p@\"", "\"\\u0070@\"", "@", "\"\""},
            {"", "", ", \"namespace\": \"b\"", ", \"n\\u0061mespace\": \"c\"", ", \"name\": \"twice@\""},
            {"\"n1\"", "\"n2\"", "\"\"", "null"},
            {"\"emptyDir\"", "\"emptyDir\"", "\"ephemeral\""},
            {"\"Running\"", "\"Running\"", "\"Failed\""}};
        std::mt19937 dice(5);
        QByteArray text =
            "[{\"kind\": \"Node\", \"metadata\": {\"name\": \"n1\"}}, {\"kind\": \"Node\", \"metadata\": {\"name\": \"n2\"}}";
        for (int i = 0; i < 1000; ++i) {
            QString pod = QStringLiteral(
                ",\n{\"kind\": %1, \"metadata\": {\"name\": %2%3}, \"spec\": {\"nodeName\": %4, \"containers\": "
                "[{\"name\": \"app\"}], \"volumes\": [{\"name\": \"v@\", %5: {}}]}, \"status\": {\"phase\": %6}}");
            for (const QByteArrayList& spellings : blanks)
                pod = pod.arg(QLatin1String(spellings[dice() % spellings.size()]));
            text += pod.replace(u'@', QString::number(i)).toUtf8();
        }
        const io::Loaded asJson = loadBytes("\n" + text + ']');
        const io::Loaded asYaml = loadBytes("# The comment makes it YAML.\n" + text + ']');
        QVERIFY(asJson.scenario.start->nodes.at(1)->residents.size() > 50);
        QCOMPARE(io::toYaml(asJson.scenario), io::toYaml(asYaml.scenario));
        QVERIFY(std::ranges::equal(asJson.faults, asYaml.faults, {}, &InputError::line, &InputError::line));
    }

    void oneBadObjectLeavesTheRest() {
        for (const QByteArray bad : {"\"4GB\"", "1 2: 3: 4", "-1"}) {
            const QByteArrayList items{podJson(1, "1"), podJson(2, bad), podJson(3, "1")};
            for (const QByteArray& text :
                 {QByteArray('[' + items.join(",\n") + ']'), QByteArray("--- " + items.join("\n--- "))}) {
                const io::Loaded loaded = loadBytes(text);
                QCOMPARE(loaded.scenario.start->pending->size(), 2U);
                QCOMPARE(loaded.faults.size(), 1U);
                QCOMPARE(loaded.faults.front().line, 2);
            }
        }
    }

    void aBaseKeepsWhatTheInputDoesNotTouch() {
        const ClusterPtr base = loadBytes(smallNode + smallMachine + podJson(1, "2", "n1")).scenario.start;
        const ClusterPtr more = loadBytes(podJson(1, "2") + podJson(2, "2"), base).scenario.start;
        QVERIFY(more->nodes == base->nodes);
        QCOMPARE(more->pending->size(), 1U);
        QVERIFY(more->pending->front().spec == base->nodes[0]->residents[0].pod.spec);
    }

    void theInputReplacesItsNamesakesInTheBase() {
        const ClusterPtr base =
            loadBytes(smallNode + smallMachine + podJson(1, "2", "n1") + "\n---\n" + podJson(2, "1")).scenario.start;
        const ClusterPtr after =
            loadBytes(smallNode + podJson(1, "3") + "\n---\n" + podJson(2, "1", "n1"), base).scenario.start;
        const Node& node = *after->nodes[0];
        QVERIFY(node.spec->machine == base->nodes[0]->spec->machine);
        QCOMPARE(node.requested.get(resource::cpu), 1000);
        QCOMPARE(node.agent->report(node)["sharedCpus"].cpus().size(), 15);
        QCOMPARE(after->pending->size(), 1U);
        QCOMPARE(after->pending->front().spec->request.get(resource::cpu), 3000);
    }

    void hardwareAddedToABaseReplaysItsPods() {
        const ClusterPtr base = loadBytes(smallNode + podJson(1, "2", "n1")).scenario.start;
        const NodePtr node = loadBytes(smallMachine, base).scenario.start->nodes[0];
        QCOMPARE(node->agent->grantsOf(node->residents[0].pod).at(0).cpus.str(), "1,9");
    }

    void aWorkloadAddedTwiceMakesItsPodsOnce() {
        const QByteArray web =
            "{kind: Deployment, metadata: {name: web}, spec: {replicas: 2, template: {spec: {containers: [{name: a}]}}}}";
        const ClusterPtr base = loadBytes(web).scenario.start;
        QVERIFY(*loadBytes(web, base).scenario.start->pending == *base->pending);
        QCOMPARE(loadBytes(QByteArray(web).replace("2", "5"), base).scenario.start->pending->size(), 5U);
    }

    void progressIsReportedAndCancelHonoured() {
        const std::array sources{io::Source{QStringLiteral("tests/data/node/cluster.json")}};
        Progress progress;
        io::load(sources, progress);
        QCOMPARE(progress.fraction(), 1.0);
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, io::load(sources, progress));
    }

    void whateverLoadsFromAMutatedFileCanBeSavedAndOpened() {
        std::mt19937 dice(4);
        int faulty = 0;
        for (const char* name : {"saved/every-kind.yaml", "saved/format-1.yaml", "node/history.json"}) {
            const QByteArray original = bytesOfData(QLatin1String(name));
            QVERIFY(!original.isEmpty());
            for (int round = 0; round < 40; ++round) {
                const QByteArray text = mutated(original, dice);
                const io::Loaded loaded = loadBytes(text);
                faulty += loaded.faults.empty() ? 0 : 1;
                QVERIFY2(loadBytes(io::toYaml(loaded.scenario)).faults.empty(), text);
            }
        }
        QVERIFY(faulty > 20);
    }
};

NUMASCAPE_SUITE(LoadTest)

} // namespace numascape::test

#include "load_test.moc"
