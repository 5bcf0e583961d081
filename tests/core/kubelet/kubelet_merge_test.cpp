#include "core/agents/kubelet/merge.h"
#include "tests/core/kubelet/kubelet_fixtures.h"
#include "tests/support/suite.h"

#include <list>
#include <set>

using namespace numascape;
using namespace numascape::kubelet;
using namespace numascape::kubelet::fixtures;

namespace {

/// A hint as the kubelet holds it: a mask, and whether it is preferred.
using Hint = std::pair<Mask, bool>;

/// Writes out every hint of a list, and works out the ideal width afresh.
std::vector<Hint> writtenOut(const HintList& list, const NumaLayout& numa) {
    int ideal = numa.count;
    for (Mask mask = 1; mask <= numa.all; ++mask)
        if (std::ranges::all_of(list.supplies, [&](const Supply& s) { return sumOver(mask, *s.capacity) >= s.need; }))
            ideal = std::min(ideal, widthOf(mask));
    std::vector<Hint> hints;
    for (Mask mask = 1; mask <= numa.all; ++mask)
        if (list.lists(mask))
            hints.emplace_back(mask, widthOf(mask) == ideal ||
                                         (list.idealSockets > 0 && numa.socketsTouchedBy(mask) == list.idealSockets));
    return hints;
}

/// The kubelet's own way: intersect one hint from each list, in every combination. Equal partial results are kept once.
std::optional<TopologyHint> mergedByProduct(std::span<const HintList> lists, const NumaLayout& numa,
                                            TopologyPolicy policy, bool closest) {
    std::optional<std::set<Hint>> merged;
    bool anyEmpty = false;
    int limit = 0;
    for (const HintList& list : lists) {
        std::vector<Hint> hints = writtenOut(list, numa);
        if (policy == TopologyPolicy::SingleNumaNode)
            std::erase_if(hints, [](const Hint& hint) { return widthOf(hint.first) > 1 || !hint.second; });
        anyEmpty = anyEmpty || hints.empty();
        if (hints.empty())
            continue;
        limit = std::max(limit, widthOf(std::ranges::min(hints, {}, [](Hint h) { return widthOf(h.first); }).first));
        for (std::size_t copy = 0; copy < list.supplies.size(); ++copy) {
            std::set<Hint> next;
            if (!merged)
                next.insert(hints.begin(), hints.end());
            for (const auto& [sofar, preferredSofar] : merged.value_or(std::set<Hint>()))
                for (const auto& [mask, preferred] : hints)
                    if ((mask & sofar) != 0)
                        next.emplace(mask & sofar, preferred && preferredSofar && mask == sofar);
            merged = std::move(next);
        }
    }
    const auto rankOf = [&](Hint hint) {
        const bool preferred = hint.second && !anyEmpty;
        const int width = widthOf(hint.first);
        return std::tuple(!preferred, preferred || width > limit ? width : -width,
                          closest && policy != TopologyPolicy::SingleNumaNode ? numa.spreadOf(hint.first) : 0,
                          hint.first);
    };
    const Hint best = merged && !merged->empty() ? std::ranges::min(*merged, {}, rankOf) : Hint{numa.all, false};
    const bool preferred = best.second && !anyEmpty;
    if (!preferred && policy != TopologyPolicy::BestEffort)
        return std::nullopt;
    return TopologyHint{best.first, preferred};
}

class RandomLists {
public:
    explicit RandomLists(unsigned seed) : dice_(seed), numa(randomLayout()) {
        if (!dice_.oneIn(5))
            addList(1, true);
        if (lists.empty() || dice_.oneIn(2))
            addMemory();
        for (int count = dice_.between(0, 2); count > 0; --count)
            addList(1, false);
    }

private:
    NumaLayout randomLayout() {
        const int sockets = dice_.between(1, 3);
        Topology topology = gridMachine(sockets, dice_.between(sockets == 1 ? 2 : 1, 6 / sockets), 1, 1);
        if (dice_.oneIn(2))
            for (NumaNode& node : topology.numaNodes)
                for (int& distance : node.distances)
                    distance += dice_.between(0, 3);
        return NumaLayout(makeTopology(topology));
    }

