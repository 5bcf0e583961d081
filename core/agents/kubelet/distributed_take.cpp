#include "core/agents/kubelet/cpu_take.h"
#include "core/agents/kubelet/undecided.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace numascape::kubelet {
namespace {

/// Indexes into a list, ascending.
using Combination = std::vector<int>;

Combination firstCombination(int size) {
    Combination combination(size);
    std::iota(combination.begin(), combination.end(), 0);
    return combination;
}

/// Steps to the next combination of `total` things in lexicographic order; false after the last.
bool advanceCombination(Combination& combination, int total) {
    const auto size = static_cast<int>(combination.size());
    for (int i = size - 1; i >= 0; --i) {
        if (combination[i] < total - size + i) {
            std::iota(combination.begin() + i, combination.end(), combination[i] + 1);
            return true;
        }
    }
    return false;
}

/// Upstream keeps the best combination as a Go slice whose array later combinations overwrite. Returns how many of its
/// first members survive: those up to the one for which `append` last made a new array.
int safeMembers(int size) {
    return size <= 2 ? size : static_cast<int>(std::bit_floor(static_cast<unsigned>(size - 1))) + 1;
}

/// What upstream's slice of the best combination holds once all combinations of its size have been visited.
Combination overwrittenByLast(Combination winner, int total) {
    const auto size = static_cast<int>(winner.size());
    const int safe = safeMembers(size);
    std::iota(winner.begin() + safe, winner.end(), total - size + safe);
    return winner;
}

[[noreturn]] void reportHang() {
    throw Undecided(phrase("kubelet", "kubelet hangs"),
                    phrase("kubelet",
                           "The kubelet would hang. With distribute-cpus-across-numa it deals out the last "
                           "CPUs a whole core at a time, and loops for ever when only half cores are left."));
}

double roundToThousandths(double number) {
    return std::round(number * 1000) / 1000;
}

/// The population standard deviation, rounded as upstream does.
double balanceOf(const std::vector<int>& counts) {
    const auto size = static_cast<double>(counts.size());
    const double mean = roundToThousandths(std::reduce(counts.begin(), counts.end()) / size);
    double sum = 0;
    for (const int count : counts)
        sum += (count - mean) * (count - mean);
    return roundToThousandths(std::sqrt(sum / size));
}

/// Which NUMA nodes give how many CPUs. Nodes are indexes into the sorted NUMA nodes.
struct Spread {
    int share = 0;
    int rest = 0;         ///< What the shares leave of the count.
    Combination members;  ///< Each gives `share`.
    Combination subset;   ///< These give `rest` between them.
    Combination intended; ///< The members before they were overwritten.
};

/// No more than the member with the fewest free CPUs can give.
int cappedShare(int share, const Combination& members, const std::vector<int>& free, int group) {
    for (const int node : members)
        share = std::min(share, free[node] / group * group);
    return share;
}

/// Finds the spread over `width` nodes that leaves the free CPUs most even.
class SpreadSearch {
public:
    /// `sockets` gives each node's. Unless it is empty, a spread within one socket wins, even with smaller shares.
    SpreadSearch(const std::vector<int>& free, const std::vector<int>& sockets, int count, int group, int width,
                 Budget& budget)
        : free_(free), sockets_(sockets), count_(count), group_(group), width_(width), budget_(budget) {
        best_.share = count / width / group * group;
        best_.rest = count - width * best_.share;
    }

    std::optional<Spread> run() {
        // Nodes with less than a share are in no combination that is judged, so the walk leaves them out.
        const auto total = static_cast<int>(free_.size());
        std::vector<int> able;
        int capacity = 0;
        for (int node = 0; node < total; ++node) {
            if (free_[node] >= best_.share || !sockets_.empty()) {
                able.push_back(node);
                capacity += free_[node] / group_ * group_;
            }
        }
        if (std::ssize(able) < width_ || capacity < count_)
            return std::nullopt;
        Combination members(width_);
        Combination picks = firstCombination(width_);
        do {
            std::ranges::transform(picks, members.begin(), [&](int pick) { return able[pick]; });
            judge(members);
        } while (!isPerfect() && advanceCombination(picks, static_cast<int>(able.size())));
        if (best_.intended.empty())
            return std::nullopt;

        best_.members = overwrittenByLast(best_.intended, total);
        // A perfect balance ends upstream's walk at the very next combination.
        if (Combination next = best_.intended; isPerfect() && next != best_.members) {
            advanceCombination(next, total);
            best_.members = next;
        }
        return best_;
    }

private:
    bool isPerfect() const { return balance_ == 0 && (sockets_.empty() || withinSocket_); }

