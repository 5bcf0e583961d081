#include "core/model/quantity.h"
#include "tests/core/hardware/hardware_checks.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QThread>

#include <random>

using namespace numascape;
using namespace numascape::test;

namespace {

QString edited(QString text, const QString& from, const QString& to) {
    return text.replace(from, to);
}

/// Swaps attribute values, and drops, repeats or moves lines: the XML often stays well-formed, the machine does not.
QString damaged(const QString& xml, std::mt19937& dice) {
    static const QRegularExpression attribute("(\\w+)=\"([^\"]*)\"");
    static const QStringList odd{"",        "0",        "1",       "3",      "0x0",   "0x1",       "0xf",
                                 "0xf...f", "-1",       "PU",      "Core",   "Group", "Die",       "Cache",
                                 "Misc",    "NUMANode", "Machine", "PCIDev", "1.0",   "4294967295"};
    QStringList lines = xml.split('\n');
    const auto any = [&](const auto& list) { return static_cast<qsizetype>(dice() % list.size()); };
    for (unsigned edits = 1 + dice() % 3; edits > 0; --edits) {
        const qsizetype at = any(lines);
        QList<QRegularExpressionMatch> values;
        for (const auto& match : attribute.globalMatch(lines[at]))
            values += match;
        const unsigned kind = dice() % 6;
        if (kind == 0) {
            lines.removeAt(at);
        } else if (kind == 1) {
            lines.insert(any(lines), QString(lines[at]));
        } else if (kind == 2 || values.isEmpty()) {
            lines.move(at, any(lines));
        } else {
            const QRegularExpressionMatch& value = values[any(values)];
            lines[at].replace(value.capturedStart(2), value.capturedLength(2), odd[any(odd)]);
        }
    }
    return lines.join('\n');
}

} // namespace

class HwlocTest : public QObject {
    Q_OBJECT

    const QString twoSocketXml = textOf("tests/data/hardware/two-sockets.xml");
    const QString oldFormatXml = textOf("tests/data/hardware/format-1.xml");

private Q_SLOTS:
    void readsFormatTwo() {
        const io::Hardware hardware = hardwareFrom(twoSocketXml);
        const Topology& topology = *hardware.topology;
        QCOMPARE(hardware.model, "Chip & Co");
        QVERIFY(hardware.assumed.empty());
        QCOMPARE(joinedSets(topology.sockets), "0,2 | 1,3");
        QCOMPARE(joinedSets(topology.cores), "0,2 | 1,3");
        QCOMPARE(joinedNumaCpus(topology), "0:0,2 | 2:1,3");
        QCOMPARE(topology.l3Bytes, mebibyte);
        QCOMPARE(topology.memory(), 12 * gibibyte);
        QCOMPARE(topology.distance(2, 0), 22);
        QVERIFY((topology.numaNodes[0].hugepages == std::map<std::int64_t, std::int64_t>{{gibibyte, 2}}));
        const Symbol root("pci0000:80");
        QVERIFY((topology.devices == std::vector<Device>{{Symbol("nvidia.com/gpu"), "gpu0", 2, root}}));
        QVERIFY((topology.nics == std::vector<Nic>{{.name = "ens1", .numaNode = 2, .pcieRoot = root}}));
        QCOMPARE(topology.numaNodes[1].pcieRoots, std::vector{root});
    }

    void aMalformedBridgeNamesNoRoot() {
        const TopologyPtr topology = hardwareFrom(edited(twoSocketXml, "0000:[80-82]", "0000:[80")).topology;
        QVERIFY((topology->devices == std::vector<Device>{{Symbol("nvidia.com/gpu"), "gpu0", 2}}));
    }

    void readsFormatThreeAndPastesAlike() {
        const TopologyPtr clean = hardwareFrom(twoSocketXml).topology;
        const QString three = edited(edited(twoSocketXml, "2.0", "3.0"), "osdev_type=\"2\"", "osdev_type=\"16\"");
        for (const QString& text :
             {three, "$ lstopo --of xml\n" + twoSocketXml + "$ ", edited(twoSocketXml, "\n", "\r\n")}) {
            QVERIFY(io::looksLikeHardware(text.toStdString()));
            QVERIFY(*hardwareFrom(text).topology == *clean);
        }
    }

    void readsFormatOne() {
        const TopologyPtr topology = hardwareFrom(oldFormatXml).topology;
        QCOMPARE(joinedNumaCpus(*topology), "0:0 | 1:1");
        QCOMPARE(joinedSets(topology->l3Caches), "0");
        QCOMPARE(topology->distance(0, 1), 20);
        QVERIFY((topology->devices == std::vector<Device>{{Symbol("amd.com/gpu"), "gpu0", 0}}));
    }

