#pragma once

#include "core/agents/agent_kind.h"

/// Katalyst's node agent, as of katalyst-core v0.5.3, with its advisors off.
namespace numascape::katalyst {

struct Ledger;

AgentKind kind();

/// What the agent reports to Katalyst's scheduler plugins; null on a node with another agent.
const Ledger* ledgerOf(const Node& node);

} // namespace numascape::katalyst
