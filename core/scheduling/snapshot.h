#pragma once

#include "core/model/cluster.h"
#include "core/scheduling/node_classes.h"
#include "core/scheduling/pod_index.h"

#include <typeindex>
#include <utility>

namespace numascape::scheduling {

/// One number for each NodeIndex.
using Column = std::vector<std::int64_t>;
/// A column is cached under the address of its measure, so a measure must read nothing but its arguments.
using NodeMeasure = std::int64_t (*)(const Node&, Symbol resource);
using PodMeasure = std::int64_t (*)(const PodSpec&, Symbol resource);

/// The nodes, grouped by their value of one label.
struct Domains {
    static constexpr std::int32_t none = -1;

    Symbol key;
    Trait ofNode;                     ///< `none` where the node lacks the label.
    std::vector<Symbol> values;       ///< By domain.
    std::vector<std::uint32_t> sizes; ///< By domain: how many nodes it has.
    Trait peers;                      ///< As `ofNode`, but the same for all nodes that are alone in their domains.
    bool allAlone = false;            ///< Every node has a domain to itself.

    /// `valueOn` gives null for a node that is in no domain.
    static Domains of(Symbol labelKey, NodeIndex nodes, const std::function<const Symbol*(NodeIndex)>& valueOn);
};

/// A cluster as flat columns and indexes. Each is built when it is first asked for, and then kept current in place,
/// so a rule may keep the references that it is given.
class Snapshot {
public:
    explicit Snapshot(const Cluster& cluster);

    NodeIndex size() const { return static_cast<NodeIndex>(nodes_.size()); }
    const Node& node(NodeIndex index) const { return *nodes_[index]; }
    /// Its `unschedulable` may be out of date: ask `cordons`.
    const NodeSpec& spec(NodeIndex index) const { return *specs_[index]; }
    const std::vector<NodePtr>& nodes() const { return nodes_; }
    std::optional<NodeIndex> indexOf(Symbol nodeName) const;
    const Catalog& catalog() const { return *catalog_; }
    bool hasCatalogOf(const Cluster& cluster) const { return catalog_ == cluster.catalog; }
    /// The version of Kubernetes whose rules the plugins are to follow.
    KubernetesVersion version() const { return catalog_->schedulerVersion; }
    /// Only the rules for a pod with claims may read them: those alone are made anew when they change.
    const std::vector<Reservation>& reservations() const { return *reservations_; }
    /// The pending pods that are nominated to a node.
    const std::vector<Pod>& nominees() const { return nominees_; }
    PodIndex& pods() { return pods_; }

    const Column& column(NodeMeasure measure, Symbol resource = {});
    const Column& allocatable(Symbol resource);
    const Column& requested(Symbol resource);
    /// The measure, summed over each node's pods.
    const Column& sum(PodMeasure measure, Symbol resource = {});
    const Domains& domains(Symbol labelKey);
    std::shared_ptr<const NodeClasses> classes(const Traits& traits);
    /// 1 for each cordoned node; null while there is none.
    const Column* cordons();

    /// An index of a plugin's own, made as `Index(snapshot)` from the catalog and the NodeSpecs alone.
    template <typename Index>
    const Index& derived() {
        std::shared_ptr<const void>& slot = derived_[typeid(Index)];
        if (!slot)
            slot = std::make_shared<const Index>(*this);
        return *static_cast<const Index*>(slot.get());
    }

    /// Appends the pods that came and went to `moves`. Returns false if the node's spec changed, after which
    /// every rule must be made anew.
    bool replace(NodeIndex index, NodePtr changed, std::vector<PodMove>& moves);
    /// Every rule must be made anew after this.
    void replace(std::shared_ptr<const Catalog> changed);
    /// Returns whether they are others than before.
    bool replace(const ReservationsPtr& changed) { return std::exchange(reservations_, changed) != changed; }
    /// Every rule must be made anew after this.
    void replaceNominees(std::vector<Pod> changed) { nominees_ = std::move(changed); }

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
    void forgetDerived();

    std::vector<NodePtr> nodes_;
    std::vector<std::shared_ptr<const NodeSpec>> specs_;
    std::shared_ptr<const Catalog> catalog_;
    ReservationsPtr reservations_;
    std::vector<Pod> nominees_;
    PodIndex pods_;
    std::vector<std::unique_ptr<NodeColumn>> columns_;
    std::vector<std::unique_ptr<SumColumn>> sums_;
    std::unordered_map<Symbol, Domains> domains_;
    std::map<std::type_index, std::shared_ptr<const void>> derived_;
    std::map<Traits, std::shared_ptr<const NodeClasses>> classes_;
    std::ptrdiff_t cordoned_ = 0;
    bool foundNoCordons_ = false; ///< Some rule may rest on that.
};

} // namespace numascape::scheduling