    void readsFormatOneWithoutNumaNodes() {
        const TopologyPtr topology = hardwareFrom("<topology><object type='Machine' cpuset='0x1' local_memory='4096'>"
                                                  "<object type='PU' os_index='0' cpuset='0x1'/></object></topology>")
                                         .topology;
        QCOMPARE(joinedNumaCpus(*topology), "0:0");
        QCOMPARE(topology->memory(), 4096);
    }

    void namesTheFault() {
        QCOMPARE(refusalOf(twoSocketXml.left(700)), "14: the XML is cut off");
        QCOMPARE(refusalOf("<?xml version=\"1.0\"?>\n<svg/>"), "2: this XML does not come from hwloc's lstopo");
        QCOMPARE(refusalOf("$\n" + edited(twoSocketXml, "\"0x8\"", "\"0x4\"")),
                 "26: this PU does not fit into the objects around it");
        QCOMPARE(refusalOf(edited(twoSocketXml, "\"0x8\"", "\"eight\"")),
                 "25: the attribute cpuset is missing or wrong");
        QCOMPARE(refusalOf(edited(twoSocketXml, "22 10", "")), "39: the table of NUMA distances is incomplete");
        QVERIFY(refusalOf(edited(twoSocketXml, "2.0", "4.0")).contains("format 4.0"));
    }

    void survivesDamage() {
        std::mt19937 dice(1);
        const int rounds = fuzzRounds();
        int refused = 0;
        for (int round = 0; round < rounds; ++round)
            refused += refusalOf(damaged(round % 2 == 0 ? twoSocketXml : oldFormatXml, dice)).isEmpty() ? 0 : 1;
        QVERIFY(refused > rounds / 4 && refused < rounds);
    }

    void synthesizes() {
        const io::Hardware plain = io::synthesizeHardware("package:2 numa:1 core:2 pu:2");
        QCOMPARE(joinedNumaCpus(*plain.topology), "0:0-3 | 1:4-7");
        QVERIFY(plain.memoryAssumed);
        QCOMPARE(plain.topology->memory(), 32 * gibibyte);

        const io::Hardware exported = io::synthesizeHardware(
            "Package:2 [NUMANode(memory=1073741824)] L3Cache:1(size=1048576) Core:2 PU:2(indexes=2*4:1*2)");
        QCOMPARE(joinedSets(exported.topology->cores), "0,4 | 1,5 | 2,6 | 3,7");
        QCOMPARE(exported.topology->memory(), 2 * gibibyte);
        QCOMPARE(exported.topology->l3Bytes, mebibyte);
    }

    void refusesBadSynthetic() {
        for (const char* text :
             {"", "banana", "memcache:1 pu:2", "package:0 pu:2", "pu:2 core:2", "package:1000 core:1000 pu:1000",
              "package:0x7fff pu:0x7fff", "pu:2(indexes=0,4000000000)", "numa:100 pu:1", "core:2 pu:2(indexes=0,0,1,1)",
              "core:2 pu:2(indexes=core:pu)"})
            QVERIFY_THROWS_EXCEPTION(InputError, io::synthesizeHardware(text));
    }

    void survivesAnySynthetic() {
        const QStringList levels{"package:2",
                                 "numa:2",
                                 "[numa]",
                                 "[numa(memory=1GB)]",
                                 "[numa(indexes=1,1)]",
                                 "group:1",
                                 "die:2",
                                 "l3:2",
                                 "l2:1(size=4kB)",
                                 "l1i:1",
                                 "core:2",
                                 "pu:2",
                                 "2",
                                 "machine:2",
                                 "misc:1",
                                 "bridge:1",
                                 "memcache:1",
                                 "[core]",
                                 "numa:2(indexes=3,3)",
                                 "pu:2(indexes=2*2:1*2)",
                                 "core:2(indexes=7*1)"};
        std::mt19937 dice(5);
        int built = 0;
        for (int round = 0; round < fuzzRounds(); ++round) {
            QString text;
            for (unsigned count = dice() % 5; count > 0; --count)
                text += levels[dice() % levels.size()] + ' ';
            try {
                built +=
                    io::synthesizeHardware((text + (dice() % 4 == 0 ? "" : "pu:2")).toStdString()).topology ? 1 : 0;
            } catch (const InputError& error) {
                QVERIFY(!error.cause.empty());
            }
        }
        QVERIFY(built > fuzzRounds() / 10);
    }

    void probesThisMachine() {
        const TopologyPtr topology = io::probeThisMachine().topology;
        QVERIFY(topology->cpus.size() >= QThread::idealThreadCount());
        QVERIFY(topology->memory() > 0);
    }
};

NUMASCAPE_SUITE(HwlocTest)
#include "hwloc_test.moc"
