#pragma once

#include "core/scheduling/kube/sparse_sums.h"
#include "core/scheduling/plugin.h"

namespace numascape::scheduling::kube {

/// A number for each domain of a topology key, such as the matching pods in each zone.
class DomainTally {
public:
    explicit DomainTally(const Domains& domains) : domains_(&domains) {}

    Symbol key() const { return domains_->key; }
    std::int32_t domainOf(NodeIndex node) const { return domains_->ofNode[node]; }
    bool covers(NodeIndex node) const { return domainOf(node) != Domains::none; }
    bool isAlone(NodeIndex node) const { return domains_->allAlone || domains_->sizes[domainOf(node)] == 1; }
    /// "zone=a", for a node that is covered.
    std::string placeOf(NodeIndex node) const { return key().str() + '=' + domains_->values[domainOf(node)].str(); }
    std::size_t domains() const { return domains_->values.size(); }

    /// 0 for a node without the key.
    std::int64_t at(NodeIndex node) const { return covers(node) ? sums_.at(domainOf(node)) : 0; }
    void add(NodeIndex node, std::int64_t amount) {
        if (covers(node) && sums_.add(domainOf(node), amount) == 0 && isAlone(node) &&
            marked_.size() < domains_->ofNode.size())
            marked_.push_back(node);
    }
    /// Part of a Rule's equivalence key. Nodes of one domain are equivalent. So are nodes that are each a domain by
    /// themselves, as under kubernetes.io/hostname, if their numbers are equal.
    std::int64_t equivalenceOf(NodeIndex node) const {
        return covers(node) && isAlone(node) ? 2 * at(node) : 2 * std::int64_t{domainOf(node)} + 1;
    }
    /// For a Rule that has `equivalenceOf` in its key.
    bool appendBasis(Basis& basis) const {
        basis.sources.push_back(domains_);
        basis.marked.insert(basis.marked.end(), marked_.begin(), marked_.end());
        return marked_.size() < domains_->ofNode.size();
    }
    /// For a Rule that reads of a node no more than `equivalenceOf` tells.
    bool appendLikeness(Likeness& likeness) const {
        likeness.traits.push_back(&domains_->peers);
        likeness.marked.insert(likeness.marked.end(), marked_.begin(), marked_.end());
        return marked_.size() < domains_->ofNode.size();
    }

private:
    const Domains* domains_;
    SparseSums sums_;               ///< By domain.
    std::vector<NodeIndex> marked_; ///< Those that are alone and have had a number, until it is as long as the cluster.
};

} // namespace numascape::scheduling::kube
