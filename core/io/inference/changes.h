#pragma once

#include "core/io/inference/ownership.h"

namespace numascape::io {

class AdmissionDefaults;

/// Holds each workload against the pods that it already has. A manifest is then a scale, and a rollout if its template
/// asks for something else; the pods that this ends are retired in `ownership`.
void applyManifests(const Assembly& assembly, AdmissionDefaults& defaults, Ownership& ownership);

} // namespace numascape::io