    /// Whether the members may still win. The first that lie within a socket beat all before them.
    bool contends(const Combination& members) {
        const bool within =
            std::ranges::all_of(members, [&](int node) { return sockets_[node] == sockets_[members.front()]; });
        if (within && !withinSocket_) {
            withinSocket_ = true;
            balance_ = HUGE_VAL;
            squares_ = INT64_MAX;
        }
        return within == withinSocket_;
    }

    void judge(const Combination& members) {
        budget_.spend(std::ssize(free_));
        int capacity = 0;
        for (const int node : members)
            capacity += free_[node] / group_ * group_;
        if (capacity < count_ || (!sockets_.empty() && !contends(members)))
            return;
        const int share = cappedShare(best_.share, members, free_, group_);
        rest_ = count_ - width_ * share;
        int oddThreads = 0;
        left_ = free_;
        givers_.clear();
        for (const int node : members) {
            left_[node] -= share;
            if (left_[node] >= group_) {
                givers_.push_back(node);
                oddThreads += left_[node] % group_;
            }
        }
        if (rest_ == 0) {
            if (improves(left_)) {
                best_.intended = members;
                best_.subset.clear();
            }
        } else if (const bool mayHang = oddThreads >= group_; mayHang || evenestSquares() < squares_) {
            judgeSubsets(members);
        }
    }

    void judgeSubsets(const Combination& members) {
        const auto total = static_cast<int>(givers_.size());
        for (int size = total; size > 0; --size) {
            Combination picks = firstCombination(size);
            do {
                budget_.spend(std::ssize(free_));
                if (!deal(picks) || !improves(dealt_))
                    continue;
                best_.intended = members;
                best_.subset = overwrittenByLast(picks, total);
                for (int& pick : best_.subset)
                    pick = givers_[pick];
            } while (advanceCombination(picks, total));
        }
    }

    /// Takes the remaining CPUs from the picked nodes in turn, and records the result in `dealt_`. Returns false if
    /// they have too few.
    bool deal(const Combination& picks) {
        int held = 0;
        for (const int pick : picks)
            held += left_[givers_[pick]];
        if (held < rest_)
            return false;
        dealt_ = left_;
        for (int rest = rest_; rest > 0;) {
            const int before = rest;
            for (const int pick : picks) {
                if (int& count = dealt_[givers_[pick]]; rest > 0 && count >= group_) {
                    count -= group_;
                    rest -= group_;
                }
            }
            if (rest == before)
                reportHang();
        }
        return true;
    }

    /// A lower bound on the sum of squares: what is left if each remaining group comes from the node with most free.
    std::int64_t evenestSquares() {
        dealt_ = left_;
        for (int rest = rest_; rest > 0; rest -= group_)
            dealt_[std::ranges::max(givers_, {}, [&](int node) { return dealt_[node]; })] -= group_;
        return squaresOf(dealt_);
    }

    static std::int64_t squaresOf(const std::vector<int>& counts) {
        return std::inner_product(counts.begin(), counts.end(), counts.begin(), std::int64_t{0});
    }

    /// All spreads leave the same total, so only a smaller sum of squares can give a lower balance.
    bool improves(const std::vector<int>& counts) {
        const std::int64_t squares = squaresOf(counts);
        if (squares >= squares_)
            return false;
        squares_ = squares;
        const double balance = balanceOf(counts);
        return balance < std::exchange(balance_, std::min(balance, balance_));
    }

