#pragma once

#include "core/model/node.h"

namespace numascape {

/// A DaemonSet's pod or a static one: it lives and ends with its node.
inline bool staysWithNode(const Pod& pod) {
    return pod.spec->isDaemon() || pod.spec->mirror;
}

/// The pods that these DaemonSet templates would start on a node, each named after the node and tied to it.
std::vector<Pod> daemonPodsFor(std::span<const Pod> templates, const NodeSpec& node);

} // namespace numascape
