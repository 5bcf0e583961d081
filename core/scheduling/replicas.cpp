#include "core/scheduling/replicas.h"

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

bool volumesOnSameNodes(const PodSpec& left, const PodSpec& right, const Catalog& catalog) {
    return std::ranges::equal(left.volumeClaims, right.volumeClaims, [&](Symbol leftClaim, Symbol rightClaim) {
        const NodeAffinity* one = volumeOf(left, leftClaim, catalog);
        const NodeAffinity* other = volumeOf(right, rightClaim, catalog);
        return one == other || (one && other && *one == *other);
    });
}

} // namespace

const NodeAffinity* volumeOf(const PodSpec& spec, Symbol claim, const Catalog& catalog) {
    if (catalog.volumes.empty())
        return nullptr;
    const auto found = catalog.volumes.find(Symbol(spec.namespaceName.str() + '/' + claim.str()));
    return found == catalog.volumes.end() ? nullptr : &found->second;
}

bool scheduledAlike(const PodSpec& left, const PodSpec& right, Snapshot& snapshot) {
    if (left.owner != right.owner || left.request != right.request || left.containers != right.containers ||
        !labelsCovered(left, right.labels, snapshot) || !labelsCovered(right, left.labels, snapshot) ||
        !volumesOnSameNodes(left, right, snapshot.catalog()))
        return false;
    PodSpec disguised = right;
    disguised.labels = left.labels;
    disguised.volumeClaims = left.volumeClaims;
    return disguised == left;
}

} // namespace numascape::scheduling
