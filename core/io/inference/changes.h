#pragma once

#include "core/io/inference/ownership.h"

namespace numascape::io {

class AdmissionDefaults;

/// Holds each workload against the pods that it already has. A manifest is then a scale, and a rollout if its template
/// asks for something else; the pods that this ends are retired in `ownership`.
void applyManifests(const Assembly& assembly, AdmissionDefaults& defaults, Ownership& ownership);
/// Records the rollouts that cannot start, since their first new pod finds no node while the old ones are in `cluster`.
void findStuckRollouts(const Assembly& assembly, std::span<const Pod> surges, Cluster cluster, Catalog& catalog);

} // namespace numascape::io
