#include "core/scheduling/topology_match/zone_scores.h"

#include "core/agents/katalyst/config.h"
#include "core/agents/katalyst/demand.h"
#include "core/scheduling/resource_arguments.h"
#include "core/scheduling/topology_match/least_numa_nodes.h"

#include <numeric>

namespace numascape::scheduling::zones {
namespace {

using Strategy = ZoneScoring::Strategy;

// In the order of Strategy.
constexpr std::array<std::string_view, 4> zoneStrategyNames{"LeastAllocated", "MostAllocated", "BalancedAllocation",
                                                            "LeastNUMANodes"};
constexpr std::size_t shownRivals = 3;

Phrase strategyTitle(Strategy strategy) {
    if (strategy == Strategy::BalancedAllocation)
        return phrase("zones", "balanced");
    if (strategy == Strategy::LeastNumaNodes)
        return phrase("zones", "fewest NUMA nodes");
    return titleOf(strategy == Strategy::LeastAllocated ? FitStrategy::Type::LeastAllocated
                                                        : FitStrategy::Type::MostAllocated);
}

/// These scores count CPUs whole.
std::int64_t wholeRequest(Symbol name, std::int64_t request) {
    return name == resource::cpu ? std::min(katalyst::divideUp(request, 1000), INT64_MAX / 1000) * 1000 : request;
}

class CandidateScorer {
public:
    CandidateScorer(const ZoneScoring& scoring, const ZoneTable& table, const Claim& claim)
        : scoring_(scoring), table_(table), claim_(claim) {}

    /// The lowest score above 0 among the groups of that size, or 0.
    std::int64_t lowest(int size, Section* sums) const {
        Mask winner = 0;
        std::int64_t least = 0;
        std::vector<Phrase> scores;
        forEachGroup(table_.nodes, size, [&](Mask group) {
            const std::int64_t score = scoreOf(group, nullptr);
            if (winner == 0 || (score != 0 && (least == 0 || score < least))) {
                winner = group;
                least = score;
            }
            if (sums && score != 0)
                scores.emplace_back(score);
        });
        if (sums) {
            scoreOf(winner, sums);
            const bool listed = !scores.empty() && scores.size() <= shownRivals + 1;
            addSum(*sums, claim_.name,
                   listed ? phrase("zones", "the lowest of %1").with(listOf(std::move(scores)))
                          : phrase("zones", "the lowest of %n set(s) with room", nullptr, std::ssize(scores)),
                   least);
        }
        return least;
    }

private:
    std::int64_t scoreOf(Mask group, Section* sums) const {
        return scoring_.strategy == Strategy::BalancedAllocation ? balance(group, sums) : weightedMean(group, sums);
    }

    std::int64_t weightedMean(Mask group, Section* sums) const {
        const bool least = scoring_.strategy == Strategy::LeastAllocated;
        std::int64_t sum = 0;
        std::int64_t weights = 0;
        std::string terms;
        for (const auto& [name, exact] : claim_.requests) {
            const std::int64_t request = wholeRequest(name, exact);
            const std::int64_t available = table_.available(name, group);
            const bool fits = available > 0 && request <= available;
            const std::int64_t part = least ? available - request : request;
            const std::int64_t points = fits ? scaledShare(part, available) : 0;
            const std::int64_t weight = std::max<std::int64_t>(scoring_.weights.get(name), 1);
            sum += points * weight;
            weights += weight;
            if (!sums)
                continue;
            Phrase how = least ? phrase("scheduler", "%1 free ÷ %2 × 100") : phrase("scheduler", "%1 used ÷ %2 × 100");
            addSum(*sums, resource::title(name),
                   fits ? std::move(how).with(resource::amount(name, part), resource::amount(name, available))
                        : phrase("zones", "only %1 available").with(resource::amount(name, available)),
                   points);
            terms += (terms.empty() ? "" : " + ") + std::to_string(points) +
                     (weight == 1 ? "" : " × " + std::to_string(weight));
        }
        const std::int64_t mean = sum / std::max<std::int64_t>(weights, 1);
        if (sums)
            addSum(*sums, titleOfGroup(group), '(' + terms + ") ÷ " + std::to_string(weights), mean);
        return mean;
    }

