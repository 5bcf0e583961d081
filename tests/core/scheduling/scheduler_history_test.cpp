#include "core/agents/general_check.h"
#include "core/io/values.h"
#include "core/scheduling/kube/spread_counts.h"
#include "core/scheduling/kube/taints.h"
#include "core/scheduling/scheduler.h"
#include "tests/support/suite.h"

#include <array>
#include <set>

namespace numascape {
namespace {

/// No Sweep can score by a curve, so under this profile every pod gets a Shortlist.
constexpr const char* curveProfile =
    "{pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: RequestedToCapacityRatio, "
    "requestedToCapacityRatio: {shape: [{utilization: 0, score: 10}, {utilization: 100, score: 1}]}}}}]}";

std::shared_ptr<const Catalog> withProfile(Catalog catalog, const char* config) {
    catalog.schedulers[0].kind = "kube";
    catalog.schedulers[0].config = io::parseValue(config);
    catalog.quotas.clear();
    return std::make_shared<Catalog>(std::move(catalog));
}

/// Makes small random clusters in which labels, terms and constraints often meet.
class RandomCluster {
public:
    explicit RandomCluster(unsigned seed) : dice_(seed) {}

    std::size_t below(std::size_t bound) { return dice_() % bound; }
    bool oneIn(std::size_t odds) { return below(odds) == 0; }

    Cluster cluster(std::size_t nodes) {
        Cluster made{.catalog = catalog()};
        for (std::size_t i = 0; i < nodes; ++i)
            made.nodes.push_back(
                std::make_shared<Node>(Node{.spec = nodeSpec(Symbol("n" + std::to_string(1000 + i))),
                                            .allocatable = {{resource::cpu, 2000 << below(3)},
                                                            {resource::memory, gibibyte * (4 << below(2))},
                                                            {resource::pods, 6}},
                                            .agent = plainAgent()}));
        return made;
    }

    std::shared_ptr<const Catalog> catalog() {
        static constexpr std::array configs{
            "null",
            curveProfile,
            curveProfile,
            "{pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}]}",
            "{pluginConfig: [{name: PodTopologySpread, args: {defaultingType: List, defaultConstraints: [{maxSkew: 1, topologyKey: rack}]}}]}",
            "{plugins: {filter: {disabled: [{name: '*'}]}, score: {enabled: [{name: InterPodAffinity, weight: 9}]}}}"};
        Catalog made;
        made.schedulers[0].config = io::parseValue(configs[below(configs.size())]);
        made.schedulers[0].kind = oneIn(8) ? "classic" : "kube";
        if (oneIn(3))
            made.schedulerVersion = {1, 36};
        made.services.push_back({Symbol("default"), Symbol("front"), {{appKey_, value("app", 3)}}});
        for (const std::string claim : {"claim0", "claim1", "claim2"}) {
            const Symbol name(claim);
            made.volumeClaims[Symbol("default/" + claim)] = {
                .request = {.accessModes = {oneIn(3) ? readWriteOncePod : Symbol("ReadWriteMany")}}, .volume = name};
            made.volumes[name] = {
                .nodeAffinity = {.required = std::vector{zoneTerm()}}, .driver = Symbol("disks"), .handle = name};
        }
        if (oneIn(3))
            made.quotas[Symbol("default/q")] = {Symbol("default"), {{resource::pods, Quantity::fromUnits(12)}}};
        return std::make_shared<Catalog>(std::move(made));
    }

    std::shared_ptr<const NodeSpec> nodeSpec(Symbol name) {
        NodeSpec spec{.name = name, .unschedulable = oneIn(15)};
        if (!oneIn(12))
            spec.labels[label::hostname] = oneIn(12) ? Symbol("shared") : name;
        if (!oneIn(8))
            spec.labels[label::zone] = oneIn(10) ? Symbol() : value("zone", 3);
        if (!oneIn(8))
            spec.labels[rackKey_] = value("rack", 9);
        if (oneIn(4))
            spec.taints.push_back({value("taint", 2), {}, static_cast<TaintEffect>(below(3))});
        if (oneIn(4))
            spec.images.push_back({{Symbol("image0:latest")}, 900 * mebibyte});
        return std::make_shared<NodeSpec>(std::move(spec));
    }

