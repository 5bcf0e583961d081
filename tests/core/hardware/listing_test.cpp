#include "core/model/quantity.h"
#include "tests/core/hardware/hardware_checks.h"
#include "tests/support/suite.h"

#include <random>

using namespace numascape;
using namespace numascape::test;

class ListingTest : public QObject {
    Q_OBJECT

    const QString lscpuSummary = textOf("tests/data/hardware/lscpu.txt");
    const QString lscpuParsable = textOf("tests/data/hardware/lscpu-p.txt");
    const QString lscpuExtended = textOf("tests/data/hardware/lscpu-e.txt");
    const QString numactlHardware = textOf("tests/data/hardware/numactl.txt");
    const QStringList allListings{lscpuSummary, lscpuParsable, lscpuExtended, numactlHardware};

private Q_SLOTS:
    void readsTheSummary() {
        const io::Hardware hardware = hardwareFrom(lscpuSummary);
        QCOMPARE(hardware.model, "Example 4");
        QCOMPARE(joinedSets(hardware.topology->sockets), "0-1,4-5 | 2-3,6-7");
        QCOMPARE(joinedSets(hardware.topology->cores), "0,4 | 1,5 | 2,6 | 3,7");
        QCOMPARE(joinedSets(hardware.topology->l3Caches), "0,4 | 1,5 | 2,6 | 3,7");
        QCOMPARE(hardware.topology->l3Bytes, 8 * mebibyte);
        QVERIFY(hardware.memoryAssumed);
        QCOMPARE(hardware.assumed.size(), 3U);
    }