    const std::vector<int>& free_;
    const std::vector<int>& sockets_;
    int count_;
    int group_;
    int width_;
    Budget& budget_;
    Spread best_;
    int rest_ = 0; ///< Of the combination that is being judged.
    bool withinSocket_ = false;
    double balance_ = HUGE_VAL;
    std::int64_t squares_ = INT64_MAX;
    std::vector<int> left_;
    std::vector<int> dealt_;
    std::vector<int> givers_; ///< The members that could give another group.
};

std::optional<Spread> findSpread(const CpuLayout& layout, const std::vector<int>& free, const std::vector<int>& sockets,
                                 int count, int group) {
    const auto ceilingOf = [](int dividend, int divisor) { return (dividend + divisor - 1) / divisor; };
    const int groupsPerNode =
        ceilingOf(ceilingOf(layout.cpus.size(), group), static_cast<int>(layout.numaNodes.size()));
    const int widest = std::min(count / group, static_cast<int>(free.size()));
    Budget budget;
    for (int width = ceilingOf(count / group, groupsPerNode); width <= widest; ++width)
        if (auto spread = SpreadSearch(free, sockets, count, group, width, budget).run())
            return spread;
    return std::nullopt;
}

void explainSpread(const Spread& spread, const SortedUnits& nodes, Trace& trace) {
    const auto idsOf = [&](const Combination& members) {
        NumaSet ids;
        for (const int node : members)
            ids.insert(nodes[node]->id);
        return ids;
    };
    const NumaSet intended = idsOf(spread.intended);
    trace.say(phrase("kubelet", "An even spread over %n NUMA node(s) leaves the machine best balanced: %1.", nullptr,
                     std::ssize(spread.intended))
                  .with(intended),
              Tone::Plain, {.numaNodes = intended});
    if (const NumaSet used = idsOf(spread.members); used != intended)
        trace.say(phrase("kubelet", "A fault in the kubelet overwrites that choice with NUMA nodes %1.").with(used),
                  Tone::Warning, {.numaNodes = used});
}

} // namespace

std::optional<CpuSet> takeDistributed(const CpuLayout& layout, const CpuSet& available, int count,
                                      const CpuOptions& options, Trace* trace) {
    const int group = options.fullCoresOnly ? layout.perCore : 1;
    if (count <= 0 || count > available.size() || count % group != 0)
        return takePacked(layout, available, count, options, trace);
    const SortedUnits nodes = layout.sortAvailable(layout.numaNodes, available, std::pmr::get_default_resource());
    std::vector<int> free(nodes.size());
    std::ranges::transform(nodes, free.begin(), [&](const CpuUnit* node) { return node->cpus.countIn(available); });
    std::vector<int> sockets;
    if (options.spreadHeedsSockets && options.alignBySocket)
        for (const CpuUnit* node : nodes)
            sockets.push_back(layout.wholeSocketsOf(node->cpus).first());
    std::optional<Spread> spread = findSpread(layout, free, sockets, count, group);
    if (!spread) {
        if (trace)
            trace->say(phrase("kubelet", "No NUMA nodes can give even shares, so the CPUs are packed."), Tone::Muted);
        return takePacked(layout, available, count, options, trace);
    }
    if (options.spreadHeedsSockets) {
        spread->share = cappedShare(spread->share, spread->members, free, group);
        spread->rest = count - static_cast<int>(spread->members.size()) * spread->share;
    }

    CpuSet taken;
    const auto takeFrom = [&](int node, int wanted) {
        const auto cpus = takePacked(layout, (nodes[node]->cpus & available) - taken, wanted, options);
        taken |= cpus.value_or(CpuSet());
        return cpus.has_value();
    };
    for (const int node : spread->members)
        takeFrom(node, spread->share);
    for (int rest = spread->rest; rest > 0;) {
        const int before = rest;
        for (const int node : spread->subset)
            if (rest > 0 && takeFrom(node, group))
                rest -= group;
        if (rest == before)
            reportHang();
    }
    if (trace && std::ranges::any_of(nodes, [](const CpuUnit* node) { return node->id < 0; })) {
        trace->say(phrase("kubelet", "An even spread: CPUs %1.").with(taken), Tone::Good, {.cpus = taken});
    } else if (trace) {
        explainSpread(*spread, nodes, *trace);
        for (const CpuUnit* node : nodes)
            if (const CpuSet cpus = node->cpus & taken; !cpus.empty())
                trace->say(
                    phrase("kubelet", "%n CPU(s) from NUMA node %1: %2.", nullptr, cpus.size()).with(node->id, cpus),
                    Tone::Good, {.cpus = cpus});
    }
    return taken.size() == count ? std::optional(std::move(taken)) : std::nullopt;
}

} // namespace numascape::kubelet
