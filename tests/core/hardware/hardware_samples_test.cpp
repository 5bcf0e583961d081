#include "core/io/hardware/presets.h"
#include "tests/core/hardware/hardware_checks.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

using namespace numascape;
using namespace numascape::test;

/// Real machines. Their files are other people's, so they are read from outside the project where they are at hand.
class HardwareSamplesTest : public QObject {
    Q_OBJECT

    const QDir folder_{"../shared/samples/hardware"};

    QString contentOf(const QString& name) const { return textOf(folder_.filePath(name)); }
    TopologyPtr topologyOf(const QString& name) const { return hardwareFrom(contentOf(name)).topology; }

private Q_SLOTS:
    void initTestCase() {
        if (!folder_.exists())
            QSKIP("The sample machines are not here.");
    }

    void matchesItsFigures_data() {
        QTest::addColumn<QJsonObject>("expected");
        const QJsonObject all = QJsonDocument::fromJson(contentOf("expected.json").toUtf8()).object();
        QVERIFY(!all.isEmpty());
        for (const QString& name : all.keys())
            QTest::newRow(qPrintable(name)) << all[name].toObject();
    }

    void matchesItsFigures() {
        QFETCH(QJsonObject, expected);
        QVERIFY(io::looksLikeHardware(contentOf(QTest::currentDataTag()).toStdString()));
        const TopologyPtr topology = topologyOf(QTest::currentDataTag());
        QJsonObject numaCpus;
        for (const NumaNode& node : topology->numaNodes)
            numaCpus[QString::number(node.id)] = QString::fromStdString(node.cpus.str());
        QJsonObject gpus;
        for (const Device& gpu : topology->devices) {
            const QString node = QString::number(gpu.numaNode.value_or(-1));
            gpus[node] = gpus[node].toInt() + 1;
        }
        const QJsonObject found{{"sockets", qint64(topology->sockets.size())},
                                {"numaNodes", qint64(topology->numaNodes.size())},
                                {"cores", qint64(topology->cores.size())},
                                {"threads", topology->cpus.size()},
                                {"l3Caches", qint64(topology->l3Caches.size())},
                                {"cpus", QString::fromStdString(topology->cpus.str())},
                                {"numaCpus", numaCpus}};
        QCOMPARE(found["threads"], expected.value("threads"));
        for (const QString& key : found.keys())
            if (!expected.value(key).isNull() && expected.contains(key))
                QCOMPARE(found[key], expected.value(key));
        QCOMPARE(gpus, expected["gpusByNumaNode"].toObject());
    }

    void formatsTwoAndThreeLoadAlike() { QVERIFY(*topologyOf("xeon-snc2.v2.xml") == *topologyOf("xeon-snc2.v3.xml")); }

    void theSummaryOfLscpuImpliesItsTable() {
        const TopologyPtr guessed = topologyOf("epyc-7451.lscpu.txt");
        const TopologyPtr stated = topologyOf("epyc-7451.lscpu-p.txt");
        QCOMPARE(joinedSets(guessed->cores), joinedSets(stated->cores));
        QCOMPARE(joinedSets(guessed->l3Caches), joinedSets(stated->l3Caches));
        QCOMPARE(joinedSets(guessed->sockets), joinedSets(stated->sockets));
    }

    void presetsEqualTheirMachines_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("dell-r740xd") << "xeon-2s-interleaved.v2.xml";
        QTest::newRow("dell-r740-snc2") << "xeon-snc2.v2.xml";
        QTest::newRow("epyc-9555-nps4") << "epyc-turin-nps4-4gpu.v2.xml";
        QTest::newRow("kunpeng-920") << "arm-kunpeng920.v2.xml";
        QTest::newRow("g4dn.metal") << "xeon-2s-8gpu.v2.xml";
    }

    void presetsEqualTheirMachines() {
        QFETCH(QString, file);
        const TopologyPtr real = topologyOf(file);
        const Topology& preset = *io::findPreset(QTest::currentDataTag())->hardware.topology;
        QCOMPARE(joinedSets(preset.sockets), joinedSets(real->sockets));
        QVERIFY(std::ranges::is_permutation(preset.l3Caches, real->l3Caches));
        QCOMPARE(joinedSets(preset.cores), joinedSets(real->cores));
        QCOMPARE(joinedNumaCpus(preset), joinedNumaCpus(*real));
        QCOMPARE(preset.numaNodes.back().distances, real->numaNodes.back().distances);
        // A preset states no PCIe roots.
        const auto stated = [](const Device& device) { return std::tie(device.resource, device.id, device.numaNode); };
        QVERIFY(std::ranges::equal(preset.devices, real->devices, {}, stated, stated));
    }

    void formatOneKeepsDistancesAndNics() {
        const TopologyPtr power = topologyOf("power9-gpu-memory.v1.xml");
        QCOMPARE(power->numaNodes[0].distances, (std::vector{10, 40, 80, 80, 80, 80}));
        QCOMPARE(power->nics.front().name, "hsi0");
    }
};

NUMASCAPE_SUITE(HardwareSamplesTest)
#include "hardware_samples_test.moc"
