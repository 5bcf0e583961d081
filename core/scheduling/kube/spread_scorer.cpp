#include "core/scheduling/kube/spread_counts.h"
#include "core/scheduling/selector_words.h"

#include <cmath>
#include <utility>

namespace numascape::scheduling::kube {
namespace {

/// For kubernetes.io/hostname every node is a domain, whatever its label says.
struct HostDomains {
    explicit HostDomains(const Snapshot& snapshot)
        : domains(Domains::of(label::hostname, snapshot.size(),
                              [&](NodeIndex node) { return &snapshot.spec(node).name; })) {}

    Domains domains;
};

/// Under the built-in defaults, a node without a zone is in the zone "".
struct LenientZones {
    explicit LenientZones(const Snapshot& snapshot)
        : domains(Domains::of(label::zone, snapshot.size(), [&](NodeIndex node) {
              static const Symbol blank;
              const Symbol* zone = snapshot.spec(node).labels.find(label::zone);
              return zone ? zone : &blank;
          })) {}

    Domains domains;
};

class SpreadScorer final : public Scorer {
public:
    SpreadScorer(const SpreadPlan& plan, const PodSpec& spec, Snapshot& snapshot)
        : keyed_(plan, snapshot), defaulted_(plan.defaulted) {
        terms_.reserve(plan.constraints.size());
        for (const SpreadConstraint& constraint : plan.constraints) {
            const Domains& labelled = snapshot.domains(constraint.topologyKey);
            const bool byHost = constraint.topologyKey == label::hostname;
            const Domains* domains = &labelled;
            if (byHost)
                domains = &snapshot.derived<HostDomains>().domains;
            else if (!plan.needsAllKeys)
                domains = &snapshot.derived<LenientZones>().domains;
            IncludedNodes included = byHost ? keyed_ : IncludedNodes(plan, constraint, spec, snapshot);
            terms_.push_back(
                {SpreadCount(constraint, spec.namespaceName, *domains, std::move(included), snapshot), &labelled});
        }
    }

    Scope scope() const override { return Scope::Cluster; }
    void appendEquivalenceKey(NodeIndex node, std::vector<std::int64_t>& key) const override {
        for (const Term& term : terms_)
            key.push_back(2 * term.count.tally().equivalenceOf(node) + (term.appliesTo(node) ? 1 : 0));
    }
    bool appendBasis(Basis& basis) const override {
        return std::ranges::all_of(terms_, [&](const Term& term) { return term.count.tally().appendBasis(basis); });
    }
    bool appendLikeness(Likeness& likeness) const override {
        return std::ranges::all_of(terms_, [&](const Term& term) {
            likeness.traits.push_back(&term.labelled->peers);
            return term.count.tally().appendLikeness(likeness);
        });
    }
    bool update(const PodMove& move) override {
        for (Term& term : terms_)
            term.count.update(move);
        return true;
    }

    void preScore(std::span<const EquivalentNodes> feasible) override {
        ++surveys_;
        for (Term& term : terms_) {
            const DomainTally& tally = term.count.tally();
            std::int64_t domains = 0;
            for (const auto& [node, count] : feasible) {
                if (!keyed_.contains(node))
                    continue;
                if (tally.isAlone(node)) {
                    domains += count;
                    continue;
                }
                term.lastSeen.resize(tally.domains());
                domains += std::exchange(term.lastSeen[tally.domainOf(node)], surveys_) != surveys_ ? 1 : 0;
            }
            term.domains = domains;
            term.weight = std::log(static_cast<double>(domains + 2));
        }
    }

    std::int64_t score(NodeIndex node, Section* sums) override {
        if (!keyed_.contains(node))
            return Ranking::noScore;
        double crowding = 0;
        for (const Term& term : terms_) {
            if (!term.appliesTo(node))
                continue;
            const double part =
                static_cast<double>(term.count.tally().at(node)) * term.weight + (term.count.constraint().maxSkew - 1);
            crowding += part;
            if (sums)
                explain(term, node, part, *sums);
        }
        const std::int64_t raw = std::llround(crowding);
        if (sums)
            conclude(raw, *sums);
        return raw;
    }

    std::int64_t normalise(std::int64_t raw, ScoreRange range, Section* sums) const override {
        if (raw == Ranking::noScore) {
            if (sums)
                addScore(*sums, phrase("scheduler", "a topology label is missing"), 0);
            return 0;
        }
        const std::int64_t points =
            range.highest == 0 ? 100 : 100 * (range.highest + range.lowest - raw) / range.highest;
        if (sums)
            addNormalised(*sums, range,
                          phrase("scheduler", "100 × (%1 + %2 − %3) ÷ %1").with(range.highest, range.lowest, raw),
                          points);
        return points;
    }

private:
    struct Term {
        SpreadCount count;
        const Domains* labelled;
        std::int64_t domains = 0; ///< Among the feasible nodes.
        double weight = 0;
        std::vector<std::uint64_t> lastSeen; ///< By domain: the last preScore call that met it.

        bool appliesTo(NodeIndex node) const { return labelled->ofNode[node] != Domains::none; }
    };

    static void explain(const Term& term, NodeIndex node, double part, Section& sums) {
        const SpreadConstraint& constraint = term.count.constraint();
        addSum(sums, shortKey(constraint.topologyKey),
               phrase("scheduler", "%n pod(s) × ln(%1 + 2) + %2", nullptr, term.count.tally().at(node))
                   .with(term.domains, constraint.maxSkew - 1),
               part);
    }

    void conclude(std::int64_t raw, Section& sums) const {
        addSum(sums, phrase("scheduler", "Crowding"), phrase("scheduler", "the sum, rounded"), raw);
        addNote(sums,
                phrase("scheduler",
                       "Each row is matching pods × ln(domains + 2) + (maxSkew − 1). Less crowding scores higher."));
        if (defaulted_)
            addNote(
                sums,
                phrase(
                    "scheduler",
                    "The pod states no spread, so the scheduler spreads the pods of its Services and controller: %1.")
                    .with(spelling(*terms_.front().count.constraint().selector)));
    }

    IncludedNodes keyed_;
    bool defaulted_;
    std::vector<Term> terms_;
    std::uint64_t surveys_ = 0;
};

} // namespace

std::unique_ptr<Scorer> makeSpreadScorer(const SpreadPlan& plan, const PodSpec& spec, Snapshot& snapshot) {
    return plan.constraints.empty() ? nullptr : std::make_unique<SpreadScorer>(plan, spec, snapshot);
}

} // namespace numascape::scheduling::kube
