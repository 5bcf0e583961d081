#pragma once

#include "core/scheduling/plugin.h"

namespace numascape::scheduling::kube {

/// A number for each domain of a topology key, such as the matching pods in each zone.
class DomainTally {
public:
    explicit DomainTally(const Domains& domains) : domains_(&domains), sums_(domains.values.size()) {}

    Symbol key() const { return domains_->key; }
    std::int32_t domainOf(NodeIndex node) const { return domains_->ofNode[node]; }
    bool covers(NodeIndex node) const { return domainOf(node) != Domains::none; }
    bool isAlone(NodeIndex node) const { return domains_->sizes[domainOf(node)] == 1; }
    /// "zone=a", for a node that is covered.
    std::string placeOf(NodeIndex node) const { return key().str() + '=' + domains_->values[domainOf(node)].str(); }
    const Column& sums() const { return sums_; }

    /// 0 for a node without the key.
    std::int64_t at(NodeIndex node) const { return covers(node) ? sums_[domainOf(node)] : 0; }
    void add(NodeIndex node, std::int64_t amount) {
        if (!covers(node))
            return;
        if (isAlone(node) && at(node) == 0 && marked_.size() < domains_->ofNode.size())
            marked_.push_back(node);
        sums_[domainOf(node)] += amount;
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

private:
    const Domains* domains_;
    Column sums_;
    std::vector<NodeIndex> marked_; ///< Those that are alone and have had a number, until it is as long as the cluster.
};

} // namespace numascape::scheduling::kube
