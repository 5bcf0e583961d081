#pragma once

#include "core/model/cluster.h"

namespace numascape {

/// Nodes that are bought and configured together.
struct Pool {
    std::string name; ///< Unique in a cluster.
    Symbol label;     ///< The label whose value names the pool; empty for a pool by role, type and taints.
    std::vector<NodeIndex> nodes;
    std::vector<Symbol> zones; ///< Sorted.
    std::string type;          ///< The most common `typeOf` its nodes.
    /// What a new node is like, apart from its name and zone: the amounts and the machine, with its settings, of a node
    /// of that type; the labels that all nodes of that type share; and the taints that all of the pool's nodes share.
    NodeSpec nodeTemplate;
};

/// Every node is in exactly one pool; the largest pool comes first. A node goes by its value of `byLabel`. Without one,
/// it goes by the pool label of its cloud, of Karpenter or of OpenShift, or else by role, type and taints.
std::vector<Pool> poolsOf(const Cluster& cluster, Symbol byLabel);
/// By `Catalog::poolLabel`.
std::vector<Pool> poolsOf(const Cluster& cluster);

/// An instance type, else a size such as "16cpu-64gi", else a machine's name.
std::string typeOf(const NodeSpec& node);
/// Drops what a new node would not inherit from this one: its host name, zone, cordon, images and condition taints.
void makeTemplate(NodeSpec& node);
/// Whether its taints say that it is down, or that an autoscaler is removing it.
bool isDeparting(const NodeSpec& node);
/// Whether its free room is of no use: it is cordoned, or departing.
bool takesNoPods(const NodeSpec& node);
/// Equal for nodes that offer about the same.
std::string likenessOfAmounts(const NodeSpec& node);
/// A pool that is half way through an upgrade gets new nodes of the newer version.
void takeNewerVersion(NodeSpec& model, const NodeSpec& sibling);
/// Drops from `common` each label that `other` lacks or gives another value.
void keepCommonLabels(Labels& common, const Labels& other);
/// Such as "16cpu-64gi" or "96cpu-384gi-8gpu".
std::string sizeName(const Resources& amounts);

} // namespace numascape
