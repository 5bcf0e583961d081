#pragma once

#include "core/agents/agent_kind.h"

/// The stock kubelet's Topology, CPU, Memory and Device Managers.
namespace numascape::kubelet {

AgentKind kind();

} // namespace numascape::kubelet