    PodSpecPtr podSpec() {
        PodSpec spec;
        Container& container = spec.containers.emplace_back(Container{.name = "app"});
        if (!oneIn(5))
            container.requests = {{resource::cpu, Quantity::fromMilli(250 << below(3))},
                                  {resource::memory, Quantity::fromUnits(mebibyte * (256 << below(3)))}};
        if (oneIn(8))
            container.hostPorts.push_back({80, Symbol("TCP"), Symbol("0.0.0.0")});
        if (oneIn(3))
            spec.tolerations.push_back({.key = value("taint", 2), .anyValue = true});
        if (oneIn(6))
            spec.nodeAffinity.required = {zoneTerm()};
        if (oneIn(8))
            spec.nodeSelector = {{rackKey_, value("rack", 9)}};
        if (oneIn(4))
            spec.nodeAffinity.preferred.push_back({weight(), zoneTerm()});
        return neighbour(std::move(spec));
    }

    /// Another application's pod, which asks the same of a node.
    PodSpecPtr neighbour(PodSpec spec) {
        spec.namespaceName = Symbol(oneIn(6) ? "other" : "default");
        spec.labels = {{appKey_, value("app", 3)}};
        spec.containers.front().image = value("image", 2);
        spec.spread.clear();
        for (PodAffinity* affinity : {&spec.affinity, &spec.antiAffinity}) {
            *affinity = {};
            while (oneIn(6))
                affinity->required.push_back(podTerm());
            while (oneIn(4))
                affinity->preferred.push_back({weight(), podTerm()});
        }
        while (oneIn(3))
            spec.spread.push_back({selector(), topologyKey(), 1 + static_cast<int>(below(2)),
                                   1 + static_cast<int>(below(4)), oneIn(2), oneIn(2), oneIn(2)});
        return makePodSpec(std::move(spec));
    }

    /// The same with rules of the same form, which select other pods.
    PodSpecPtr namesake(PodSpec spec) {
        spec.labels = {{appKey_, value("app", 3)}};
        spec.containers.front().image = value("image", 2);
        for (SpreadConstraint& constraint : spec.spread)
            constraint.selector = selector();
        for (PodAffinity* affinity : {&spec.affinity, &spec.antiAffinity}) {
            for (PodTerm& term : affinity->required)
                term.selector = selector();
            for (Weighted<PodTerm>& preference : affinity->preferred)
                preference.term.selector = selector();
        }
        return makePodSpec(std::move(spec));
    }

    /// As a StatefulSet makes them: the same but for labels and a claim, which may or may not matter.
    PodSpecPtr sibling(PodSpec spec) {
        spec.labels[Symbol("pod-name")] = value("name", 50);
        if (oneIn(3))
            spec.labels[indexKey_] = value("index", 2);
        if (oneIn(6))
            spec.labels[appKey_] = value("app", 3);
        if (oneIn(3))
            spec.volumeClaims = {{.name = value("claim", 4)}};
        return makePodSpec(std::move(spec));
    }

private:
    Symbol value(const std::string& stem, std::size_t kinds) { return Symbol(stem + std::to_string(below(kinds))); }
    int weight() { return 1 + static_cast<int>(below(100)); }
    Symbol topologyKey() { return std::array{label::hostname, label::zone, rackKey_}[below(3)]; }
    NodeTerm zoneTerm() {
        NodeTerm term{.labels = Selector::of({{label::zone, value("zone", 3)}})};
        if (oneIn(8))
            term.fields = {{Symbol("metadata.name"), Requirement::Operator::NotIn, {value("n100", 9)}}};
        return term;
    }
    PodTerm podTerm() {
        return {.selector = selector(),
                .namespaceSelector = oneIn(4) ? std::optional(Selector()) : std::nullopt,
                .topologyKey = topologyKey()};
    }
    Selector selector() {
        if (oneIn(8))
            return Selector::of({{indexKey_, value("index", 2)}});
        const auto op = oneIn(4) ? Requirement::Operator::NotIn : Requirement::Operator::In;
        return oneIn(12) ? Selector() : Selector{{{appKey_, op, {value("app", 3), value("app", 3)}}}};
    }

