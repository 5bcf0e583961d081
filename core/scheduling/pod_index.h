#pragma once

#include "core/model/cluster.h"

#include <memory_resource>
#include <unordered_map>
#include <unordered_set>

namespace numascape::scheduling {

/// Pods of one spec that came to a node or, with a negative count, left it.
struct PodMove {
    NodeIndex node = 0;
    std::int32_t count = 0;
    const PodSpec* spec = nullptr;
};

/// One of a pod's affinity or anti-affinity terms.
struct HeldTerm {
    const PodTerm* term = nullptr;
    bool anti = false;
    bool required = false;
    int weight = 0; ///< Of a preferred term.
};

std::vector<HeldTerm> termsOf(const PodSpec& spec);

/// The running pods, grouped by spec and found by label.
class PodIndex {
public:
    using GroupId = std::uint32_t;
    struct Group {
        struct Place {
            NodeIndex node;
            std::int32_t count;
        };
        PodSpecPtr spec;
        std::pmr::vector<Place> places; ///< By node. A group whose pods have all gone stays, with none.
    };

    explicit PodIndex(std::span<const NodePtr> nodes);

    const std::vector<Group>& groups() const { return groups_; }
    /// One for each of the node's pods.
    std::span<const GroupId> on(NodeIndex node) const { return onNode_[node]; }
    bool mostlyGone() const;

    /// Visits at least the running pods whose labels match, each once.
    void visitCandidates(const Selector& selector, const std::function<void(const Group&)>& visit);
    /// Visits at least the running pods' terms whose selectors match the labels, each once.
    void visitTerms(const Labels& labels, const std::function<void(const Group&, const HeldTerm&)>& visit);
    /// Whether a term of any pod that has run here reads that label.
    bool termsRead(Symbol labelKey);

    void replace(NodeIndex index, const Node& node, std::vector<PodMove>& moves);

private:
    template <typename T>
    using ByValue = std::unordered_map<Symbol, std::vector<T>>;
    struct LabelIndex {
        GroupId indexed = 0;
        ByValue<GroupId> groups;
    };
    using GroupTerm = std::pair<GroupId, HeldTerm>;

    GroupId groupOf(const PodSpecPtr& spec);
    void count(GroupId id, NodeIndex node, std::int32_t change);
    const ByValue<GroupId>& groupsByValueOf(Symbol key);
    void indexTerms();

    /// Where each pod has a spec of its own, small allocations would be most of the time that building takes.
    std::pmr::monotonic_buffer_resource arena_;
    std::vector<Group> groups_;
    std::pmr::unordered_map<const PodSpec*, GroupId> ids_{&arena_};
    std::vector<std::vector<GroupId>> onNode_;
    std::size_t running_ = 0;
    std::unordered_map<Symbol, LabelIndex> labels_;

    GroupId termsIndexed_ = 0;
    std::unordered_map<Symbol, ByValue<GroupTerm>> termsByLabel_; ///< Under one label that each demands.
    std::vector<GroupTerm> otherTerms_;
    std::unordered_set<Symbol> termKeys_;
};

} // namespace numascape::scheduling
