#pragma once

#include "core/agents/agent_kind.h"

/// A host of Cloudpods 4.0.3, which takes pods as virtual machines.
namespace numascape::cloudpods {

inline constexpr const char* modelledVersion = "Cloudpods 4.0.3";

AgentKind kind();

} // namespace numascape::cloudpods
