#include "core/model/selector_values.h"
#include "core/model/version_rules.h"
#include "core/scheduling/kube/node_traits.h"
#include "core/scheduling/kube/plugins.h"
#include "core/scheduling/selector_words.h"

#include <set>

namespace numascape::scheduling::kube {
namespace {

/// The nodes that the pod's required terms name; nothing if some term leaves the name open.
std::optional<std::unordered_set<Symbol>> namedNodes(const PodSpec& spec) {
    const auto& terms = spec.nodeAffinity.required;
    if (!terms || terms->empty())
        return std::nullopt;
    std::unordered_set<Symbol> names;
    for (const NodeTerm& term : *terms) {
        const auto naming = std::ranges::find(term.fields, Requirement::Operator::In, &Requirement::op);
        if (naming == term.fields.end())
            return std::nullopt;
        for (const Symbol name : naming->values)
            if (std::ranges::all_of(term.fields, [&](const Requirement& field) {
                    return field.op != Requirement::Operator::In || field.holdsFor(&name);
                }))
                names.insert(name);
    }
    return names;
}

constexpr const char* termsConflict = "pod affinity terms conflict";
constexpr const char* notNamed = "node(s) didn't satisfy plugin(s) [NodeAffinity]";

class NameFilter final : public Filter {
public:
    /// The nominated node is filtered before the names narrow anything.
    NameFilter(std::unordered_set<Symbol> names, Symbol nominated, const Snapshot& snapshot)
        : names_(std::move(names)), nominated_(names_.empty() ? Symbol() : nominated), snapshot_(snapshot) {}

    FailureCode check(NodeIndex node, Section* notes) override {
        if (const Symbol name = snapshot_.spec(node).name; names_.contains(name) || name == nominated_)
            return noFailure;
        if (notes)
            addNote(*notes, cause(), Tone::Bad);
        return 1;
    }
    Rejection rejection(FailureCode /*failure*/, NodeIndex /*node*/) override {
        return {.reasons = {names_.empty() ? termsConflict : notNamed},
                .brief = phrase("scheduler", "not the named node")};
    }

private:
    Phrase cause() const {
        if (names_.empty())
            return phrase("scheduler",
                          "The pod's node affinity demands two node names at once, which no node can have.");
        const std::set<Symbol> sorted(names_.begin(), names_.end());
        return phrase("scheduler", "The pod's node affinity names only %1.")
            .with(listOf({sorted.begin(), sorted.end()}));
    }

    std::unordered_set<Symbol> names_;
    Symbol nominated_;
    const Snapshot& snapshot_;
};

class NodeAffinityFilter final : public Filter {
public:
    NodeAffinityFilter(const PodSpec& spec, const NodeAffinity& added, Snapshot& snapshot)
        : spec_(spec), added_(added), snapshot_(snapshot) {}

    bool appendLikeness(Likeness& likeness) const override {
        appendTraitsOf(added_, snapshot_, likeness.traits);
        appendTraitsOf(spec_, snapshot_, likeness.traits);
        return true;
    }
    FailureCode check(NodeIndex index, Section* notes) override {
        const NodeSpec& node = snapshot_.spec(index);
        if (!added_.allows(node.name, node.labels)) {
            if (notes) {
                addNote(*notes, phrase("scheduler", "The scheduler's profile adds a node affinity to every pod."),
                        Tone::Bad);
                noteMismatch(*added_.required, node, *notes);
            }
            return enforced;
        }
        if (spec_.selects(node.name, node.labels))
            return noFailure;
        if (notes) {
            const NodeTerm selector{.labels = Selector::of(spec_.nodeSelector)};
            noteMismatch(selector.labels.matches(node.labels) ? *spec_.nodeAffinity.required : std::span(&selector, 1),
                         node, *notes);
        }
        return own;
    }
    Rejection rejection(FailureCode failure, NodeIndex /*node*/) override {
        return {.reasons = {failure == enforced ? "node(s) didn't match scheduler-enforced node affinity"
                                                : "node(s) didn't match Pod's node affinity/selector"},
                .brief = phrase("scheduler", "labels differ")};
    }

private:
    static constexpr FailureCode enforced = 1;
    static constexpr FailureCode own = 2;

    const PodSpec& spec_;
    const NodeAffinity& added_;
    Snapshot& snapshot_;
};

class NodeAffinityScorer final : public Scorer {
public:
    NodeAffinityScorer(const PodSpec& spec, const NodeAffinity& added, Snapshot& snapshot)
        : terms_(spec.nodeAffinity.preferred), snapshot_(snapshot) {
        terms_.insert(terms_.end(), added.preferred.begin(), added.preferred.end());
    }