    std::int64_t balance(Mask group, Section* sums) const {
        std::vector<double> fractions;
        for (const auto& [name, exact] : claim_.requests) {
            const std::int64_t request = wholeRequest(name, exact);
            const std::int64_t available = table_.available(name, group);
            fractions.push_back(available == 0 ? 1 : static_cast<double>(request) / static_cast<double>(available));
            if (sums)
                addFraction(*sums, name, request, available, fractions.back());
        }
        if (std::ranges::max(fractions) > 1)
            return 0;
        const auto count = static_cast<double>(fractions.size());
        const double mean = std::accumulate(fractions.begin(), fractions.end(), 0.0) / count;
        double squares = 0;
        double drift = 0;
        for (const double fraction : fractions) {
            squares += (fraction - mean) * (fraction - mean);
            drift += fraction - mean;
        }
        const double variance = fractions.size() > 1 ? (squares - drift * drift / count) / (count - 1) : 0;
        const auto points = static_cast<std::int64_t>((1 - variance) * 100);
        if (sums) {
            addSum(*sums, phrase("scheduler", "Imbalance"), phrase("zones", "sample variance"), variance);
            addSum(*sums, titleOfGroup(group), phrase("scheduler", "(1 − %1) × 100").with(variance), points);
        }
        return points;
    }

    Phrase titleOfGroup(Mask group) const { return phrase("katalyst", "NUMA %1").with(table_.idsOf(group)); }

    const ZoneScoring& scoring_;
    const ZoneTable& table_;
    const Claim& claim_;
};

class UnjudgedScorer final : public Scorer {
public:
    explicit UnjudgedScorer(Phrase why) : why_(std::move(why)) {}
    Scope scope() const override { return Scope::None; }
    std::int64_t score(NodeIndex /*node*/, Section* sums) override {
        if (sums) {
            addScore(*sums, phrase("zones", "the pod is not judged"), topScore);
            addNote(*sums, why_);
        }
        return topScore;
    }

private:
    Phrase why_;
};

} // namespace

ZoneScoring::ZoneScoring(const Value& args)
    : strategy(static_cast<Strategy>(katalyst::readName(args["scoringStrategy"]["type"], zoneStrategyNames))) {
    for (const auto& [name, weight] : readResourceWeights(args["scoringStrategy"]["resources"], {}))
        weights[name] = weight;
}

std::int64_t ZoneScoring::score(ZoneTable table, std::span<const Claim> claims, const CandidateSize& size,
                                std::int64_t numaNodeLimit, Section* sums) const {
    if (sums)
        sums->title = phrase("scheduler", "%1 · %2").with(sums->title, strategyTitle(strategy));
    if (strategy == Strategy::LeastNumaNodes)
        return leastNumaNodesScore(table, claims, numaNodeLimit, sums);

    std::int64_t sum = 0;
    std::int64_t count = 0;
    for (const Claim& claim : claims)
        if (!claim.requests.empty()) {
            sum += CandidateScorer(*this, table, claim).lowest(size(claim), sums);
            ++count;
        }
    const std::int64_t mean = count > 0 ? sum / count : 0;
    if (sums && count == 0)
        addScore(*sums, phrase("zones", "nothing to align"), mean);
    if (sums && count > 1)
        addSum(*sums, phrase("scheduler", "Mean"), phrase("scheduler", "%1 ÷ %2").with(sum, count), mean);
    if (sums && count > 0)
        addNote(*sums,
                phrase("zones", "The agent may pick any NUMA node with room, so the lowest score above 0 counts. "
                                "Shares are of what is available there, with CPUs rounded up."));
    return mean;
}

Setting strategySetting(const std::string& plugin) {
    Setting setting = storedAt({"scoringStrategy", "type"}, std::string(zoneStrategyNames.front()),
                               {.id = plugin + ".scoringStrategy",
                                .label = phrase("scheduler", "Strategy"),
                                .help = phrase("zones", "Whether to favour empty NUMA nodes, full ones, an even use of "
                                                        "CPU and memory, or needing as few NUMA nodes as possible."),
                                .type = Setting::Type::Choice});
    for (std::size_t i = 0; i < zoneStrategyNames.size(); ++i)
        setting.choices.push_back({std::string(zoneStrategyNames[i]), strategyTitle(static_cast<Strategy>(i))});
    return setting;
}

std::unique_ptr<Scorer> makeUnjudgedScorer(Phrase why) {
    return std::make_unique<UnjudgedScorer>(std::move(why));
}

std::int64_t unjudgedNodeScore(const Phrase& why, Section* sums) {
    if (sums) {
        addScore(*sums, phrase("zones", "the node is not judged"), 0);
        addNote(*sums, why);
    }
    return 0;
}

} // namespace numascape::scheduling::zones
