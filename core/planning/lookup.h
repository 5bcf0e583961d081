#pragma once

#include "core/model/input_error.h"
#include "core/model/pool.h"

/// Finding what a user named. Each `require` throws InputError where there is no such thing.
namespace numascape {

InputError unknownPod(Symbol key);
/// A pod that a kubelet refused counts as pending.
Cluster::Located requirePod(const Cluster& cluster, Symbol key);
NodeIndex requireNode(const Cluster& cluster, Symbol name);
Pool requirePool(const Cluster& cluster, Symbol name);

} // namespace numascape
