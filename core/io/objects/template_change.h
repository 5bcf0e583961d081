#pragma once

#include "core/model/pod.h"

namespace numascape::io {

/// Whether a pod has all that a template asks of a node. It may have more, since admission adds containers,
/// tolerations and the like. Without `mayHaveDefaults`, an amount of CPU or memory that the template lacks is a change.
bool fulfils(const PodSpec& pod, const PodSpec& wanted, bool mayHaveDefaults);

} // namespace numascape::io
