#pragma once

#include "core/planning/scenario.h"

namespace numascape::io {

/// Lines for a POSIX shell that would scale, resize or move the real workloads as this change does, to be copied:
/// Numascape never runs them. `before` is the state that the change applies to. Other changes give none.
std::vector<std::string> kubectlCommandsFor(const Cluster& before, const Moment& change);

} // namespace numascape::io
