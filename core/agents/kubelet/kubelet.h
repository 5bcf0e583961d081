#pragma once

#include "core/agents/agent_kind.h"

/// The stock kubelet's Topology, CPU, Memory and Device Managers, as of Kubernetes 1.34.
namespace numascape::kubelet {

AgentKind kind();

} // namespace numascape::kubelet
