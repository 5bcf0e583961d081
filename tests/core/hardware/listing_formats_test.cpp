#include "core/model/quantity.h"
#include "tests/core/hardware/hardware_checks.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <random>

using namespace numascape;
using namespace numascape::test;

class ListingFormatsTest : public QObject {
    Q_OBJECT

    const QString summary = textOf("tests/data/hardware/lscpu.txt");
    const QString numactl = textOf("tests/data/hardware/numactl.txt");
    const QString gpuTable = textOf("tests/data/hardware/nvidia-smi.txt");
    const QString cadvisor = textOf("tests/data/hardware/cadvisor.json");
    const QString summaryJson = textOf("tests/data/faults/inputs/lscpu-json-1/host.json");
    const QString logLine = textOf("tests/data/faults/inputs/kubelet-log-topology/host.log");

    static QString placesOf(const Topology& topology) {
        QStringList places;
        const auto add = [&](const std::string& name, std::optional<int> numa) {
            places << QString::fromStdString(name) + ':' + (numa ? QString::number(*numa) : "?");
        };
        for (const Device& device : topology.devices)
            add(device.id, device.numaNode);
        for (const Nic& nic : topology.nics)
            add(nic.name, nic.numaNode);
        return places.join(' ');
    }

private Q_SLOTS:
    void aTranslatedSummaryReadsLikeTheEnglish_data() {
        QTest::addColumn<QString>("labels");
        QTest::newRow("French") << "Architecture\u00a0:|Processeur(s)\u00a0:|Liste de processeur(s) en ligne\u00a0:|"
                                   "Nom de modèle\u00a0:|Thread(s) par cœur\u00a0:|Cœur(s) par socket\u00a0:|"
                                   "Socket(s)\u00a0:|Cache L3\u00a0:|Nœud(s) NUMA\u00a0:|"
                                   "Nœud NUMA\u00a00 de processeur(s)\u00a0:|Nœud NUMA\u00a01 de processeur(s)\u00a0:";
        QTest::newRow("Chinese")
            << "架构：|CPU:|在线 CPU 列表：|型号名称：|每个核的线程数：|每个座的核数：|座：|L3 缓存：|"
               "NUMA 节点：|NUMA 节点0 CPU：|NUMA 节点1 CPU：";
    }

    void aTranslatedSummaryReadsLikeTheEnglish() {
        QFETCH(QString, labels);
        QStringList lines = summary.trimmed().split('\n');
        for (qsizetype line = 0; line < lines.size(); ++line)
            lines[line] = labels.section('|', line, line) + lines[line].section(':', 1);
        QVERIFY(io::looksLikeHardware(lines.join('\n').toStdString()));
        QVERIFY(*hardwareFrom(lines.join('\n')).topology == *hardwareFrom(summary).topology);
        QCOMPARE(hardwareFrom(lines.join('\n')).model, "Example 4");
    }

    void anUnknownLanguageIsNamed() {
        QVERIFY(refusalOf("Arkitekturo: x86_64\nFadenoj: 2\nNUMA-nodo0 CPU: 0-3").contains("LC_ALL=C lscpu"));
    }

