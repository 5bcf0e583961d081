#include "core/scheduling/kube/sparse_sums.h"
#include "core/scheduling/node_loops.h"
#include "core/scheduling/resource_scores.h"
#include "tests/support/suite.h"

#include <array>
#include <map>
#include <random>

namespace numascape::scheduling {
namespace {

/// One resource on some nodes, with amounts that often lie on a whole percentage or just beside one.
struct RandomAmounts {
    RandomAmounts(std::mt19937_64& dice, std::size_t nodes) {
        const std::int64_t scale = std::array<std::int64_t, 4>{3, 640, 1 << 30, 700'000'000'000}[dice() % 4];
        const auto below = [&](std::int64_t bound) { return static_cast<std::int64_t>(dice() % bound); };
        request = below(4) == 0 ? 0 : below(20 * scale);
        weight = 1 + below(100);
        for (std::size_t node = 0; node < nodes; ++node) {
            const std::int64_t percent = 1 + below(scale);
            allocatable.push_back(below(10) == 0 ? 0 : 100 * percent + (below(2) == 0 ? 0 : below(3) - 1));
            const std::int64_t nearWhole = below(101) * percent - request + below(3) - 1;
            used.push_back(below(3) == 0 ? below(100 * scale) : std::max<std::int64_t>(nearWhole, 0));
        }
    }

    AmountRun run() const { return {allocatable.data(), used.data(), request}; }
    ResourceOperand operand() const { return {{resource::cpu, weight}, &allocatable, &used, request}; }

    Column allocatable;
    Column used;
    std::int64_t request = 0;
    std::int64_t weight = 1;
};

std::vector<std::int32_t> scoresOneByOne(Scorer& scorer, std::size_t nodes) {
    std::vector<std::int32_t> scores(nodes);
    for (NodeIndex node = 0; node < nodes; ++node)
        scores[node] = static_cast<std::int32_t>(scorer.score(node, nullptr));
    return scores;
}

void compareFit(const NodeLoops& loops, std::span<const RandomAmounts> resources, bool free) {
    const std::size_t nodes = resources.front().used.size();
    std::vector<std::int32_t> points(nodes);
    std::vector<std::int32_t> weights(nodes);
    std::vector<ResourceOperand> operands;
    operands.reserve(resources.size());
    for (const RandomAmounts& each : resources) {
        operands.push_back(each.operand());
        QVERIFY(loops.addShares(each.run(), free, static_cast<std::int32_t>(each.weight), points, weights.data()));
    }
    loops.takeMeans(points, weights.data());
    const auto type = free ? FitStrategy::Type::LeastAllocated : FitStrategy::Type::MostAllocated;
    QCOMPARE(points, scoresOneByOne(*makeFitScorer({type}, operands), nodes));
}

void compareBalance(const NodeLoops& loops, const RandomAmounts& first, const RandomAmounts& second) {
    const std::size_t nodes = first.used.size();
    const std::vector operands{first.operand(), second.operand()};
    std::vector<std::int32_t> points(nodes);
    QVERIFY(loops.balance(first.run(), second.run(), points));
    QCOMPARE(points, scoresOneByOne(*makeBalanceScorer(operands), nodes));

    std::vector<std::int32_t> before(nodes);
    QVERIFY(loops.balance({first.allocatable.data(), first.used.data(), 0},
                          {second.allocatable.data(), second.used.data(), 0}, before));
    loops.balanceChange(before.data(), points);
    QCOMPARE(points, scoresOneByOne(*makeBalanceChangeScorer(operands), nodes));
}

void compareTotals(const NodeLoops& loops, const RandomAmounts& amounts, std::mt19937_64& dice) {
    const std::size_t nodes = amounts.used.size();
    const std::uint32_t weight = dice() % 2 == 0 ? 2 : INT32_MAX;
    const bool takesAll = dice() % 2 == 0;
    Column flags(nodes);
    std::vector<std::int32_t> points(nodes);
    std::vector<std::uint32_t> members;
    Standing plain;
    for (std::uint32_t node = 0; node < nodes; ++node) {
        flags[node] = dice() % 5 == 0 && node > 0 ? 1 : 0;
        points[node] = static_cast<std::int32_t>(dice() % 101);
        if (!takesAll && node > 0 && dice() % 2 == 0)
            continue;
        members.push_back(node);
        if (flags[node] == 0 && amounts.used[node] + amounts.request <= amounts.allocatable[node])
            plain = {std::max(plain.best, std::int64_t{points[node]} * weight), plain.feasible + 1};
    }
    Column totals(nodes);
    loops.strikeShort(amounts.run(), totals);
    loops.strikeFlagged(flags.data(), totals);
    loops.addPoints(points.data(), weight, totals);
    const Standing standing = loops.standingOf(totals.data(), members);
    QCOMPARE(standing.feasible, plain.feasible);
    QVERIFY(plain.feasible == 0 ? isStruckOut(standing.best) : standing.best == plain.best);
}

} // namespace

class NodeLoopsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormGivesWhatTheRulesGiveNodeByNode() {
        for (const NodeLoops& loops : NON_EMPTY(nodeLoopForms())) {
            for (unsigned seed = 0; seed < 300; ++seed) {
                std::mt19937_64 dice(seed);
                const std::size_t nodes = 1 + dice() % 150;
                const std::array resources{RandomAmounts(dice, nodes), RandomAmounts(dice, nodes),
                                           RandomAmounts(dice, nodes)};
                compareFit(loops, std::span(resources).first(1 + seed % 3), seed % 2 == 0);
                compareBalance(loops, resources[0], resources[1]);
                compareTotals(loops, resources[0], dice);
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QStringLiteral("%1, seed %2").arg(QString::fromUtf8(loops.name)).arg(seed)));
            }
        }
    }

    void amountsThatADoubleWouldRoundAreDeclined() {
        const Column usual(40, 1000);
        std::vector<std::int32_t> points(usual.size());
        std::vector<std::int32_t> weights(usual.size());
        for (const NodeLoops& loops : NON_EMPTY(nodeLoopForms())) {
            for (const std::int64_t amount : std::array<std::int64_t, 3>{-1, std::int64_t{1} << 46, INT64_MAX}) {
                Column odd = usual;
                odd[17] = amount;
                for (const AmountRun& run : {AmountRun{odd.data(), usual.data(), 1},
                                             {usual.data(), odd.data(), 1},
                                             {usual.data(), usual.data(), amount}}) {
                    QVERIFY(!loops.addShares(run, true, 1, points, weights.data()));
                    QVERIFY(!loops.balance(run, {usual.data(), usual.data(), 1}, points));
                    QVERIFY(!loops.balance({usual.data(), usual.data(), 1}, run, points));
                }
            }
        }
    }

    void sparseSumsAreThoseOfAMap() {
        std::mt19937_64 dice(1);
        kube::SparseSums sums;
        std::map<std::int32_t, std::int64_t> plain;
        const auto anyIndex = [&] { return static_cast<std::int32_t>(dice() % 3000); };
        for (int step = 0; step < 6000; ++step) {
            const std::int32_t asked = anyIndex();
            QCOMPARE(sums.at(asked), plain[asked]);
            const std::int32_t index = anyIndex();
            const std::int64_t amount = static_cast<std::int64_t>(dice() % 5) - 2;
            QCOMPARE(sums.add(index, amount), plain[index]);
            plain[index] += amount;
        }
    }
};

NUMASCAPE_SUITE(NodeLoopsTest)

} // namespace numascape::scheduling

#include "node_loops_test.moc"
