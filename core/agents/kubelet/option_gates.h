#pragma once

#include "core/model/topology.h"
#include "core/model/value.h"
#include "core/model/version.h"

/// Which policy options a kubelet of one version starts with. `block` is the `kubelet` field of Machine::settings.
namespace numascape::kubelet {

/// Throws InputError for an option that the version lacks, or whose feature gate is off.
void checkOptionGates(const Value& block, const Topology& topology, KubernetesVersion version);
/// Turns on the feature gates that the options in `root`, which is Machine::settings, need in that version.
void openOptionGates(Value& root, KubernetesVersion version);

} // namespace numascape::kubelet
