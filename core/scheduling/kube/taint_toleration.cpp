#include "core/model/version_rules.h"
#include "core/scheduling/kube/node_traits.h"
#include "core/scheduling/kube/plugins.h"
#include "core/scheduling/kube/taints.h"
#include "core/scheduling/selector_words.h"

namespace numascape::scheduling::kube {
namespace {

class TaintFilter final : public Filter {
public:
    TaintFilter(const Pod& pod, Snapshot& snapshot)
        : taints_(snapshot.derived<TaintLists>()),
          namesTaint_(applies(VersionRule::ReasonNamesTaint, snapshot.version())) {
        for (const std::vector<Taint>& list : taints_.lists)
            barring_.push_back(barringTaint(*pod.spec, list));
    }

    Scope scope() const override {
        return std::ranges::count(barring_, nullptr) == std::ssize(barring_) ? Scope::None : Scope::Node;
    }
    bool appendLikeness(Likeness& likeness) const override {
        likeness.traits.push_back(&taints_.ofNode);
        return true;
    }
    FailureCode check(NodeIndex node, Section* notes) override {
        const Taint* taint = barring_[taints_.ofNode[node]];
        if (!taint)
            return noFailure;
        if (notes)
            addNote(*notes,
                    phrase("scheduler", "The node has the taint %1, which the pod does not tolerate.")
                        .with(spelling(*taint)),
                    Tone::Bad);
        return FailureCode{1} + taint->key.id() + (namesTaint_ ? FailureCode{taint->value.id()} << 32 : 0);
    }
    Rejection rejection(FailureCode /*failure*/, NodeIndex node) override {
        const Taint& taint = *barring_[taints_.ofNode[node]];
        return {.reasons = {namesTaint_
                                ? "node(s) had untolerated taint {" + taint.key.str() + ": " + taint.value.str() + '}'
                                : "node(s) had untolerated taint(s)"},
                .brief = phrase("scheduler", "taint %1").with(shortKey(taint.key))};
    }

private:
    const TaintLists& taints_;
    bool namesTaint_;
    std::vector<const Taint*> barring_; ///< By list.
};

class TaintScorer final : public Scorer {
public:
    TaintScorer(const Pod& pod, Snapshot& snapshot)
        : taints_(snapshot.derived<TaintLists>()), unwanted_(taints_.lists.size()) {
        for (std::size_t list = 0; list < unwanted_.size(); ++list)
            for (const Taint& taint : taints_.lists[list])
                if (taint.effect == TaintEffect::PreferNoSchedule && !pod.spec->tolerates(taint)) {
                    unwanted_[list].push_back(&taint);
                    reach_ = Scope::Feasible;
                }
    }

    Scope scope() const override { return reach_; }
    bool appendLikeness(Likeness& likeness) const override {
        likeness.traits.push_back(&taints_.ofNode);
        return true;
    }
    std::int64_t score(NodeIndex node, Section* sums) override {
        const std::vector<const Taint*>& unwanted = unwanted_[taints_.ofNode[node]];
        if (sums) {
            addSum(*sums, phrase("scheduler", "Taints"), phrase("scheduler", "soft, and not tolerated"),
                   unwanted.size());
            for (const Taint* taint : unwanted)
                addNote(*sums, phrase("scheduler", "The node has the taint %1, which the pod does not tolerate.")
                                   .with(spelling(*taint)));
        }
        return std::ssize(unwanted);
    }
    std::int64_t normalise(std::int64_t raw, ScoreRange range, Section* sums) const override {
        const std::int64_t points = range.highest == 0 ? 100 : 100 - 100 * raw / range.highest;
        if (sums)
            addNormalised(*sums, range, phrase("scheduler", "100 − 100 × %1 ÷ %2").with(raw, range.highest), points);
        return points;
    }

private:
    const TaintLists& taints_;
    std::vector<std::vector<const Taint*>> unwanted_; ///< By list.
    Scope reach_ = Scope::None;
};

} // namespace

PluginKind taintToleration() {
    return {.name = "TaintToleration",
            .title = phrase("scheduler", "Taints"),
            .help = phrase("scheduler", "Keeps pods off nodes whose taints they do not tolerate."),
            .standard = true,
            .weight = 3,
            .configure = [](const Value& /*args*/) {
                return Plugin{.filter = makeRule<TaintFilter>, .scorer = makeRule<TaintScorer>};
            }};
}

} // namespace numascape::scheduling::kube
