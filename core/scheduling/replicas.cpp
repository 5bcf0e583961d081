#include "core/scheduling/replicas.h"

#include "core/model/claims.h"
#include "core/scheduling/dra/dynamic_resources.h"
#include "core/scheduling/kube/plugins.h"

namespace numascape::scheduling {
namespace {

/// The label keys that Services and controllers select by.
struct CatalogKeys {
    explicit CatalogKeys(const Snapshot& snapshot) {
        for (const Catalog::Service& service : snapshot.catalog().services)
            for (const auto& [key, value] : service.selector)
                keys.insert(key);
        for (const auto& [controller, selector] : snapshot.catalog().controllers)
            for (const Requirement& requirement : selector.requirements)
                keys.insert(requirement.key);
    }

    std::unordered_set<Symbol> keys;
};

bool anySelectorReads(Symbol key, const PodSpec& spec, Snapshot& snapshot) {
    const auto reads = [&](const std::optional<Selector>& selector) {
        return selector && std::ranges::count(selector->requirements, key, &Requirement::key) > 0;
    };
    return snapshot.derived<CatalogKeys>().keys.contains(key) || snapshot.pods().termsRead(key) ||
           std::ranges::any_of(spec.spread, reads, &SpreadConstraint::selector) ||
           std::ranges::any_of(termsOf(spec), [&](const HeldTerm& held) { return reads(held.term->selector); });
}

/// Whether `other` has each label of `spec` that matters.
bool labelsCovered(const PodSpec& spec, const Labels& other, Snapshot& snapshot) {
    return std::ranges::all_of(spec.labels, [&](const Labels::Entry& own) {
        const Symbol* value = other.find(own.first);
        return (value && *value == own.second) || !anySelectorReads(own.first, spec, snapshot);
    });
}

/// Whether no rule reads more of the claim than where its volume is.
bool onlyPlaceMatters(const ClaimState& state, Snapshot& snapshot) {
    const bool settled = state.standing == ClaimState::Standing::Unchecked ||
                         (state.standing == ClaimState::Standing::Bound && state.volume);
    const bool sound = !state.claim || (!state.claim->deleting && state.claim->phase != VolumeClaim::Phase::Lost);
    return settled && sound && state.use->podUid.empty() && !state.isSoleUse() &&
           !kube::limitsVolumesOf(state.driver(), snapshot);
}

bool volumesOnSameNodes(const PodSpec& left, const PodSpec& right, Snapshot& snapshot) {
    if (left.volumeClaims == right.volumeClaims)
        return true;
    const auto alike = [&](const ClaimState& one, const ClaimState& other) {
        if (!onlyPlaceMatters(one, snapshot) || !onlyPlaceMatters(other, snapshot))
            return false;
        if (!one.volume || !other.volume)
            return one.volume == other.volume;
        return one.use->isEphemeral() == other.use->isEphemeral() && one.volume->labels == other.volume->labels &&
               one.volume->nodeAffinity == other.volume->nodeAffinity;
    };
    return std::ranges::equal(claimsOf(left, snapshot.catalog()), claimsOf(right, snapshot.catalog()), alike);
}

} // namespace

bool scheduledAlike(const PodSpec& left, const PodSpec& right, Snapshot& snapshot) {
    if (left.owner != right.owner || left.request != right.request || left.containers != right.containers ||
        !labelsCovered(left, right.labels, snapshot) || !labelsCovered(right, left.labels, snapshot) ||
        !volumesOnSameNodes(left, right, snapshot))
        return false;
    PodSpec disguised = right;
    disguised.labels = left.labels;
    disguised.volumeClaims = left.volumeClaims;
    if (dra::claimAlike(left, right, snapshot.catalog()))
        disguised.resourceClaims = left.resourceClaims;
    return disguised == left;
}

bool askAlikeOfNodes(const PodSpec& left, const PodSpec& right) {
    if (left.request != right.request || left.containers.size() != right.containers.size() ||
        left.isDaemon() != right.isDaemon() || left.hasClaims())
        return false;
    PodSpec disguised = right;
    disguised.namespaceName = left.namespaceName;
    disguised.labels = left.labels;
    disguised.owner = left.owner;
    disguised.affinity = left.affinity;
    disguised.antiAffinity = left.antiAffinity;
    disguised.spread = left.spread;
    for (std::size_t index = 0; index < left.containers.size(); ++index) {
        disguised.containers[index].name = left.containers[index].name;
        disguised.containers[index].image = left.containers[index].image;
    }
    return disguised == left;
}

} // namespace numascape::scheduling
