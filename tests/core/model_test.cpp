#include "core/model/number.h"
#include "core/model/pod.h"
#include "core/model/topology.h"
#include "core/model/value.h"
#include "core/text/words.h"
#include "tests/support/suite.h"

#include <random>
#include <set>

namespace numascape::test {

class ModelTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aTextIsOneSymbolHoweverManyFollow() {
        const auto textOf = [](std::size_t number) { return "symbol " + std::to_string(number); };
        std::vector<Symbol> symbols(20'000);
        for (std::size_t number = 0; number < symbols.size(); ++number)
            symbols[number] = Symbol(textOf(number));
        for (std::size_t number = 0; number < symbols.size(); ++number) {
            QCOMPARE(symbols[number].str(), textOf(number));
            QVERIFY(Symbol(textOf(number)) == symbols[number]);
        }
    }

    void quantitiesAreExactAndRoundUp() {
        const std::pair<const char*, std::int64_t> spellings[]{{"250m", 250},
                                                               {".5", 500},
                                                               {"2.", 2000},
                                                               {"+1.5Ki", 1'536'000},
                                                               {"7E-1", 700},
                                                               {"1e3", 1'000'000},
                                                               {"1n", 1},
                                                               {"1500u", 2},
                                                               {"0.0001", 1},
                                                               {"0e99", 0},
                                                               {"0.1Mi", 104'857'600},
                                                               {"1.0000000000000000000000000000000000000001", 1001},
                                                               {"9007199254740.993", 9'007'199'254'740'993}};
        for (const auto& [text, milli] : spellings) {
            const Quantity quantity = Quantity::parse(text).value();
            QCOMPARE(quantity.milli(), milli);
            QVERIFY2(Quantity::parse(quantity.str()) == quantity, text);
        }
        QCOMPARE(Quantity::parse("1E")->units(), 1'000'000'000'000'000'000);
        for (const char* text : {"", ".", "4GB", "4 Gi", "1 ", "1K", "1ki", "e3", "1e", "1e+-3", "0x10", "8Ei", "1e30"})
            QVERIFY2(!Quantity::parse(text), text);
    }

    void numbersAreReadWholeOrNotAtAll() {
        QCOMPARE(parseNumber<int>("+7"), 7);
        QCOMPARE(parseNumber<int>("-07"), -7);
        QCOMPARE(parseNumber<double>("2.5e1"), 25.0);
        for (const char* text : {"", "+", "+-1", "++1", " 1", "1 ", "1.0", "0x1", "2147483648"})
            QVERIFY2(!parseNumber<int>(text), text);
        for (const char* text : {"inf", "nan", "1e999", "1,5"})
            QVERIFY2(!parseNumber<double>(text), text);
    }

    void cpuSetsAgreeWithOrderedSets() {
        std::mt19937 dice(1);
        for (int round = 0; round < 200; ++round) {
            std::array<CpuSet, 2> sets;
            std::array<std::set<int>, 2> plain;
            for (int side = 0; side < 2; ++side)
                for (unsigned draw = dice() % 40, limit = 1 + dice() % 700; draw > 0; --draw) {
                    const int id = static_cast<int>(dice() % limit);
                    sets[side].insert(id);
                    plain[side].insert(id);
                }
            std::vector<int> difference;
            std::ranges::set_difference(plain[0], plain[1], std::back_inserter(difference));
            QVERIFY(std::ranges::equal(sets[0] - sets[1], difference));
            QCOMPARE(sets[0].countIn(sets[1]), std::ssize(plain[0]) - std::ssize(difference));
            QVERIFY(((sets[0] - sets[1]) | (sets[0] & sets[1])) == sets[0]);
            QVERIFY(CpuSet::parse(sets[0].str()) == sets[0]);
        }
        QCOMPARE(CpuSet::parse("8, 0-2,3")->str(), "0-3,8");
        QVERIFY((NumaSet{1, 2} < NumaSet{0, 3}));
        for (const char* text : {"3-1", "1,", "-1", "a", "0-8192"})
            QVERIFY2(!CpuSet::parse(text), text);
    }

    void aFieldKeepsItsNameWhenAssignedOrMoved() {
        Value map = Value::map({{"a", 1}, {"b", 2}, {"c", 3}});
        map.at("b") = map["c"];
        map.erase("a");
        QVERIFY(map == Value::map({{"c", 3}, {"b", 3}}));
    }

    void aSidecarAddsToTheInitContainersAfterIt() {
        const auto asking = [](std::int64_t milli, bool sidecar = false) {
            return Container{.requests = {{resource::cpu, Quantity::fromMilli(milli)}}, .restartsAlways = sidecar};
        };
        const PodSpecPtr spec =
            makePodSpec({.initContainers = {asking(300, true), asking(1500)}, .containers = {asking(700)}});
        QCOMPARE(spec->request.get(resource::cpu), 1800);
        QVERIFY(*makePodSpec(*spec) == *spec);
    }

    void numaNodesAreSortedWithTheirDistances() {
        const TopologyPtr topology = makeTopology({.sockets = {{0, 1}},
                                                   .cores = {{0}, {1}},
                                                   .numaNodes = {{8, {0, 1}, 1, {10, 30}}, {0, {0, 1}, 1, {40, 10}}}});
        QCOMPARE(topology->distance(0, 8), 40);
        QCOMPARE(topology->distance(8, 0), 30);
        QVERIFY(topology->findNumaNode(8)->cpus.empty());
    }

    void namesInSentencesStayNames() {
        QCOMPARE(text::say(phrase("test", "%1 on %2").with(std::string("%2"), Millicores{1500})), "%2 on 1.5");
        QCOMPARE(text::say(phrase("test", "%n pod(s) {waits|wait}", nullptr, 1)), "1 pod waits");
        QCOMPARE(text::say(phrase("test", "%n pod(s) {waits|wait}", nullptr, 0)), "0 pods wait");
    }
};

NUMASCAPE_SUITE(ModelTest)

} // namespace numascape::test

#include "model_test.moc"