    Scope scope() const override { return Scope::Feasible; }
    bool appendLikeness(Likeness& likeness) const override {
        for (const Weighted<NodeTerm>& each : terms_)
            appendTraitsOf(each.term, snapshot_, likeness.traits);
        return true;
    }
    std::int64_t score(NodeIndex index, Section* sums) override {
        const NodeSpec& node = snapshot_.spec(index);
        std::int64_t sum = 0;
        for (const auto& [weight, term] : terms_) {
            const bool matches = term.matches(node.name, node.labels);
            sum += matches ? weight : 0;
            if (sums)
                addSum(*sums, matches ? phrase("scheduler", "Matches") : phrase("scheduler", "Does not match"),
                       spelling(term.labels.empty() ? Selector{term.fields} : term.labels), matches ? weight : 0);
        }
        return sum;
    }
    std::int64_t normalise(std::int64_t raw, ScoreRange range, Section* sums) const override {
        const std::int64_t points = range.highest == 0 ? 0 : 100 * raw / range.highest;
        if (sums)
            addNormalised(*sums, range, phrase("scheduler", "100 × %1 ÷ %2").with(raw, range.highest), points);
        return points;
    }

private:
    std::vector<Weighted<NodeTerm>> terms_;
    Snapshot& snapshot_;
};

std::unique_ptr<Filter> makeNameFilter(const Pod& pod, Snapshot& snapshot) {
    auto names = namedNodes(*pod.spec);
    return names ? std::make_unique<NameFilter>(std::move(*names), pod.nominatedNode(), snapshot) : nullptr;
}

/// kube-scheduler names every plugin that has failed so far, and that includes the one on the nominated node.
void blameNominatedNodeToo(NodeIndex nominated, Ranking& ranking) {
    const std::string plugin = ranking.rejections[ranking.nodes[nominated].rejection].plugin;
    const std::set<std::string> plugins{"NodeAffinity", plugin};
    const std::string list = plugins.size() == 1 ? plugin : *plugins.begin() + ' ' + *plugins.rbegin();
    for (Rejection& rejection : ranking.rejections)
        if (rejection.reasons.size() == 1 && rejection.reasons.front() == notNamed)
            rejection.reasons = {"node(s) didn't satisfy plugin(s) [" + list + ']'};
    if (ranking.best.empty())
        ranking.message = unavailableMessage(ranking, countedReasons(ranking));
}

void rewordForNamedNodes(const Pod& pod, Snapshot& snapshot, Ranking& ranking) {
    const auto names = namedNodes(*pod.spec);
    if (names && !pod.nominatedNode().empty() && !applies(VersionRule::MessageOmitsUnnamedNodes, snapshot.version()))
        if (const auto node = snapshot.indexOf(pod.nominatedNode()); node && !ranking.nodes[*node].feasible())
            blameNominatedNodeToo(*node, ranking);
    if (!names || !ranking.best.empty())
        return;
    if (names->empty()) {
        ranking.message = unavailableMessage(ranking, termsConflict);
    } else if (applies(VersionRule::MessageOmitsUnnamedNodes, snapshot.version())) {
        Ranking named{.nodes = ranking.nodes, .rejections = ranking.rejections};
        for (Rejection& rejection : named.rejections)
            std::erase(rejection.reasons, notNamed);
        if (const std::string reasons = countedReasons(named); !reasons.empty())
            ranking.message = unavailableMessage(ranking, reasons);
    }
}

Plugin configureNodeAffinity(const Value& args) {
    const NodeAffinity added = readNodeAffinity(args["addedAffinity"]);
    return {.filter = [added](const Pod& pod, Snapshot& snapshot) -> std::unique_ptr<Filter> {
                if (!added.required && !pod.spec->nodeAffinity.required && pod.spec->nodeSelector.empty())
                    return nullptr;
                return std::make_unique<NodeAffinityFilter>(*pod.spec, added, snapshot);
            },
            .scorer = [added](const Pod& pod, Snapshot& snapshot) -> std::unique_ptr<Scorer> {
                if (added.preferred.empty() && pod.spec->nodeAffinity.preferred.empty())
                    return nullptr;
                return std::make_unique<NodeAffinityScorer>(*pod.spec, added, snapshot);
            },
            .preFilter = makeNameFilter,
            .preFilterTitle = phrase("scheduler", "Node names"),
            .finish = rewordForNamedNodes};
}

std::vector<std::string> addedAffinityFields() {
    const std::string required = "addedAffinity.requiredDuringSchedulingIgnoredDuringExecution";
    const std::string preferred = "addedAffinity.preferredDuringSchedulingIgnoredDuringExecution";
    std::vector<std::string> fields{preferred + ".weight"};
    for (const std::string& term : {required + ".nodeSelectorTerms", preferred + ".preference"})
        for (const char* list : {".matchExpressions", ".matchFields"})
            for (const char* part : {".key", ".operator", ".values"})
                fields.push_back(term + list + part);
    return fields;
}

} // namespace

PluginKind nodeAffinity() {
    return {.name = "NodeAffinity",
            .title = phrase("scheduler", "Node affinity"),
            .help = phrase("scheduler",
                           "Holds pods to the nodes whose labels they select, and favours those that they prefer."),
            .standard = true,
            .weight = 2,
            .configure = configureNodeAffinity,
            .arguments = addedAffinityFields()};
}

} // namespace numascape::scheduling::kube
