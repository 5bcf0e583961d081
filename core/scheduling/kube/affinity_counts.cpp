#include "core/scheduling/kube/affinity_counts.h"

#include "core/model/version_rules.h"
#include "core/scheduling/kube/bound_labels.h"

namespace numascape::scheduling::kube {
namespace {

/// `fits` says whether the other pod's namespace fits a namespaceSelector.
template <typename Fits>
bool termMatches(const PodTerm& term, Symbol ownNamespace, const PodSpec& other, Fits fits) {
    if (!term.selector || !term.selector->matches(other.labels))
        return false;
    if (term.namespaces.empty() && !term.namespaceSelector)
        return other.namespaceName == ownNamespace;
    return std::ranges::count(term.namespaces, other.namespaceName) > 0 ||
           (term.namespaceSelector && fits(*term.namespaceSelector));
}

} // namespace

MatchCount::MatchCount(const PodTerm& term, std::span<const PodTerm> terms, const PodSpec& spec, Snapshot& snapshot)
    : term_(&term), terms_(terms), namespaceName_(spec.namespaceName), snapshot_(&snapshot),
      readsBoundLabels_(std::ranges::any_of(
          terms, [&](const PodTerm& each) { return readsBoundLabels(each.selector, snapshot.version()); })),
      tally_(snapshot.domains(term.topologyKey)) {
    if (!term.selector)
        return;
    const Selector everyPod;
    snapshot.pods().visitCandidates(readsBoundLabels_ ? everyPod : *term.selector, [&](const PodIndex::Group& group) {
        if (readsBoundLabels_ || matches(*group.spec))
            for (const auto& [node, count] : group.places)
                if (!readsBoundLabels_ || matchesOn(node, *group.spec))
                    add(node, count);
    });
}

bool MatchCount::matches(const PodSpec& other) const {
    // Some versions also try the selector on no labels at all, so one that only excludes fits every namespace.
    const auto fits = [&](const Selector& selector) {
        return (selector.matches({}) && !applies(VersionRule::ExactNamespaceSelector, snapshot_->version())) ||
               selector.matches(snapshot_->catalog().labelsOfNamespace(other.namespaceName));
    };
    return std::ranges::all_of(terms_,
                               [&](const PodTerm& each) { return termMatches(each, namespaceName_, other, fits); });
}

bool MatchCount::matchesOn(NodeIndex node, const PodSpec& other) const {
    return readsBoundLabels_ ? matches(asBoundTo(snapshot_->spec(node), other)) : matches(other);
}

void MatchCount::add(NodeIndex node, std::int64_t count) {
    tally_.add(node, count);
    total_ += tally_.covers(node) ? count : 0;
}

void MatchCount::update(const PodMove& move) {
    if (matchesOn(move.node, *move.spec))
        add(move.node, move.count);
}

TermSums::TermSums(Worth worth, const PodSpec& spec, Snapshot& snapshot)
    : worth_(std::move(worth)), spec_(spec), snapshot_(snapshot) {
    // Tallies for the pod's own topology keys are made at once: a new key would force a rebuild when a replica lands.
    for (const HeldTerm& held : termsOf(spec))
        if (gives(spec, held))
            tallyOf(held.term->topologyKey);
    snapshot.pods().visitTerms(spec.labels, [&](const PodIndex::Group& group, const HeldTerm& held) {
        if (!group.places.empty() && gives(*group.spec, held))
            add(held, group.places);
    });
}

bool TermSums::gives(const PodSpec& holder, const HeldTerm& held) const {
    return worth_(held) && termMatches(*held.term, holder.namespaceName, spec_, [&](const Selector& selector) {
               return selector.matches(snapshot_.catalog().labelsOfNamespace(spec_.namespaceName));
           });
}

bool TermSums::givenBy(const PodSpec& holder, Symbol key) const {
    return std::ranges::any_of(
        termsOf(holder), [&](const HeldTerm& held) { return held.term->topologyKey == key && gives(holder, held); });
}

DomainTally& TermSums::tallyOf(Symbol key) {
    const auto place = std::ranges::lower_bound(tallies_, key, {}, &DomainTally::key);
    return place != tallies_.end() && place->key() == key ? *place : *tallies_.emplace(place, snapshot_.domains(key));
}

void TermSums::add(const HeldTerm& held, std::span<const PodIndex::Group::Place> places) {
    DomainTally& tally = tallyOf(held.term->topologyKey);
    const std::int64_t each = *worth_(held);
    for (const auto& [node, count] : places) {
        tally.add(node, each * count);
        givers_ += tally.covers(node) ? count : 0;
    }
}

bool TermSums::update(const PodMove& move) {
    const std::size_t keys = tallies_.size();
    const PodIndex::Group::Place place{move.node, move.count};
    for (const HeldTerm& held : termsOf(*move.spec))
        if (gives(*move.spec, held))
            add(held, {&place, 1});
    return tallies_.size() == keys;
}

} // namespace numascape::scheduling::kube
