#pragma once

#include "core/scheduling/kube/domain_tally.h"
#include "core/scheduling/plugin.h"

namespace numascape::scheduling::kube {

/// By domain, the running pods that match terms of the pod being judged.
class MatchCount {
public:
    /// Counts the pods that match all of `terms`, by the topology key of `term`, which is one of them.
    MatchCount(const PodTerm& term, std::span<const PodTerm> terms, const PodSpec& spec, Snapshot& snapshot);

    const PodTerm& term() const { return *term_; }
    const DomainTally& tally() const { return tally_; }
    /// On nodes that have the key.
    std::int64_t total() const { return total_; }
    bool matches(const PodSpec& other) const;
    /// With the labels that the pod gets from that node.
    bool matchesOn(NodeIndex node, const PodSpec& other) const;
    void update(const PodMove& move);

private:
    void add(NodeIndex node, std::int64_t count);

    const PodTerm* term_;
    std::span<const PodTerm> terms_;
    Symbol namespaceName_;
    const Snapshot* snapshot_;
    bool readsBoundLabels_;
    DomainTally tally_;
    std::int64_t total_ = 0;
};

/// By domain, what the terms of running pods give to the pod being judged.
class TermSums {
public:
    /// What one term gives if it matches; nothing for a term that plays no part.
    using Worth = std::function<std::optional<std::int64_t>(const HeldTerm&)>;

    TermSums(Worth worth, const PodSpec& spec, Snapshot& snapshot);

    /// One for each topology key.
    std::span<const DomainTally> tallies() const { return tallies_; }
    /// How many terms gave something, even if it cancelled out.
    std::int64_t givers() const { return givers_; }
    /// Whether a term of `holder` with that key gives something.
    bool givenBy(const PodSpec& holder, Symbol key) const;
    /// Returns false if the pods that came use a topology key that has no tally yet.
    bool update(const PodMove& move);

private:
    bool gives(const PodSpec& holder, const HeldTerm& held) const;
    DomainTally& tallyOf(Symbol key);
    void add(const HeldTerm& held, std::span<const PodIndex::Group::Place> places);

    Worth worth_;
    const PodSpec& spec_;
    Snapshot& snapshot_;
    std::vector<DomainTally> tallies_;
    std::int64_t givers_ = 0;
};

struct AffinityArguments {
    std::int64_t hardWeight = 1;
    bool onlyWithOwnPreferences = false;
};

std::unique_ptr<Filter> makePodAffinityFilter(const Pod& pod, Snapshot& snapshot);
std::unique_ptr<Scorer> makePodAffinityScorer(const PodSpec& spec, AffinityArguments arguments, Snapshot& snapshot);

} // namespace numascape::scheduling::kube
