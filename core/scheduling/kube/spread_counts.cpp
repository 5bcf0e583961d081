#include "core/scheduling/kube/spread_counts.h"

#include "core/model/input_error.h"
#include "core/model/selector_values.h"
#include "core/scheduling/kube/bound_labels.h"
#include "core/scheduling/kube/taints.h"
#include "core/scheduling/resource_arguments.h"

#include <array>

namespace numascape::scheduling::kube {
namespace {

struct ServicesByNamespace {
    explicit ServicesByNamespace(const Snapshot& snapshot) {
        for (const Catalog::Service& service : snapshot.catalog().services)
            selectors.emplace(service.namespaceName, Selector::of(service.selector));
    }

    std::multimap<Symbol, Selector> selectors;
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
    const auto& controllers = snapshot.catalog().controllers;
    if (const auto found = controllers.find({spec.namespaceName, spec.owner.kind, spec.owner.name});
        found != controllers.end())
        add(found->second);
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
    std::ranges::copy_if(plan.defaulted ? constraints_ : spec.spread, std::back_inserter(plan.constraints),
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

SpreadCount::SpreadCount(const SpreadConstraint& stated, Symbol namespaceName, const Domains& domains,
                         std::vector<bool> included, Snapshot& snapshot)
    : constraint_(stated), namespaceName_(namespaceName), tally_(domains), included_(std::move(included)),
      snapshot_(&snapshot), readsBoundLabels_(readsBoundLabels(stated.selector, snapshot.version())) {
    if (!stated.selector || stated.selector->empty())
        return;
    const Selector everyPod;
    snapshot.pods().visitCandidates(readsBoundLabels_ ? everyPod : *stated.selector, [&](const PodIndex::Group& group) {
        if (readsBoundLabels_ || counts(*group.spec))
            for (const auto& [node, count] : group.places)
                if (included_[node] && (!readsBoundLabels_ || countsOn(node, *group.spec)))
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
    if (!included_[move.node] || !countsOn(move.node, *move.spec))
        return false;
    tally_.add(move.node, move.count);
    return true;
}

bool SpreadCount::suppose(const PodMove& move) {
    if (!included_[move.node] || move.spec->namespaceName != namespaceName_ || !constraint_.selector ||
        !constraint_.selector->matches(move.spec->labels))
        return false;
    tally_.add(move.node, move.count);
    return true;
}

std::vector<bool> nodesWithKeys(const SpreadPlan& plan, Snapshot& snapshot) {
    std::vector<bool> nodes(snapshot.size(), true);
    if (!plan.needsAllKeys)
        return nodes;
    for (const SpreadConstraint& constraint : plan.constraints) {
        const Domains& domains = snapshot.domains(constraint.topologyKey);
        for (NodeIndex node = 0; node < snapshot.size(); ++node)
            if (domains.ofNode[node] == Domains::none)
                nodes[node] = false;
    }
    return nodes;
}

std::vector<bool> includedNodes(std::vector<bool> nodes, const SpreadConstraint& constraint, const PodSpec& spec,
                                const Snapshot& snapshot) {
    const bool selective = constraint.honourNodeAffinity && (spec.nodeAffinity.required || !spec.nodeSelector.empty());
    if (!selective && !constraint.honourTaints)
        return nodes;
    for (NodeIndex index = 0; index < snapshot.size(); ++index) {
        const NodeSpec& node = snapshot.spec(index);
        if ((selective && !spec.selects(node.name, node.labels)) ||
            (constraint.honourTaints && barringTaint(spec, node.taints)))
            nodes[index] = false;
    }
    return nodes;
}

} // namespace numascape::scheduling::kube
