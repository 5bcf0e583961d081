#pragma once

#include "core/planning/judge.h"

namespace numascape {

/// Why the judged pod waits, in a few words. It speaks of the nodes that the pod's selectors and tolerations leave it,
/// since the others were never meant for it.
Line pendingCauseOf(const Judgement& judgement);

} // namespace numascape