    Mask randomMask() { return static_cast<Mask>(dice_.between(0, static_cast<int>(numa.all))); }

    HintList& addList(int supplies, bool cpus) {
        HintList& list = lists.emplace_back(HintList{.nodes = numa.all});
        if (cpus && dice_.oneIn(4))
            list.nodes = randomMask() | 1U;
        if (supplies == 1 && dice_.oneIn(5))
            list.required = randomMask() & randomMask() & list.nodes;
        for (; supplies > 0; --supplies) {
            kubelet::Amounts& capacity = capacities_.emplace_back();
            Supply& supply = list.supplies.emplace_back(Supply{.capacity = &capacity});
            const int usual = dice_.between(1, 8);
            for (const int position : Positions{list.nodes}) {
                const int size = dice_.oneIn(4) ? dice_.between(0, 8) : usual;
                capacity[position] = size;
                supply.free[position] = dice_.oneIn(2) ? size : dice_.between(0, size);
            }
            supply.need = dice_.between(0, static_cast<int>(sumOver(numa.all, supply.free)) + 1);
        }
        list.idealWidth = idealWidthOf(list, list.nodes, numa);
        if (cpus && dice_.oneIn(3))
            list.idealSockets = (list.idealWidth + numa.mostNodesInSocket - 1) / numa.mostNodesInSocket;
        return list;
    }

    void addMemory() {
        HintList& list = addList(dice_.between(1, 3), false);
        list.required = 0;
        for (int count = dice_.between(0, 2); count > 0; --count) {
            const Mask group = randomMask() & list.nodes;
            list.nodes &= ~group;
            if (group != 0 && !list.shortageOn(group))
                list.groups.push_back(group);
        }
        // Kubelets that do not enforce groups leave some that hold idle NUMA nodes too.
        if (dice_.oneIn(2))
            for (Mask& group : list.groups)
                group |= randomMask() & list.nodes;
    }

    Dice dice_;
    std::list<kubelet::Amounts> capacities_;

public:
    NumaLayout numa;
    std::vector<HintList> lists;
};

} // namespace

class KubeletMergeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithTheProductOfTheLists() {
        int overlaps = 0;
        for (unsigned seed = 0; seed < 1500; ++seed) {
            const RandomLists random(seed);
            const bool closest = seed % 2 == 0;
            for (const auto policy :
                 {TopologyPolicy::BestEffort, TopologyPolicy::Restricted, TopologyPolicy::SingleNumaNode}) {
                const auto found = mergeHints(random.lists, random.numa, policy, closest);
                QVERIFY2(found == mergedByProduct(random.lists, random.numa, policy, closest),
                         qPrintable(QString("seed %1, %2").arg(seed).arg(nameOf(policy).c_str())));
                overlaps += found && !found->preferred && found->mask != random.numa.all ? 1 : 0;
            }
        }
        QVERIFY2(overlaps > 300, "the lists should often reach the search for an overlap");
    }

    void findsTheNarrowestHintAroundASeed() {
        for (unsigned seed = 0; seed < 500; ++seed) {
            const RandomLists random(seed);
            const Mask around = seed & (seed >> 3U) & random.numa.all;
            for (const HintList& list : random.lists) {
                Mask best = 0;
                for (Mask mask = 1; mask <= random.numa.all; ++mask)
                    if (list.lists(mask) && isWithin(around, mask) && (best == 0 || widthOf(mask) < widthOf(best)))
                        best = mask;
                QCOMPARE(narrowestHint(list, random.numa, around), best);
            }
        }
    }
};

NUMASCAPE_SUITE(KubeletMergeTest)
#include "kubelet_merge_test.moc"
