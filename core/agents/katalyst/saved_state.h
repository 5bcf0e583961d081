#pragma once

#include "core/agents/katalyst/ledger.h"
#include "core/model/node.h"

namespace numascape::katalyst {

Value saveLedger(const Ledger& ledger);
/// Fills an empty ledger. Throws InputError for a state that cannot be on this node.
void restoreLedger(Ledger& ledger, const Value& state, const Node& node);

} // namespace numascape::katalyst
