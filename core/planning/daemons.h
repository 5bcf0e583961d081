#pragma once

#include "core/model/cluster.h"
#include "core/model/described.h"

namespace numascape {

/// A DaemonSet's pod or a static one: it lives and ends with its node.
inline bool staysWithNode(const Pod& pod) {
    return pod.spec->isDaemon() || pod.spec->mirror;
}

/// Nothing makes such a pod again once it is evicted. A row of `kubectl describe node` does not tell, and most have
/// one.
inline bool hasNoController(const Pod& pod) {
    return pod.spec->owner.kind.empty() && !described::isRow(*pod.spec);
}

/// Whether it could run elsewhere.
inline bool isMovable(const Pod& pod) {
    return !staysWithNode(pod) && !pod.spec->deleting;
}

std::vector<Pod> movablePodsOn(const Node& node);

/// The term that only the node of that name matches.
NodeTerm termForNode(Symbol nodeName);
/// The pod as a DaemonSet's controller makes it: it requires that node, and no other.
Pod tiedToNode(const Pod& pod, Symbol nodeName);

/// The pods that these DaemonSet templates would start on a node, each named after the node and tied to it.
std::vector<Pod> daemonPodsFor(std::span<const Pod> templates, const NodeSpec& node);
/// Templates for the DaemonSets that the catalog lacks, but whose pods run in the cluster.
std::vector<Pod> impliedDaemonSets(const Cluster& cluster);
/// The catalog's, and those.
std::vector<Pod> allDaemonSets(const Cluster& cluster);

} // namespace numascape
