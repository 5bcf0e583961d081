#include "core/scheduling/kube/affinity_counts.h"
#include "core/scheduling/selector_words.h"

namespace numascape::scheduling::kube {
namespace {

std::int64_t signedWeight(const HeldTerm& held) {
    return held.anti ? -held.weight : held.weight;
}

TermSums::Worth attraction(std::int64_t hardWeight) {
    return [hardWeight](const HeldTerm& held) -> std::optional<std::int64_t> {
        if (!held.required)
            return signedWeight(held);
        return held.anti || hardWeight == 0 ? std::nullopt : std::optional(hardWeight);
    };
}

class PodAffinityScorer final : public Scorer {
public:
    PodAffinityScorer(const PodSpec& spec, std::int64_t hardWeight, Snapshot& snapshot)
        : given_(attraction(hardWeight), spec, snapshot) {
        for (const HeldTerm& held : termsOf(spec))
            if (!held.required)
                own_.push_back({MatchCount(*held.term, {held.term, 1}, spec, snapshot), signedWeight(held)});
    }

    Scope scope() const override { return own_.empty() && given_.tallies().empty() ? Scope::None : Scope::Cluster; }
    bool skips() const override {
        return given_.givers() == 0 &&
               std::ranges::all_of(own_, [](const Preference& each) { return each.count.total() == 0; });
    }
    void appendEquivalenceKey(NodeIndex node, std::vector<std::int64_t>& key) const override {
        for (const Preference& preference : own_)
            key.push_back(preference.count.tally().equivalenceOf(node));
        for (const DomainTally& tally : given_.tallies())
            key.push_back(tally.equivalenceOf(node));
    }
    bool appendBasis(Basis& basis) const override {
        return allTallies([&](const DomainTally& tally) { return tally.appendBasis(basis); });
    }
    bool appendLikeness(Likeness& likeness) const override {
        return allTallies([&](const DomainTally& tally) { return tally.appendLikeness(likeness); });
    }
    bool update(const PodMove& move) override {
        for (Preference& preference : own_)
            preference.count.update(move);
        return given_.update(move);
    }

    std::int64_t score(NodeIndex node, Section* sums) override {
        std::int64_t sum = 0;
        for (const auto& [count, weight] : own_) {
            const std::int64_t pods = count.tally().at(node);
            sum += pods * weight;
            if (sums)
                addSum(*sums, shortKey(count.tally().key()),
                       phrase("scheduler", "%n matching pod(s) × %1", nullptr, pods).with(weight), pods * weight);
        }
        for (const DomainTally& tally : given_.tallies()) {
            sum += tally.at(node);
            if (sums)
                addSum(*sums, shortKey(tally.key()), phrase("scheduler", "the running pods' own terms"),
                       tally.at(node));
        }
        return sum;
    }
    std::int64_t normalise(std::int64_t raw, ScoreRange range, Section* sums) const override {
        const std::int64_t width = range.highest - range.lowest;
        const auto points = width == 0 ? 0
                                       : static_cast<std::int64_t>(100 * (static_cast<double>(raw - range.lowest) /
                                                                          static_cast<double>(width)));
        if (sums)
            addNormalised(*sums, range,
                          phrase("scheduler", "100 × %1 above the least ÷ %2").with(raw - range.lowest, width), points);
        return points;
    }

private:
    struct Preference {
        MatchCount count;
        std::int64_t weight;
    };

    template <typename Predicate>
    bool allTallies(Predicate holds) const {
        return std::ranges::all_of(own_, [&](const Preference& each) { return holds(each.count.tally()); }) &&
               std::ranges::all_of(given_.tallies(), holds);
    }

    std::vector<Preference> own_;
    TermSums given_;
};

} // namespace

std::unique_ptr<Scorer> makePodAffinityScorer(const PodSpec& spec, AffinityArguments arguments, Snapshot& snapshot) {
    if (arguments.onlyWithOwnPreferences && spec.affinity.preferred.empty() && spec.antiAffinity.preferred.empty())
        return nullptr;
    return std::make_unique<PodAffinityScorer>(spec, arguments.hardWeight, snapshot);
}

} // namespace numascape::scheduling::kube
