#include "core/agents/kubelet/cpu_take.h"
#include "core/agents/kubelet/undecided.h"
#include "tests/core/kubelet/kubelet_fixtures.h"
#include "tests/support/suite.h"

#include <cmath>
#include <numeric>
#include <utility>

using namespace numascape;
using namespace numascape::kubelet;
using namespace numascape::kubelet::fixtures;

namespace {

/// A Go slice: appending within its capacity writes into the array that its copies share.
struct Slice {
    std::shared_ptr<std::vector<int>> array = std::make_shared<std::vector<int>>();
    std::size_t length = 0;

    Slice plus(int item) const {
        Slice longer{array, length + 1};
        if (length == array->size()) {
            longer.array = std::make_shared<std::vector<int>>(*array);
            longer.array->resize(std::max<std::size_t>(1, 2 * length));
        }
        (*longer.array)[length] = item;
        return longer;
    }
    std::span<const int> items() const { return {array->data(), length}; }
};

/// Visits each combination of `size` items for as long as `visit` gives true.
bool eachCombination(std::span<const int> items, std::size_t size, const std::function<bool(const Slice&)>& visit,
                     const Slice& chosen = {}) {
    if (size == 0)
        return visit(chosen);
    for (std::size_t i = 0; i + size <= items.size(); ++i)
        if (!eachCombination(items.subspan(i + 1), size - 1, visit, chosen.plus(items[i])))
            return false;
    return true;
}

struct Hang {};

/// `distribute-cpus-across-numa` with no shortcut: every combination and every subset is dealt out and weighed.
class PlainSpread {
public:
    PlainSpread(std::vector<int> free, int count, int group) : free_(std::move(free)), count_(count), group_(group) {}

    /// What each node has left; nothing if `width` nodes cannot do it. Throws Hang.
    std::optional<std::vector<int>> over(int width) {
        share_ = count_ / width / group_ * group_;
        rest_ = count_ - width * share_;
        std::vector<int> nodes(free_.size());
        std::iota(nodes.begin(), nodes.end(), 0);
        eachCombination(nodes, width, [&](const Slice& members) { return balance_ > 0 && (judge(members), true); });
        if (members_.length == 0)
            return std::nullopt;
        std::vector<int> left = free_;
        for (const int node : members_.items())
            left[node] -= left[node] >= share_ ? share_ : 0;
        return dealt(left, subset_);
    }

private:
    std::vector<int> dealt(std::vector<int> left, const Slice& subset) const {
        for (int rest = rest_, before = 0; rest > 0;) {
            if (std::exchange(before, rest) == rest)
                throw Hang();
            for (const int node : subset.items()) {
                const int taken = rest > 0 && left[node] >= group_ ? group_ : 0;
                left[node] -= taken;
                rest -= taken;
            }
        }
        return left;
    }

    void weigh(const std::vector<int>& left, const Slice& members, const Slice& subset) {
        const auto size = static_cast<double>(left.size());
        const double mean = std::round(std::accumulate(left.begin(), left.end(), 0.0) / size * 1000) / 1000;
        const double squares = std::accumulate(left.begin(), left.end(), 0.0,
                                               [&](double sum, int one) { return sum + std::pow(one - mean, 2); });
        if (const double balance = std::round(std::sqrt(squares / size) * 1000); balance < balance_)
            std::tie(balance_, members_, subset_) = std::tie(balance, members, subset);
    }

    void judge(const Slice& members) {
        std::vector<int> left = free_;
        std::vector<int> givers;
        int capacity = 0;
        for (const int node : members.items()) {
            capacity += left[node] / group_ * group_;
            left[node] -= share_;
            if (left[node] >= group_)
                givers.push_back(node);
        }
        if (capacity < count_ || std::ranges::min(left) < 0)
            return;
        if (rest_ == 0)
            weigh(left, members, {});
        for (std::size_t size = rest_ == 0 ? 0 : givers.size(); size > 0; --size)
            eachCombination(givers, size, [&](const Slice& subset) {
                if (std::accumulate(subset.items().begin(), subset.items().end(), 0,
                                    [&](int sum, int node) { return sum + left[node]; }) >= rest_)
                    weigh(dealt(left, subset), members, subset);
                return true;
            });
    }

    std::vector<int> free_;
    int count_;
    int group_;
    int share_ = 0;
    int rest_ = 0;
    double balance_ = HUGE_VAL;
    Slice members_;
    Slice subset_;
};

} // namespace

class KubeletSpreadTest : public QObject {
    Q_OBJECT

    static std::vector<int> countsIn(const SortedUnits& nodes, const CpuSet& cpus) {
        std::vector<int> counts(nodes.size());
        std::ranges::transform(nodes, counts.begin(), [&](const CpuUnit* node) { return node->cpus.countIn(cpus); });
        return counts;
    }

private Q_SLOTS:
    void theShortcutsChangeNothing() {
        int spreads = 0;
        int hangs = 0;
        for (unsigned seed = 0; seed < 600; ++seed) {
            Dice dice(seed);
            const int cores = dice.between(3, 5);
            const CpuLayout layout(gridMachine(2, dice.between(1, 4), cores, 2));
            const CpuOptions options{.fullCoresOnly = dice.oneIn(2), .acrossNuma = true};
            const int group = options.fullCoresOnly ? 2 : 1;
            CpuSet available = layout.cpus;
            for (int busy = dice.between(0, layout.cpus.size() / 4); busy > 0; --busy)
                available.erase(dice.between(0, layout.cpus.last()));
            const int count = dice.between(1, available.size() / group) * group;
            const SortedUnits nodes =
                layout.sortAvailable(layout.numaNodes, available, std::pmr::get_default_resource());

            std::optional<std::vector<int>> left;
            try {
                const int widest = std::min(count / group, static_cast<int>(nodes.size()));
                for (int width = (count + 2 * cores - 1) / (2 * cores); !left && width <= widest; ++width)
                    left = PlainSpread(countsIn(nodes, available), count, group).over(width);
            } catch (const Hang&) {
                QVERIFY_THROWS_EXCEPTION(Undecided, take(layout, available, count, options));
                ++hangs;
                continue;
            }
            const auto taken = take(layout, available, count, options);
            if (!left)
                QVERIFY(taken == takePacked(layout, available, count));
            else if (std::accumulate(left->begin(), left->end(), count) != available.size())
                QVERIFY(!taken);
            else
                QVERIFY2(taken && countsIn(nodes, available - *taken) == *left, qPrintable(QString::number(seed)));
            spreads += left ? 1 : 0;
        }
        QVERIFY(spreads > 300 && hangs > 0);
    }
};

NUMASCAPE_SUITE(KubeletSpreadTest)
#include "kubelet_spread_test.moc"
