#pragma once

#include "core/agents/agent_kind.h"

/// A kubelet's node as the numa-aware plugin of Volcano 1.9.0 sees it.
namespace numascape::volcano {

inline constexpr const char* modelledVersion = "Volcano 1.9.0";

AgentKind kind();

} // namespace numascape::volcano
