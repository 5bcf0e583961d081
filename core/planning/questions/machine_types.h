#pragma once

#include "core/planning/step.h"

namespace numascape {

/// Something that can be bought.
struct MachineType {
    std::string name;
    NodeSpec model;              ///< Its amounts and its machine, and the labels for a cluster that has no nodes.
    std::optional<double> price; ///< Of one machine, in any currency and for any period.
    std::int64_t owned = 0;      ///< How many the cluster has.
};

/// The node's instance type, else its machine's name, else its size.
std::string typeNameOf(const NodeSpec& node);
/// The types that a cluster has, the most common first.
std::vector<MachineType> machineTypesOf(const Cluster& cluster);
/// A type of this machine, with a disk.
MachineType machineTypeOf(const Cluster& cluster, MachinePtr machine);

/// A machine of the type, settings and all, in the node's place: with its name, labels, taints and disk.
NodeSpec replacedBy(const NodeSpec& node, const MachineType& type);
/// The type's hardware alone.
step::NodeType hardwareOf(const MachineType& type);

} // namespace numascape