    std::mt19937_64 dice_;
    Symbol appKey_{"app"};
    Symbol indexKey_{"index"};
    Symbol rackKey_{"rack"};
};

std::vector<NodeIndex> bestOutside(const Ranking& ranking, const std::vector<bool>& excluded) {
    std::map<std::int64_t, std::vector<NodeIndex>> byTotal;
    for (NodeIndex node = 0; node < ranking.nodes.size(); ++node)
        if (ranking.nodes[node].feasible() && !excluded[node])
            byTotal[ranking.nodes[node].total].push_back(node);
    return byTotal.empty() ? std::vector<NodeIndex>() : byTotal.rbegin()->second;
}

std::optional<NodeIndex> firstOf(const std::vector<NodeIndex>& nodes) {
    return nodes.empty() ? std::nullopt : std::optional(nodes.front());
}

std::vector<std::vector<std::string>> reasonsByNode(const Ranking& ranking) {
    std::vector<std::vector<std::string>> reasons;
    reasons.reserve(ranking.nodes.size());
    for (const Ranking::Entry& entry : ranking.nodes)
        reasons.push_back(entry.feasible() ? std::vector<std::string>() : ranking.rejections[entry.rejection].reasons);
    return reasons;
}

/// One Scheduler that lives through a random history, and is held against a fresh one at every step.
class SchedulerHistory {
public:
    SchedulerHistory(unsigned seed, std::size_t nodes)
        : random_(seed), cluster_(random_.cluster(nodes)), earlier_(cluster_), scheduler_(cluster_), excluded_(nodes) {
        for (int i = 0; i < 5; ++i)
            specs_.push_back(random_.podSpec());
    }

    int placed() const { return placed_; }

    void step() {
        const PodSpecPtr spec = specs_[random_.below(specs_.size())];
        const Pod pod = makePod("p" + std::to_string(++made_), random_.oneIn(4)   ? random_.sibling(*spec)
                                                               : random_.oneIn(4) ? random_.neighbour(*spec)
                                                               : random_.oneIn(3) ? random_.namesake(*spec)
                                                                                  : spec);
        const Ranking plain = Scheduler(cluster_).rank(pod);
        compareRank(pod, plain);
        compareExplanation(pod, plain);
        const std::optional<NodeIndex> chosen = compareChoice(pod, plain);
        // Some pods are bound by hand, whatever the filters say.
        if (chosen || random_.oneIn(3))
            change(chosen && !random_.oneIn(6) ? *chosen : anyNode(), [&](Node& node) { node.add({pod}); });
        placed_ += chosen ? 1 : 0;
        disturb();
    }

private:
    NodeIndex anyNode() { return static_cast<NodeIndex>(random_.below(cluster_.nodes.size())); }

    void compareRank(const Pod& pod, const Ranking& plain) {
        const Ranking kept = scheduler_.rank(pod);
        QCOMPARE(kept.scores, plain.scores);
        QCOMPARE(kept.best, plain.best);
        QCOMPARE(kept.message, plain.message);
        QCOMPARE(reasonsByNode(kept), reasonsByNode(plain));
    }

    void compareExplanation(const Pod& pod, const Ranking& plain) {
        if (plain.forbidden) // `explain` speaks for the scheduler alone, which never sees such a pod
            return;
        const NodeIndex node = anyNode();
        const NodeReasoning reasoning = scheduler_.explain(pod, node);
        QCOMPARE(reasoning.cause.empty(), plain.nodes[node].feasible());
        QCOMPARE(reasoning.scores.size(), plain.nodes[node].feasible() ? plain.columns.size() : 0);
        for (std::size_t column = 0; column < reasoning.scores.size(); ++column) {
            const Phrase& result = reasoning.scores[column].table.rows.back().cells.back();
            QCOMPARE(std::get<std::int64_t>(result.content), plain.score(node, column));
        }
    }

    std::optional<NodeIndex> compareChoice(const Pod& pod, const Ranking& plain) {
        const bool excluding = random_.oneIn(2);
        const bool drawing = random_.oneIn(3);
        const auto chosen = scheduler_.choose(
            pod, {excluding ? &excluded_ : nullptr, drawing ? &ties_ : nullptr, excluding && random_.oneIn(2)});
        const std::vector<NodeIndex> best = excluding ? bestOutside(plain, excluded_) : plain.best;
        [&] {
            QCOMPARE(chosen.has_value(), !best.empty());
            if (chosen)
                QVERIFY(drawing ? std::ranges::binary_search(best, *chosen) : *chosen == best.front());
        }();
        if (chosen && random_.oneIn(3))
            excluded_[*chosen] = true;
        return chosen;
    }

