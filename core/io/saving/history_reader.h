#pragma once

#include "core/io/assembly/assembly.h"

namespace numascape::io {

/// The scenario around the state at the cursor, from the differences that were saved. Nothing is played.
/// History that cannot be followed is a fault, and is left out from there on.
Scenario restoreHistory(const Assembly& assembly, const ClusterPtr& atCursor);
/// Adds what the Pool objects say.
void readKnowledge(const Assembly& assembly, Knowledge& knowledge);

} // namespace numascape::io
