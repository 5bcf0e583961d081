#include "core/scheduling/kube/spread_counts.h"

#include "core/model/input_error.h"
#include "core/model/ranges.h"
#include "core/model/selector_values.h"
#include "core/scheduling/kube/bound_labels.h"
#include "core/scheduling/kube/node_traits.h"
#include "core/scheduling/kube/taints.h"
#include "core/scheduling/resource_arguments.h"

#include <array>
#include <map>
#include <unordered_map>
#include <utility>

namespace numascape::scheduling::kube {
namespace {

struct ServicesByNamespace {
    explicit ServicesByNamespace(const Snapshot& snapshot) {
        for (const Catalog::Service& service : snapshot.catalog().services)
            selectors.emplace(service.namespaceName, Selector::of(service.selector));
    }

    std::multimap<Symbol, Selector> selectors;
};

/// The catalog orders controllers by their texts, which makes finding one slow.
struct ControllersFound {
    explicit ControllersFound(const Snapshot& snapshot) : all(snapshot.catalog().controllers) {}

    /// Null if the catalog lacks it.
    const Selector* selectorOf(const PodSpec& spec) const {
        const Catalog::ControllerKey key{spec.namespaceName, spec.owner.kind, spec.owner.name};
        auto& [known, selector] = lastByName[spec.owner.name];
        if (std::exchange(known, key) != key)
            selector = findIn(all, key);
        return selector;
    }

    const std::map<Catalog::ControllerKey, Selector>& all;
    mutable std::unordered_map<Symbol, std::pair<Catalog::ControllerKey, const Selector*>> lastByName;
};

/// What the pod's Services and its controller all select.
Selector siblingsOf(const PodSpec& spec, Snapshot& snapshot) {
    Selector siblings;
    const auto add = [&](const Selector& selector) {
        for (const Requirement& requirement : selector.requirements)
            if (std::ranges::count(siblings.requirements, requirement) == 0)
                siblings.requirements.push_back(requirement);
    };
    const auto [first, last] = snapshot.derived<ServicesByNamespace>().selectors.equal_range(spec.namespaceName);
    for (auto service = first; service != last; ++service)
        if (service->second.matches(spec.labels))
            add(service->second);
    if (const Selector* selector = snapshot.derived<ControllersFound>().selectorOf(spec))
        add(*selector);
    return siblings;
}

} // namespace

SpreadDefaults::SpreadDefaults(const Value& args)
    : builtIn_(readOneOf(args["defaultingType"], std::array{"System", "List"}) == 0) {
    const Value& listed = args["defaultConstraints"];
    if (builtIn_ && !listed.items().empty())
        throw InputError(phrase("scheduler", "defaultConstraints need defaultingType: List"), listed.line());
    if (builtIn_)
        constraints_ = {{.topologyKey = label::hostname, .maxSkew = 3, .required = false},
                        {.topologyKey = label::zone, .maxSkew = 5, .required = false}};
    for (const Value& item : listed.items())
        constraints_.push_back(readSpreadConstraint(item, {}));
}

SpreadPlan SpreadDefaults::planFor(const PodSpec& spec, bool required, Snapshot& snapshot) const {
    SpreadPlan plan{.defaulted = spec.spread.empty(), .needsAllKeys = !spec.spread.empty() || !builtIn_};
    const std::vector<SpreadConstraint>& all = plan.defaulted ? constraints_ : spec.spread;
    plan.constraints.reserve(std::ranges::count(all, required, &SpreadConstraint::required));
    std::ranges::copy_if(all, std::back_inserter(plan.constraints),
                         [&](const SpreadConstraint& each) { return each.required == required; });
    if (!plan.defaulted || plan.constraints.empty())
        return plan;
    const Selector siblings = siblingsOf(spec, snapshot);
    if (siblings.empty())
        return {};
    for (SpreadConstraint& constraint : plan.constraints)
        constraint.selector = siblings;
    return plan;
}

IncludedNodes::IncludedNodes(const SpreadPlan& plan, const SpreadConstraint& constraint, const PodSpec& spec,
                             Snapshot& snapshot)
    : IncludedNodes(plan, constraint.honourNodeAffinity ? &spec : nullptr, constraint.honourTaints ? &spec : nullptr,
                    snapshot) {}

IncludedNodes::IncludedNodes(const SpreadPlan& plan, const PodSpec* selecting, const PodSpec* tolerating,
                             Snapshot& snapshot) {
    Traits traits;
    traits.reserve(plan.constraints.size());
    for (const SpreadConstraint& constraint : plan.constraints)
        traits.push_back(&snapshot.domains(constraint.topologyKey).peers);
    if (selecting)
        appendTraitsOf(*selecting, snapshot, traits);
    if (tolerating)
        traits.push_back(&snapshot.derived<TaintLists>().ofNode);
    classes_ = snapshot.classes(traits);
    byClass_.resize(classes_->size());
    for (NodeClasses::Id id = 0; id < classes_->size(); ++id) {
        const NodeSpec& node = snapshot.spec(classes_->membersOf(id).front());
        const auto hasKey = [&](const SpreadConstraint& each) { return node.labels.contains(each.topologyKey); };
        byClass_[id] = (!plan.needsAllKeys || std::ranges::all_of(plan.constraints, hasKey)) &&
                       (!selecting || selecting->selects(node.name, node.labels)) &&
                       (!tolerating || !barringTaint(*tolerating, node.taints));
        all_ = all_ && byClass_[id];
    }
}

SpreadCount::SpreadCount(const SpreadConstraint& stated, Symbol namespaceName, const Domains& domains,
                         IncludedNodes included, Snapshot& snapshot)
    : constraint_(stated), namespaceName_(namespaceName), tally_(domains), included_(std::move(included)),
      snapshot_(&snapshot), readsBoundLabels_(readsBoundLabels(stated.selector, snapshot.version())) {
    if (!stated.selector || stated.selector->empty())
        return;
    const Selector everyPod;
    snapshot.pods().visitCandidates(readsBoundLabels_ ? everyPod : *stated.selector, [&](const PodIndex::Group& group) {
        if (readsBoundLabels_ || counts(*group.spec))
            for (const auto& [node, count] : group.places)
                if (included_.contains(node) && (!readsBoundLabels_ || countsOn(node, *group.spec)))
                    tally_.add(node, count);
    });
}

bool SpreadCount::counts(const PodSpec& other) const {
    const std::optional<Selector>& selector = constraint_.selector;
    return other.namespaceName == namespaceName_ && !other.deleting && selector && !selector->empty() &&
           selector->matches(other.labels);
}

bool SpreadCount::countsOn(NodeIndex node, const PodSpec& other) const {
    return readsBoundLabels_ ? counts(asBoundTo(snapshot_->spec(node), other)) : counts(other);
}

bool SpreadCount::update(const PodMove& move) {
    if (!included_.contains(move.node) || !countsOn(move.node, *move.spec))
        return false;
    tally_.add(move.node, move.count);
    return true;
}

bool SpreadCount::suppose(const PodMove& move) {
    if (!included_.contains(move.node) || move.spec->namespaceName != namespaceName_ || !constraint_.selector ||
        !constraint_.selector->matches(move.spec->labels))
        return false;
    tally_.add(move.node, move.count);
    return true;
}

} // namespace numascape::scheduling::kube
