#pragma once

#include "core/model/pod.h"
#include "core/model/value.h"

/// The claims and disks in a pod's `spec.volumes`.
namespace numascape::io {

/// Our own field of a saved volume, which says how its claim comes to be.
inline constexpr const char* claimSourceField = "numascape/claim";

void readPodVolumes(const Value& pod, PodSpec& spec);
/// Appends to the `volumes` of a pod's `spec`.
void writePodVolumes(const PodSpec& spec, Value& value);

} // namespace numascape::io
