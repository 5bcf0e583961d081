#include "core/scheduling/kube/affinity_counts.h"
#include "core/scheduling/selector_words.h"

namespace numascape::scheduling::kube {
namespace {

std::optional<std::int64_t> banWorth(const HeldTerm& held) {
    return held.anti && held.required ? std::optional<std::int64_t>(1) : std::nullopt;
}

class PodAffinityFilter final : public Filter {
public:
    PodAffinityFilter(const PodSpec& spec, Snapshot& snapshot) : snapshot_(snapshot), bans_(banWorth, spec, snapshot) {
        for (const PodTerm& term : spec.affinity.required)
            wanted_.emplace_back(term, spec.affinity.required, spec, snapshot);
        for (const PodTerm& term : spec.antiAffinity.required)
            shunned_.emplace_back(term, std::span(&term, 1), spec, snapshot);
        wantsItself_ = !wanted_.empty() && wanted_.front().matches(spec);
        skipped_ = hasNothingToCheck();
    }

    Scope scope() const override {
        return wanted_.empty() && shunned_.empty() && bans_.tallies().empty() ? Scope::None : Scope::Cluster;
    }
    void appendEquivalenceKey(NodeIndex node, std::vector<std::int64_t>& key) const override {
        for (const auto* counts : {&wanted_, &shunned_})
            for (const MatchCount& count : *counts)
                key.push_back(count.tally().equivalenceOf(node));
        for (const DomainTally& tally : bans_.tallies())
            key.push_back(tally.equivalenceOf(node));
    }
    bool appendBasis(Basis& basis) const override {
        return allTallies([&](const DomainTally& tally) { return tally.appendBasis(basis); });
    }
    bool appendLikeness(Likeness& likeness) const override {
        return allTallies([&](const DomainTally& tally) { return tally.appendLikeness(likeness); });
    }
    bool update(const PodMove& move) override {
        const bool lasts = countIn(move);
        skipped_ = hasNothingToCheck();
        return lasts;
    }
    void suppose(const PodMove& move) override {
        if (!skipped_)
            countIn(move);
    }

    FailureCode check(NodeIndex node, Section* notes) override {
        for (const MatchCount& count : wanted_)
            if (!count.tally().covers(node) || (count.tally().at(node) == 0 && !isFirstOfItsKind())) {
                if (notes)
                    addNote(*notes, lonelinessCause(count, node), Tone::Bad);
                return lonely;
            }
        for (const MatchCount& count : shunned_)
            if (count.tally().at(node) > 0) {
                if (notes)
                    addNote(*notes,
                            phrase("scheduler", "The pod must keep away from pods that match %1, and %2 runs in %3.")
                                .with(spelling(*count.term().selector),
                                      neighbour(count.tally(), node,
                                                [&](NodeIndex home, const PodSpec& other) {
                                                    return count.matchesOn(home, other);
                                                }),
                                      count.tally().placeOf(node)),
                            Tone::Bad);
                return shunning;
            }
        for (const DomainTally& tally : bans_.tallies())
            if (tally.at(node) > 0) {
                if (notes)
                    addNote(*notes,
                            phrase("scheduler", "%1 runs in %2, and its anti-affinity keeps this pod away.")
                                .with(neighbour(tally, node,
                                                [&](NodeIndex /*home*/, const PodSpec& other) {
                                                    return bans_.givenBy(other, tally.key());
                                                }),
                                      tally.placeOf(node)),
                            Tone::Bad);
                return banned;
            }
        if (notes && isFirstOfItsKind())
            addNote(*notes,
                    phrase("scheduler",
                           "No running pod matches the pod's affinity, but it does itself, so it may go first."));
        return noFailure;
    }
    Rejection rejection(FailureCode failure, NodeIndex /*node*/) override {
        if (failure == lonely)
            return {.reasons = {"node(s) didn't match pod affinity rules"},
                    .brief = phrase("scheduler", "pod affinity")};
        return {.reasons = {failure == shunning ? "node(s) didn't match pod anti-affinity rules"
                                                : "node(s) didn't satisfy existing pods anti-affinity rules"},
                .brief = phrase("scheduler", "anti-affinity"),
                .curable = true};
    }

private:
    static constexpr FailureCode lonely = 1;
    static constexpr FailureCode shunning = 2;
    static constexpr FailureCode banned = 3;

    template <typename Predicate>
    bool allTallies(Predicate holds) const {
        return std::ranges::all_of(wanted_, holds, &MatchCount::tally) &&
               std::ranges::all_of(shunned_, holds, &MatchCount::tally) && std::ranges::all_of(bans_.tallies(), holds);
    }

    bool countIn(const PodMove& move) {
        for (auto* counts : {&wanted_, &shunned_})
            for (MatchCount& count : *counts)
                count.update(move);
        return bans_.update(move);
    }

    bool hasNothingToCheck() const { return wanted_.empty() && shunned_.empty() && bans_.givers() == 0; }
    bool isFirstOfItsKind() const {
        return wantsItself_ && std::ranges::all_of(wanted_, [](const MatchCount& count) { return count.total() == 0; });
    }

    Phrase lonelinessCause(const MatchCount& count, NodeIndex node) const {
        if (!count.tally().covers(node))
            return phrase("scheduler", "The pod's affinity needs the label %1, which the node lacks.")
                .with(count.tally().key());
        Selector all;
        for (const MatchCount& each : wanted_) {
            if (!each.term().selector)
                return phrase("scheduler", "The pod's affinity has a term without a selector, which no pod matches.");
            std::ranges::copy(each.term().selector->requirements, std::back_inserter(all.requirements));
        }
        return phrase("scheduler", "The pod must run beside a pod that matches %1, and there is none in %2.")
            .with(spelling(all), count.tally().placeOf(node));
    }

    /// The first such pod in the node's domain.
    std::string neighbour(const DomainTally& tally, NodeIndex node,
                          const std::function<bool(NodeIndex, const PodSpec&)>& wanted) const {
        for (NodeIndex other = 0; other < snapshot_.size(); ++other)
            if (tally.domainOf(other) == tally.domainOf(node))
                for (const Resident& resident : snapshot_.node(other).residents)
                    if (wanted(other, *resident.pod.spec))
                        return resident.pod.shortName();
        return {};
    }

    const Snapshot& snapshot_;
    std::vector<MatchCount> wanted_;
    std::vector<MatchCount> shunned_;
    TermSums bans_;
    bool wantsItself_ = false;
    bool skipped_ = false; ///< kube-scheduler then leaves the plugin out, and so overlooks a nominated pod's terms.
};

} // namespace

std::unique_ptr<Filter> makePodAffinityFilter(const Pod& pod, Snapshot& snapshot) {
    return std::make_unique<PodAffinityFilter>(*pod.spec, snapshot);
}

} // namespace numascape::scheduling::kube
