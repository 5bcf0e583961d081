#pragma once

#include "core/model/cluster.h"
#include "core/scheduling/pod_index.h"

#include <typeindex>

namespace numascape::scheduling {

/// One number for each NodeIndex.
using Column = std::vector<std::int64_t>;
/// A measure's address names its column, so it reads nothing but its arguments.
using NodeMeasure = std::int64_t (*)(const Node&, Symbol resource);
using PodMeasure = std::int64_t (*)(const PodSpec&, Symbol resource);

/// The nodes, grouped by their value of one label.
struct Domains {
    static constexpr std::int32_t none = -1;

    Symbol key;
    std::vector<std::int32_t> ofNode; ///< `none` where the node lacks the label.
    std::vector<Symbol> values;       ///< By domain.
    std::vector<std::uint32_t> sizes; ///< By domain: how many nodes it has.

    /// `valueOn` gives null for a node that is in no domain.
    static Domains of(Symbol labelKey, NodeIndex nodes, const std::function<const Symbol*(NodeIndex)>& valueOn);
};

/// A cluster as flat columns and indexes. Each is built when it is first asked for, and then kept current in place,
/// so a rule may keep the references that it is given.
class ClusterView {
public:
    explicit ClusterView(const Cluster& cluster);

    NodeIndex size() const { return static_cast<NodeIndex>(nodes_.size()); }
    const Node& node(NodeIndex index) const { return *nodes_[index]; }
    const NodeSpec& spec(NodeIndex index) const { return *specs_[index]; }
    const std::vector<NodePtr>& nodes() const { return nodes_; }
    const Catalog& catalog() const { return *catalog_; }
    bool hasCatalogOf(const Cluster& cluster) const { return catalog_ == cluster.catalog; }
    PodIndex& pods() { return pods_; }

    const Column& column(NodeMeasure measure, Symbol resource = {});
    const Column& allocatable(Symbol resource);
    const Column& requested(Symbol resource);
    /// The measure, summed over each node's pods.
    const Column& sum(PodMeasure measure, Symbol resource = {});
    const Domains& domains(Symbol labelKey);

    /// An index of a plugin's own, made as `Index(view)` from the catalog and the NodeSpecs alone.
    template <typename Index>
    const Index& derived() {
        std::shared_ptr<const void>& slot = derived_[typeid(Index)];
        if (!slot)
            slot = std::make_shared<const Index>(*this);
        return *static_cast<const Index*>(slot.get());
    }

    /// Appends the pods that came and went to `moves`. False if the node's spec changed, which ends every rule.
    bool replace(NodeIndex index, NodePtr changed, std::vector<PodMove>& moves);
    /// Ends every rule.
    void replace(std::shared_ptr<const Catalog> changed);

private:
    struct NodeColumn {
        NodeMeasure measure;
        Symbol resource;
        Column values;
    };
    struct SumColumn {
        PodMeasure measure;
        Symbol resource;
        std::vector<std::int64_t> ofGroup;
        Column values;
    };
    void addUp(SumColumn& sums, NodeIndex index) const;

    std::vector<NodePtr> nodes_;
    std::vector<std::shared_ptr<const NodeSpec>> specs_; ///< A batch may change its own nodes in place.
    std::shared_ptr<const Catalog> catalog_;
    PodIndex pods_;
    std::vector<std::unique_ptr<NodeColumn>> columns_;
    std::vector<std::unique_ptr<SumColumn>> sums_;
    std::unordered_map<Symbol, Domains> domains_;
    std::map<std::type_index, std::shared_ptr<const void>> derived_;
};

} // namespace numascape::scheduling
