#pragma once

#include "core/io/assembly/assembly.h"

namespace numascape::io {

/// Marks the VolumeAttachments that a running pod accounts for.
void matchAttachments(const Cluster& cluster, Catalog& catalog);
/// Gives each quota what its status counts beyond the pods and claims that were read.
void countQuotas(const Assembly& assembly, const Cluster& cluster, Catalog& catalog);

} // namespace numascape::io