    void readsTranslatedAndJsonTables() {
        const QString json =
            R"({"cpus": [{"cpu": 0, "node": 0, "socket": 0, "core": 0, "l1d:l3": "0:0", "online": true},
            {"cpu": 1, "node": 1, "socket": 1, "core": 1, "l1d:l3": "1:1", "online": true},
            {"cpu": 2, "node": 0, "socket": 0, "core": 0, "l1d:l3": "0:0", "online": true},
            {"cpu": 3, "node": null, "socket": null, "core": null, "l1d:l3": null, "online": false}]})";
        const QString russian = "CPU NODE SOCKET CORE L1d:L3 ONLINE MAXMHZ\n0 0 0 0 0:0 да 3500,0000\n"
                                "1 1 1 1 1:1 да 3500,0000\n2 0 0 0 0:0 да 3500,0000\n3 - - - - нет -\n";
        for (const QString& text : {json, russian})
            QVERIFY(*hardwareFrom(text).topology == *hardwareFrom(textOf("tests/data/hardware/lscpu-p.txt")).topology);
    }

    void readsCadvisor() {
        QVERIFY(io::looksLikeHardware(cadvisor.toStdString()));
        const io::Hardware hardware = hardwareFrom(cadvisor);
        const Topology& topology = *hardware.topology;
        QCOMPARE(joinedSets(topology.sockets), "0-1,4-5 | 2-3,6-7");
        QCOMPARE(joinedSets(topology.cores), "0,4 | 1,5 | 2,6 | 3,7");
        QCOMPARE(joinedSets(topology.l3Caches), "0-1,4-5 | 2,6 | 3,7");
        QCOMPARE(topology.memory(), 12 * gibibyte);
        QCOMPARE(topology.numaNodes[0].hugepageBytes(), 2 * gibibyte);
        QCOMPARE(topology.distance(0, 1), 21);
        QVERIFY(hardware.assumed.empty());
        const QByteArray sorted = QJsonDocument::fromJson(cadvisor.toUtf8()).toJson();
        QVERIFY(io::looksLikeHardware(sorted.toStdString()));
        QVERIFY(*hardwareFrom(QString::fromUtf8(sorted)).topology == topology);
    }

    void readsEachFormOfTheKubeletsLine() {
        for (const char* text : {"[cpumanager] detected CPU topology: &{3 2 2 map[0:{0 0 0} 1:{1 1 1} 2:{0 0 0}]}",
                                 R"("Detected CPU topology" topology={"NumCPUs":3,"CPUDetails":{)"
                                 R"("0":{"NUMANodeID":0,"SocketID":0,"CoreID":0,"UncoreCacheID":0},)"
                                 R"("1":{"NUMANodeID":1,"SocketID":1,"CoreID":1,"UncoreCacheID":1},)"
                                 R"("2":{"NUMANodeID":0,"SocketID":0,"CoreID":0,"UncoreCacheID":0}}})"}) {
            QCOMPARE(joinedSets(hardwareFrom(text).topology->cores), "0,2 | 1");
            QCOMPARE(joinedNumaCpus(*hardwareFrom(text).topology), "0:0,2 | 1:1");
        }
        QVERIFY(refusalOf(logLine.chopped(20)).startsWith("1: the kubelet's line is cut off"));
    }

    void gpusAndNicsGetTheirNumaNodes() {
        QString withoutNumbers = gpuTable;
        withoutNumbers.remove("\tNUMA Affinity\tGPU NUMA ID").remove(QRegularExpression("\t\\d\t\tN/A"));
        for (const QString& table : {gpuTable, withoutNumbers, QString(gpuTable).replace("\tGPU0\t", "[4mGPU0 ")})
            for (const QString& text : {table, summary + table, table + numactl, cadvisor + table})
                QVERIFY2(placesOf(*hardwareFrom(text).topology).startsWith("gpu0:0 gpu1:0 gpu2:1 mlx5_0:"),
                         qPrintable(text));
        QCOMPARE(placesOf(*hardwareFrom(summary + gpuTable).topology), "gpu0:0 gpu1:0 gpu2:1 mlx5_0:1");
    }

    void cardsBehindOneBridgeShareARoot() {
        const TopologyPtr apart = hardwareFrom(gpuTable).topology;
        QCOMPARE(apart->devices[0].pcieRoot.str(), "root 0");
        QCOMPARE(apart->devices[1].pcieRoot.str(), "root 0");
        QVERIFY(apart->devices[2].pcieRoot.empty() && apart->nics[0].pcieRoot.empty());
        const TopologyPtr near = hardwareFrom(QString(gpuTable).replace("NODE", "PXB")).topology;
        QCOMPARE(near->devices[2].pcieRoot.str(), "root 1");
        QCOMPARE(near->nics[0].pcieRoot.str(), "root 1");
    }

    void aTableOfGpusThatIsNoWholeMachineAsksForLscpu() {
        QVERIFY(refusalOf("GPU0 CPU Affinity NUMA Affinity\nGPU0 X 2-3,6-7 1").contains("lscpu or numactl -H"));
        QCOMPARE(refusalOf(gpuTable.left(gpuTable.indexOf("\nGPU2"))),
                 "0: 3 GPUs are announced, but only 2 described; the text is cut off");
    }

    void contradictionsAreNamed() {
        QCOMPARE(refusalOf(summaryJson + numactl), "0: the outputs of lscpu and of numactl are not about one machine: "
                                                   "one has the CPUs 0-23, and the other 0-7");
        QVERIFY(refusalOf(summary + "node 0 cpus: 0 1 2 3\nnode 1 cpus: 4 5 6 7")
                    .endsWith("one has CPU 2 on NUMA node 1, and the other on 0"));
        QVERIFY(refusalOf(summary + QString(gpuTable).replace("2-3,6-7\t1", "2-3,6-7\t0"))
                    .endsWith("gpu2 is near the CPUs 2-3,6-7, but its NUMA node has 0-1,4-5"));
    }

    void survivesDamage() {
        std::mt19937 dice(3);
        const QStringList texts{gpuTable, cadvisor, summaryJson, logLine, summary, numactl};
        const QString characters = "0123456789,-: \n{\"";
        const int rounds = fuzzRounds();
        int refused = 0;
        for (int round = 0; round < rounds; ++round) {
            QString text = texts[round % 4] + (round % 3 == 0 ? texts[dice() % texts.size()] : QString());
            for (unsigned edits = 1 + dice() % 3; edits > 0; --edits)
                text.replace(dice() % text.size(), dice() % 3, characters[dice() % characters.size()]);
            refused += refusalOf(text).isEmpty() ? 0 : 1;
        }
        QVERIFY(refused > 0 && refused < rounds);
    }
};

NUMASCAPE_SUITE(ListingFormatsTest)
#include "listing_formats_test.moc"