    void change(NodeIndex index, const std::function<void(Node&)>& edit) {
        const auto node = std::make_shared<Node>(*cluster_.nodes[index]);
        edit(*node);
        cluster_.nodes[index] = node;
        if (random_.oneIn(2))
            scheduler_.update(index, node);
        else
            scheduler_.update(cluster_);
    }

    void disturb() {
        excluded_[anyNode()] = false;
        if (const NodeIndex index = anyNode(); !cluster_.nodes[index]->residents.empty())
            change(index,
                   [&](Node& node) { node.remove(node.residents[random_.below(node.residents.size())].pod.key); });
        if (random_.oneIn(40))
            change(anyNode(), [&](Node& node) { node.spec = random_.nodeSpec(node.name()); });
        if (random_.oneIn(8))
            change(anyNode(), [&](Node& node) {
                NodeSpec spec = *node.spec;
                spec.unschedulable = random_.oneIn(3);
                node.spec = std::make_shared<NodeSpec>(std::move(spec));
            });
        if (random_.oneIn(50))
            cluster_.catalog = random_.catalog();
        if (random_.oneIn(15))
            earlier_ = cluster_;
        if (random_.oneIn(30))
            std::swap(cluster_, earlier_);
        scheduler_.update(cluster_);
    }

    RandomCluster random_;
    Cluster cluster_;
    Cluster earlier_;
    Scheduler scheduler_;
    std::vector<bool> excluded_;
    std::vector<PodSpecPtr> specs_;
    std::mt19937_64 ties_{7};
    int made_ = 0;
    int placed_ = 0;
};

} // namespace

class SchedulerHistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shortcutsGiveWhatAFreshSchedulerGives() {
        const unsigned seeds = std::max(qEnvironmentVariableIntValue("NUMASCAPE_SEEDS"), 40);
        constexpr int steps = 70;
        unsigned placed = 0;
        for (unsigned seed = 0; seed < seeds; ++seed) {
            SchedulerHistory history(seed, seed % 20 == 0 ? 140 : 1 + seed % 20);
            for (int step = 0; step < steps; ++step) {
                history.step();
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QStringLiteral("seed %1, step %2").arg(seed).arg(step)));
            }
            placed += history.placed();
        }
        QVERIFY2(placed > seeds * steps / 3, "the histories must not be mostly refusals");
    }

    void smallApplicationsGoWhereAFreshSchedulerSendsThem() {
        int placed = 0;
        for (unsigned seed = 0; seed < 24; ++seed) {
            RandomCluster random(seed);
            Cluster cluster = random.cluster(24);
            cluster.catalog = withProfile(*cluster.catalog, seed < 12 ? curveProfile : "null");
            Scheduler scheduler(cluster);
            for (int step = 0; step < 100; ++step) {
                PodSpec spec{.labels = {{Symbol("app"), Symbol("app" + std::to_string(random.below(5)))}},
                             .containers = {{.name = "app",
                                             .image = Symbol(seed % 3 == 0 && random.oneIn(2) ? "image0" : "image1")}}};
                const Selector own = Selector::of(spec.labels);
                if (seed % 4 < 2)
                    spec.spread = {{.selector = own, .topologyKey = label::hostname, .required = seed % 2 == 0}};
                else if (seed % 2 == 0)
                    spec.antiAffinity.required = {{.selector = own, .topologyKey = label::hostname}};
                else
                    spec.antiAffinity.preferred = {{50, {.selector = own, .topologyKey = label::hostname}}};
                const Pod pod = makePod("p" + std::to_string(step), makePodSpec(std::move(spec)));
                const std::vector<NodeIndex> best = Scheduler(cluster).rank(pod).best;
                QCOMPARE(scheduler.choose(pod, {}), firstOf(best));
                if (best.empty())
                    continue;
                const NodeIndex index = best[random.below(best.size())];
                const auto node = std::make_shared<Node>(*cluster.nodes[index]);
                node->add({pod});
                scheduler.update(index, cluster.nodes[index] = node);
                ++placed;
            }
        }
        QVERIFY(placed > 1200);
    }

    /// More nodes than a stripe or a block holds, and runs long enough for a sweep to give way to shortlists.
    void runsOfReplicasOnManyNodesGoWhereTheRankingSendsThem() {
        int placed = 0;
        for (unsigned seed = 0; seed < 8; ++seed) {
            RandomCluster random(seed);
            Cluster cluster = random.cluster(seed < 4 ? 1100 : 150);
            cluster.catalog = withProfile(*cluster.catalog, "null");
            Scheduler scheduler(cluster);
            std::vector<bool> refusing(cluster.nodes.size());
            for (auto&& refuses : refusing)
                refuses = random.oneIn(2);
            PodSpec spread{.labels = {{Symbol("app"), Symbol("many")}}};
            spread.spread = {
                {.selector = Selector::of(spread.labels), .topologyKey = label::hostname, .required = false}};
            PodSpecPtr spec = makePodSpec(std::move(spread));
            for (int step = 0; step < (seed < 4 ? 50 : 120); ++step) {
                if (seed < 6 && random.oneIn(5))
                    spec = random.podSpec();
                const Pod pod = makePod("p" + std::to_string(step), spec);
                const Ranking plain = scheduler.rank(pod);
                QCOMPARE(scheduler.choose(pod, {}), firstOf(plain.best));
                const std::optional<NodeIndex> index = scheduler.choose(pod, {.excluded = &refusing, .isRetry = true});
                QCOMPARE(index, firstOf(bestOutside(plain, refusing)));
                if (!index)
                    continue;
                const auto node = std::make_shared<Node>(*cluster.nodes[*index]);
                node->add({pod});
                scheduler.update(*index, cluster.nodes[*index] = node);
                ++placed;
            }
        }
        QVERIFY(placed > 400);
    }

    void aSpreadIncludesByClassTheNodesThatItWouldOneByOne() {
        std::array<int, 2> verdicts{};
        for (unsigned seed = 0; seed < 200; ++seed) {
            RandomCluster random(seed);
            scheduling::Snapshot snapshot(random.cluster(30));
            const PodSpecPtr spec = random.podSpec();
            for (const SpreadConstraint& constraint : spec->spread) {
                const scheduling::kube::IncludedNodes included({spec->spread}, constraint, *spec, snapshot);
                for (NodeIndex index = 0; index < snapshot.size(); ++index) {
                    const NodeSpec& node = snapshot.spec(index);
                    const auto hasKey = [&](Symbol key) { return node.labels.contains(key); };
                    const bool plain =
                        std::ranges::all_of(spec->spread, hasKey, &SpreadConstraint::topologyKey) &&
                        (!constraint.honourNodeAffinity || spec->selects(node.name, node.labels)) &&
                        (!constraint.honourTaints || !scheduling::kube::barringTaint(*spec, node.taints));
                    QCOMPARE(included.contains(index), plain);
                    ++verdicts[plain ? 1 : 0];
                }
            }
        }
        QVERIFY(std::ranges::min(verdicts) > 300);
    }

    void diceReachEveryTiedNodeAndNoOther() {
        int withTies = 0;
        for (unsigned seed = 0; seed < 20; ++seed) {
            RandomCluster random(seed);
            Scheduler scheduler(random.cluster(40));
            const Pod pod = makePod("p", random.podSpec());
            const std::vector<NodeIndex> best = scheduler.rank(pod).best;
            std::mt19937_64 dice(seed);
            std::set<NodeIndex> drawn;
            for (std::size_t draw = 0; draw < 20 * best.size(); ++draw)
                drawn.insert(scheduler.choose(pod, {.dice = &dice}).value());
            QCOMPARE(std::vector(drawn.begin(), drawn.end()), best);
            withTies += best.size() > 1 ? 1 : 0;
        }
        QVERIFY(withTies >= 5);
    }

    void followsAClusterOfAnotherSize() {
        RandomCluster random(3);
        Scheduler scheduler(random.cluster(9));
        const Pod pod = makePod("p", makePodSpec({}));
        QVERIFY(scheduler.choose(pod, {}));
        for (const std::size_t nodes : {0, 12}) {
            const Cluster other = random.cluster(nodes);
            scheduler.update(other);
            const std::vector<NodeIndex> best = Scheduler(other).rank(pod).best;
            QCOMPARE(scheduler.rank(pod).best, best);
            QCOMPARE(scheduler.choose(pod, {}), firstOf(best));
        }
    }
};

NUMASCAPE_SUITE(SchedulerHistoryTest)

} // namespace numascape

#include "scheduler_history_test.moc"
