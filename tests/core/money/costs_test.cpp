#include "core/model/use.h"
#include "core/planning/money/change_cost.h"
#include "core/planning/money/plan.h"
#include "core/planning/money/price_edits.h"
#include "core/planning/money/waste.h"
#include "core/planning/summary.h"
#include "core/text/words.h"
#include "tests/core/changes/small_fleet.h"
#include "tests/core/io/loading.h"
#include "tests/support/suite.h"

#include <cmath>
#include <random>

namespace numascape {
namespace {

bool isSameSum(double left, double right) {
    return std::abs(left - right) <= 1e-9 * (1 + std::abs(right));
}

/// Some pods are not measured, and some use far more than their nodes have.
ClusterPtr withRandomUse(const Cluster& cluster, std::mt19937& dice) {
    const auto figures = [&](std::int64_t most) {
        UseFigures one{.samples = 1};
        one.amounts.fill(static_cast<std::int64_t>(dice() % 1000) * most / 1000);
        return one;
    };
    auto use = std::make_shared<MeasuredUse>();
    for (const NodePtr& node : cluster.nodes)
        for (const Resident& resident : node->residents)
            if (dice() % 4 != 0)
                use->pods[resident.pod.key] = {
                    {Symbol(), figures(dice() % 3 == 0 ? 12'000 : 1500), figures(4 * gibibyte)}};
    auto catalog = std::make_shared<Catalog>(*cluster.catalog);
    catalog->use = use;
    auto measured = std::make_shared<Cluster>(cluster);
    measured->catalog = catalog;
    return measured;
}

/// With six nodes in "general" and two in "memory".
Scenario pricedFleet(const QByteArray& steps = {}) {
    const io::Loaded loaded =
        test::loadBytes(test::bytesOfData("fleet/week-1.yaml") + "---\n" + test::bytesOfData("prices/prices.yaml") +
                        "---\n{apiVersion: numascape/v1, kind: Timeline, steps: [" + steps + "]}\n");
    Scenario scenario = loaded.scenario;
    play(scenario, loaded.timeline.value_or(std::vector<Step>()));
    return scenario;
}

QString costOfLastChange(const Scenario& scenario) {
    return text::say(describe(costOfChange(scenario.at(scenario.cursor - 1), scenario.current(), NodePrices(scenario)),
                              scenario.prices));
}

QString wordsOfPlan(const Scenario& scenario) {
    Progress progress;
    const Report report = reportOf(planOf(scenario, 0, progress));
    QStringList lines{text::say(report.headline.text)};
    for (const Line& risk : report.risks)
        lines << text::say(risk.text);
    return lines.join('\n');
}

} // namespace

class CostsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void groupsAndIdleAddUpToTheNodes() {
        int partlyPriced = 0;
        int overused = 0;
        for (unsigned seed = 0; seed < 30; ++seed) {
            std::mt19937 dice(seed);
            Scenario scenario = small_fleet::withRandomChanges(dice, seed % 5);
            const auto census = std::make_shared<const Census>(
                seed % 3 == 0 ? scenario.current() : withRandomUse(*scenario.current(), dice));
            scenario.prices.weights = {static_cast<double>(dice() % 9), static_cast<double>(1 + dice() % 3), 200};
            double expected = 0;
            for (const NodePtr& node : census->cluster()->nodes)
                scenario.prices.types[typeOf(*node->spec)] = static_cast<double>(dice() % 300'000) / 100;
            if (seed % 4 == 0 && scenario.prices.types.size() > 1)
                scenario.prices.types.erase(scenario.prices.types.begin());
            for (const NodePtr& node : census->cluster()->nodes) {
                const auto price = scenario.prices.types.find(typeOf(*node->spec));
                expected += price == scenario.prices.types.end() ? 0 : price->second;
                overused +=
                    useOf(*node, *census->cluster()->catalog).cpuMilli > node->allocatable.get(resource::cpu) ? 1 : 0;
            }
            const CostsPtr costs = costsOf(census, NodePrices(scenario));
            QVERIFY(costs);
            const Bill& total = costs->total();
            partlyPriced += total.nodes.unpriced > 0 ? 1 : 0;
            QVERIFY(isSameSum(total.nodes.known, expected));
            QVERIFY(total.idle >= 0);

            using Kind = Grouping::Kind;
            for (const Grouping& by : {Grouping{Kind::Namespace},
                                       {Kind::Workload},
                                       {Kind::Pool},
                                       {Kind::Label, Symbol("app")},
                                       {Kind::Label, label::zone}}) {
                const Summary summary = summaryOf(census, by, costs);
                double sum = by.kind == Kind::Pool ? 0 : total.idle;
                for (const Summary::Group& group : summary.groups) {
                    sum += summary.costOf(group).value_or(0);
                    QVERIFY(group.pods.cost.unused >= 0 && group.pods.cost.unused <= group.pods.cost.amount);
                    if (group.pool)
                        QVERIFY(isSameSum(group.pods.cost.amount + costs->of(*group.pool).idle,
                                          summary.costOf(group).value_or(0)));
                }
                QVERIFY2(isSameSum(sum, expected), qPrintable(QString::number(seed)));
            }
            const std::vector<Waste> waste = wasteOf(*census, *costs);
            double wasted = 0;
            for (const Waste& each : waste)
                wasted += each.cost;
            QVERIFY(isSameSum(wasted, total.idle + total.unused));
            QVERIFY(std::ranges::is_sorted(waste, std::greater(), &Waste::cost));
        }
        QVERIFY(partlyPriced > 0);
        QVERIFY(overused > 0);
    }

    void aPodPaysByTheWeights() {
        const Scenario scenario = pricedFleet();
        const auto census = std::make_shared<const Census>(scenario.current());
        const Summary summary = summaryOf(census, {Grouping::Kind::Workload}, costsOf(census, NodePrices(scenario)));
        // One CPU and 1 GiB, of 3.9 CPUs and 14 GiB.
        QVERIFY(isSameSum(summary.costOf(*summary.find("shop/basket")).value(), 140 * (7.5 + 1) / (7.5 * 3.9 + 14)));
    }

    void aChangeCostsItsNodesOrTakesIdleOnes() {
        QCOMPARE(costOfLastChange(pricedFleet("{pool: general, nodes: 4}")), "−$280 a month");
        QCOMPARE(costOfLastChange(pricedFleet("{pool: memory, nodes: 3}")), "+$1,900 a month");
        QCOMPARE(costOfLastChange(pricedFleet("{scale: shop/basket, replicas: 3}")), "takes $55.03 a month");
        QCOMPARE(costOfLastChange(pricedFleet("{scale: shop/basket, replicas: 0}")), "frees $27.51 a month");
        QCOMPARE(costOfLastChange(pricedFleet("{cordon: [g6]}")), "");
    }

    void aPoolsOwnPriceDoesNotFollowItToAnotherType() {
        QCOMPARE(costOfLastChange(pricedFleet("{pool: memory, type: m7i.2xlarge}")), "−$1,211 a month");
        const Scenario unknown = pricedFleet("{pool: memory, type: r6i.2xlarge}");
        QCOMPARE(costOfLastChange(unknown), "cost unknown");
        QCOMPARE(withPrice(unknown, "memory", "r6i.2xlarge", 300).types.at("r6i.2xlarge"), 300.0);
        QCOMPARE(withPrice(pricedFleet(), "memory", "r6i.xlarge", 300).pools.at("memory"), 300.0);
    }

    void currenciesAreNeverMixed() {
        const Prices euros{Symbol("EUR"), {{"a", 1}}};
        QVERIFY_THROWS_EXCEPTION(InputError, withPrices(pricedFleet().prices, euros));
        QVERIFY(withPrices({Symbol("USD"), {{"a", 2}}}, euros) == euros);
    }

    void aPlanNamesItsRisks() {
        const QString safe = wordsOfPlan(pricedFleet("{pool: general, nodes: 3}"));
        QVERIFY2(safe.startsWith("Save $420 a month: remove 3 nodes. Every pod then has a node."), qPrintable(safe));
        QVERIFY2(safe.contains("Any one node can fail"), qPrintable(safe));
        const QString tight = wordsOfPlan(pricedFleet("{pool: general, nodes: 2}"));
        QVERIFY2(tight.contains("2 nodes would have a pod that finds no other node after a failure, against 0"),
                 qPrintable(tight));
        const QString broken =
            wordsOfPlan(pricedFleet("{resize: data/cache, requests: {memory: 8Gi}}, {pool: general, nodes: 1}"));
        QVERIFY2(broken.contains("resize 1 workload, remove 5 nodes. 2 pods would then find no node."),
                 qPrintable(broken));
        QVERIFY2(broken.contains("their use was not measured: data/cache"), qPrintable(broken));
    }
};

NUMASCAPE_SUITE(CostsTest)

} // namespace numascape

#include "costs_test.moc"
