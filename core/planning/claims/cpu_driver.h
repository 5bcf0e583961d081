#pragma once

#include "core/model/node.h"

#include <array>

/// What dra-driver-cpu publishes in its default mode: one device for each NUMA node, whose CPUs claims consume.
namespace numascape::cpu_driver {

/// Of the driver and of its class.
inline const Symbol name{"dra.cpu"};
/// Those of its attributes for the NUMA node that other drivers have too.
inline const std::array numaAttributes{Symbol("resource.kubernetes.io/numaNode"), Symbol("dra.net/numaNode")};

DeviceClass deviceClass();
/// For a node with a topology. It leaves out the CPUs that the node's agent reserves.
ResourceSlice sliceFor(const Node& node);

} // namespace numascape::cpu_driver
