#pragma once

#include "core/agents/node_changes.h"
#include "core/planning/sizing/demand.h"
#include "core/planning/sizing/obstacle.h"

#include <unordered_map>

namespace numascape::sizing {

/// Gives a node of today the hardware that is to be bought.
using Refit = std::function<NodeSpec(const NodeSpec&)>;

bool isControlPlane(const NodeSpec& node);

/// The empty nodes that one pool can have: its own of today, and then any number like them.
///
/// Nodes are of one *kind* if they have the same type and taints, and agree in every label that some pod selects by.
/// A *site* is a kind in one zone, and in one domain of each other topology key in use.
class NodeSupply {
public:
    struct Site {
        std::size_t kind = 0; ///< The commonest is 0.
        Symbol zone;
        NodeSpec model;
        std::vector<Pod> daemonSets;
        std::vector<NodePtr> nodes; ///< Today's, the fullest first, and then the new ones made so far.
        std::size_t owned = 0;      ///< How many of them are today's.
        int made = 0;
    };
    struct Verdict {
        std::optional<std::size_t> kind; ///< Of a new node that runs the pod when nothing else is there.
        Obstacle obstacle;
    };

    /// New nodes are modelled on `models`, or on a blank node if there is none. `owned` are those of them that this
    /// pool may keep. `refit` may be null.
    NodeSupply(const Demand& demand, std::string name, const std::vector<NodeIndex>& models,
               const std::vector<NodeIndex>& owned, const Refit& refit);

    const std::vector<Site>& sites() const { return sites_; }
    const NodePtr& node(std::size_t site, std::size_t number);
    bool owns(Symbol node) const { return empties_.contains(node); }
    /// A node that it owns, without its movable pods.
    const NodePtr& emptied(Symbol node) const { return empties_.at(node); }
    /// Of a model or a new node; nothing for one in a zone that is given up.
    std::optional<std::size_t> siteOf(Symbol node) const;
    const Verdict& verdictOn(const Pod& pod);
    /// Whether the tenant can run on its own node of today when that is empty, as one with a local volume may.
    bool fitsAtHome(const Tenant& tenant);

private:
    void sortIntoSites(const std::vector<NodeIndex>& models, const Refit& refit);
    void addMissingZones();
    /// The node started afresh, with those of the pods that stay with a node.
    NodePtr startedWith(std::shared_ptr<const NodeSpec> spec, std::span<const Resident> residents);
    NodePtr makeNode(std::size_t site);

    const Demand& demand_;
    std::string name_;
    NodeStarter starter_;
    std::vector<Site> sites_;
    std::unordered_map<Symbol, std::size_t> siteOf_;
    std::unordered_map<Symbol, NodePtr> empties_;
    std::optional<Engine> probe_; ///< On one new node of each site.
    std::unordered_map<PodSpecPtr, Verdict> verdicts_;
};

} // namespace numascape::sizing
