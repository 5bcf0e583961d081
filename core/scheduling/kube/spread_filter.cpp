#include "core/scheduling/kube/spread_counts.h"
#include "core/scheduling/selector_words.h"

namespace numascape::scheduling::kube {
namespace {

/// A DoNotSchedule constraint, which also knows its emptiest domain.
class SkewLimit {
public:
    SkewLimit(SpreadCount counted, const PodSpec& spec) : count_(std::move(counted)) {
        const std::optional<Selector>& selector = count_.constraint().selector;
        self_ = selector && selector->matches(spec.labels) ? 1 : 0;
        const NodeClasses& classes = count_.included().classes();
        std::vector<bool> seen(tally().domains());
        std::int64_t empty = 0;
        for (NodeClasses::Id id = 0; id < classes.size(); ++id) {
            const std::span<const NodeIndex> members = classes.membersOf(id);
            const NodeIndex first = members.front();
            if (!count_.included().contains(first) || seen[tally().domainOf(first)])
                continue;
            seen[tally().domainOf(first)] = true;
            for (const NodeIndex node : tally().isAlone(first) ? members : members.first(1)) {
                ++(tally().at(node) == 0 ? empty : domainsBySum_[tally().at(node)]);
                ++domains_;
            }
        }
        if (empty > 0)
            domainsBySum_[0] = empty;
    }

    const DomainTally& tally() const { return count_.tally(); }
    bool exceededOn(NodeIndex node) const { return skewOn(node) > count_.constraint().maxSkew; }

    void follow(const PodMove& move, bool (SpreadCount::*change)(const PodMove&)) {
        const std::int64_t before = tally().at(move.node);
        if (!(count_.*change)(move))
            return;
        ++domainsBySum_[tally().at(move.node)];
        if (--domainsBySum_[before] == 0)
            domainsBySum_.erase(before);
    }

    void explain(NodeIndex node, Section& notes) const {
        const SpreadConstraint& constraint = count_.constraint();
        const Tone tone = exceededOn(node) ? Tone::Bad : Tone::Muted;
        addNote(
            notes,
            phrase(
                "scheduler",
                "With the pod, %1 would hold %n matching pod(s) and the emptiest domain %2: a skew of %3, where %4 is allowed.",
                nullptr, tally().at(node) + self_)
                .with(tally().placeOf(node), fewest(), skewOn(node), constraint.maxSkew),
            tone);
        if (tooFewDomains())
            addNote(notes,
                    phrase("scheduler",
                           "The emptiest counts as 0, because the pod wants %1 {domain|domains} and finds only %2.",
                           nullptr, constraint.minDomains)
                        .with(constraint.minDomains, domains_),
                    tone);
    }

private:
    bool tooFewDomains() const { return domains_ < std::max(count_.constraint().minDomains, 1); }
    std::int64_t fewest() const { return tooFewDomains() ? 0 : domainsBySum_.begin()->first; }
    std::int64_t skewOn(NodeIndex node) const { return tally().at(node) + self_ - fewest(); }

    SpreadCount count_;
    std::int64_t self_ = 0;
    std::int64_t domains_ = 0;
    std::map<std::int64_t, std::int64_t> domainsBySum_;
};

class SpreadFilter final : public Filter {
public:
    SpreadFilter(const SpreadPlan& plan, const PodSpec& spec, Snapshot& snapshot) {
        for (const SpreadConstraint& constraint : plan.constraints)
            limits_.emplace_back(SpreadCount(constraint, spec.namespaceName, snapshot.domains(constraint.topologyKey),
                                             IncludedNodes(plan, constraint, spec, snapshot), snapshot),
                                 spec);
    }

    Scope scope() const override { return Scope::Cluster; }
    void appendEquivalenceKey(NodeIndex node, std::vector<std::int64_t>& key) const override {
        for (const SkewLimit& limit : limits_)
            key.push_back(limit.tally().equivalenceOf(node));
    }
    bool appendBasis(Basis& basis) const override {
        return std::ranges::all_of(limits_, [&](const SkewLimit& limit) { return limit.tally().appendBasis(basis); });
    }
    bool appendLikeness(Likeness& likeness) const override {
        return std::ranges::all_of(limits_,
                                   [&](const SkewLimit& limit) { return limit.tally().appendLikeness(likeness); });
    }
    bool update(const PodMove& move) override {
        for (SkewLimit& limit : limits_)
            limit.follow(move, &SpreadCount::update);
        return true;
    }
    void suppose(const PodMove& move) override {
        for (SkewLimit& limit : limits_)
            limit.follow(move, &SpreadCount::suppose);
    }

    FailureCode check(NodeIndex node, Section* notes) override {
        for (std::size_t i = 0; i < limits_.size(); ++i) {
            const SkewLimit& limit = limits_[i];
            if (!limit.tally().covers(node)) {
                if (notes)
                    addNote(*notes,
                            phrase("scheduler", "The pod is spread over the label %1, which the node lacks.")
                                .with(limit.tally().key()),
                            Tone::Bad);
                return FailureCode{1} + i;
            }
            if (notes)
                limit.explain(node, *notes);
            if (limit.exceededOn(node))
                return FailureCode{1} + limits_.size();
        }
        return noFailure;
    }
    Rejection rejection(FailureCode failure, NodeIndex /*node*/) override {
        const std::string reason = "node(s) didn't match pod topology spread constraints";
        if (failure > limits_.size())
            return {.reasons = {reason}, .brief = phrase("scheduler", "uneven spread"), .curable = true};
        return {.reasons = {reason + " (missing required label)"},
                .brief = phrase("scheduler", "no label %1").with(shortKey(limits_[failure - 1].tally().key()))};
    }

private:
    std::vector<SkewLimit> limits_;
};

} // namespace

std::unique_ptr<Filter> makeSpreadFilter(const SpreadPlan& plan, const PodSpec& spec, Snapshot& snapshot) {
    return plan.constraints.empty() ? nullptr : std::make_unique<SpreadFilter>(plan, spec, snapshot);
}

} // namespace numascape::scheduling::kube