    void guessesSiblings_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cores");
        const QString smt = "Thread(s) per core: 2\nSocket(s): 1\n";
        QTest::newRow("whole ranges") << smt + "NUMA node0 CPU(s): 0-1\nNUMA node1 CPU(s): 2-3" << "0-1 | 2-3";
        QTest::newRow("Hyper-V") << smt + "CPU(s): 4\nHypervisor vendor: Microsoft" << "0-1 | 2-3";
        QTest::newRow("POWER") << smt + "Architecture: ppc64le\nOn-line CPU(s) list: 0,1,8,9" << "0-1 | 8-9";
        QTest::newRow("hybrid") << smt + "CPU(s): 6\nCore(s) per socket: 4" << "0-1 | 2-3 | 4 | 5";
        QTest::newRow("offline") << smt + "On-line CPU(s) list: 0-4\nOff-line CPU(s) list: 5" << "0,3 | 1,4 | 2";
        QTest::newRow("Arm") << "CPU(s): 2\nThread(s) per core: 1\nSocket(s): -" << "0 | 1";
        QTest::newRow("a table of offline CPUs alone")
            << "CPU SOCKET CORE ONLINE\n4 - - no\n" + smt + "On-line CPU(s) list: 0-3" << "0,2 | 1,3";
    }

    void guessesSiblings() {
        QFETCH(QString, text);
        QTEST(joinedSets(hardwareFrom(text).topology->cores), "cores");
    }

    void alternatingNumaNodesAlternateSockets() {
        const TopologyPtr topology = hardwareFrom("Thread(s) per core: 1\nSocket(s): 2\nNUMA node0 CPU(s): 0,4,8\n"
                                                  "NUMA node1 CPU(s): 1,5,9\nNUMA node2 CPU(s): 2,6,10\n"
                                                  "NUMA node3 CPU(s): 3,7,11")
                                         .topology;
        QCOMPARE(joinedSets(topology->sockets), "0,2,4,6,8,10 | 1,3,5,7,9,11");
    }

    void readsTablesWithoutTheirOfflineCpus() {
        const TopologyPtr topology = hardwareFrom(lscpuParsable).topology;
        QCOMPARE(joinedSets(topology->cores), "0,2 | 1");
        QCOMPARE(joinedSets(topology->l3Caches), "0,2 | 1");
        QCOMPARE(joinedNumaCpus(*topology), "0:0,2 | 1:1");
        QVERIFY(*hardwareFrom(lscpuExtended).topology == *topology);
    }

    void readsNumactl() {
        const io::Hardware hardware = hardwareFrom(numactlHardware);
        QCOMPARE(joinedNumaCpus(*hardware.topology), "0:0-1,4-5 | 1:2-3,6-7 | 2:");
        QCOMPARE(joinedSets(hardware.topology->sockets), "0-1,4-5 | 2-3,6-7");
        QCOMPARE(hardware.topology->memory(), 3584 * mebibyte);
        QCOMPARE(hardware.topology->distance(1, 2), 24);
        QVERIFY(!hardware.memoryAssumed);
        QVERIFY(*hardwareFrom(QString(numactlHardware).replace("0 1 4 5", "0 1\n4 5")).topology == *hardware.topology);
    }

    void twoOutputsAddUp() {
        for (const QString& text : {lscpuSummary + numactlHardware, numactlHardware + lscpuSummary}) {
            const TopologyPtr topology = hardwareFrom(text).topology;
            QCOMPARE(topology->memory(), 3584 * mebibyte);
            QCOMPARE(topology->l3Caches.size(), 4U);
        }
    }

    void pastesReadLikeTheCleanText() {
        for (const QString& clean : allListings)
            for (const QString& pasted :
                 {"[root@n1 ~]# sudo lscpu\n" + clean + "root@n1:~# ", "```\n" + clean + "```\n",
                  "\x1b[01;32mn1\x1b[0m$ x\n\n" + QString(clean).replace("\n", "  \r\n"),
                  "    " + QString(clean).replace("\n", "\n\t"), clean.trimmed(),
                  QString(clean).replace(' ', QChar::Nbsp), QString(clean).replace('\n', '\r')}) {
                QVERIFY2(io::looksLikeHardware(pasted.toStdString()), qPrintable(pasted));
                QVERIFY2(*hardwareFrom(pasted).topology == *hardwareFrom(clean).topology, qPrintable(pasted));
            }
    }

    void manifestsAreNotHardware() {
        QVERIFY(!io::looksLikeHardware("kind: ConfigMap\ndata:\n  lscpu: |\n    CPU(s): 8\n"));
        QVERIFY(!io::looksLikeHardware("{\"apiVersion\": \"v1\", \"data\": {\"x\": \"<topology>\"}}"));
        QVERIFY(!io::looksLikeHardware("# cpu, node and memory\n"));
        QVERIFY(!io::looksLikeHardware(""));
    }

    void namesTheFault() {
        QCOMPARE(refusalOf(numactlHardware.left(90)),
                 "0: 3 NUMA nodes are announced, but only 1 described; the text is cut off");
        QCOMPARE(refusalOf(numactlHardware.chopped(4)), "0: the table of NUMA distances is incomplete");
        QCOMPARE(refusalOf(lscpuSummary.chopped(3)), "0: the CPUs 7 are on no NUMA node; the text is cut off");
        QCOMPARE(refusalOf(lscpuParsable + "4,2,0"), "7: this row lacks columns that the table's heading names");
        QCOMPARE(refusalOf(lscpuParsable + "n/a,2,0,0,,0,0,0,0"), "7: \"n/a\" is not a number");
        QCOMPARE(refusalOf(lscpuParsable + "4,"), "7: this row lacks columns that the table's heading names");
        QCOMPARE(refusalOf(lscpuParsable + "9000,2,0,0,,0,0,0,0"), "7: CPU numbers must be below 8,192");
        QCOMPARE(refusalOf(lscpuSummary + "CPU(s): 16"),
                 "12: this line contradicts an earlier one; give one machine in each file");
        QVERIFY(refusalOf("Architecture: x86_64\nCPU(s): 8").contains("LC_ALL=C"));
    }

    void survivesDamage() {
        std::mt19937 dice(2);
        const QString characters = "0123456789,-: \n";
        const int rounds = fuzzRounds();
        int refused = 0;
        for (int round = 0; round < rounds; ++round) {
            QString text = allListings[round % 4] + (round % 5 == 0 ? allListings[dice() % 4] : QString());
            for (unsigned edits = 1 + dice() % 4; edits > 0; --edits)
                text.replace(dice() % text.size(), dice() % 3, characters[dice() % characters.size()]);
            refused += refusalOf(text).isEmpty() ? 0 : 1;
        }
        QVERIFY(refused > 0 && refused < rounds);
    }
};

NUMASCAPE_SUITE(ListingTest)
#include "listing_test.moc"
