#pragma once

#include "core/model/node.h"

namespace numascape {

/// The kubelet's last test: the pod's request against the node's allocatable less its residents.
/// An extended resource that the node does not list is ignored, as far as its version does so. Gives no grants.
Admission generalCheck(const Pod& pod, const Node& node, Trace* trace);

/// The general check's refusal for one resource. Amounts are in scheduler units.
Admission outOf(Symbol name, std::int64_t needed, std::int64_t used, std::int64_t capacity);

/// The agent of a node whose hardware is unknown: it pins nothing, and admits by the general check alone.
AgentPtr plainAgent();

} // namespace numascape
