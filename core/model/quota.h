#pragma once

#include "core/model/cluster.h"

#include <map>
#include <span>
#include <unordered_map>

/// What pods take of their namespace's ResourceQuotas.
namespace numascape {

/// Whether the quota's scopes take in the pod, which is of its namespace.
bool covers(const ResourceQuota& quota, const PodSpec& spec);
/// The resource behind a name in a quota: cpu for "limits.cpu".
Symbol resourceOfQuota(Symbol name);
/// What the pod, and the claims that it brings, take under each name that the quota limits.
Quantities chargeOf(const PodSpec& spec, const ResourceQuota& quota, const Catalog& catalog);

/// How much of each quota is used: by the pods on nodes, the pending ones that an API server has stored, the claims,
/// and what the input left out. It counts when it is first asked, and then follows the nodes.
class QuotaLedger {
public:
    /// The catalog must outlive it.
    QuotaLedger(const Catalog& catalog, std::span<const Pod> pending);

    /// `quota` is one of the catalog's, and `nodes` are those that it has followed.
    const Quantities& used(const ResourceQuota& quota, std::span<const NodePtr> nodes);
    void follow(const Node& before, const Node& after);
    std::span<const ResourceQuota* const> quotasIn(Symbol namespaceName) const;

private:
    void count(std::span<const NodePtr> nodes);
    void charge(const PodSpec& spec, std::int64_t pods);

    const Catalog* catalog_;
    std::unordered_map<Symbol, std::vector<const ResourceQuota*>> byNamespace_;
    std::unordered_map<Symbol, PodSpecPtr> stored_;   ///< They count whether or not they are given a node.
    std::map<const ResourceQuota*, Quantities> used_; ///< Empty until it has counted.
};

} // namespace numascape
