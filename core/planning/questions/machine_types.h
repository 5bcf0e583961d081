#pragma once

#include "core/model/cluster.h"

namespace numascape {

/// Something that can be bought.
struct MachineType {
    std::string name;
    NodeSpec model;              ///< What each new node is like, but for its name and zone.
    std::optional<double> price; ///< Of one machine, in any currency and for any period.
    std::vector<Symbol> owned;   ///< The cluster's nodes of this type.
};

/// The sorts of node that a cluster has, the most common first, each with a name of its own.
std::vector<MachineType> machineTypesOf(const Cluster& cluster);
/// A type of this machine, with the labels that all the cluster's nodes share, and a disk.
MachineType machineTypeOf(const Cluster& cluster, MachinePtr machine);

} // namespace numascape
