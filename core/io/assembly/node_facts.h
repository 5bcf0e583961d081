#pragma once

#include "core/agents/kubelet/checkpoint.h"
#include "core/io/assembly/inventory.h"

namespace numascape::io {

/// What the input's other objects state about one node. Each entry has its file and line; null means "not stated".
struct NodeFacts {
    const Entry<MachineObject>* machine = nullptr;
    const Entry<NodeZones>* zones = nullptr;
    /// From the most general to the most specific: for every node, for its roles, and for this node alone.
    std::vector<const Entry<KubeletSettings>*> settings;
    std::vector<const Entry<Checkpoint>*> checkpoints; ///< At most one of each kind.
    const Entry<NodeState>* savedState = nullptr;

    /// The settings that are for this node alone; null if there are none.
    const Entry<KubeletSettings>* ownSettings() const;
    /// The fields of the KubeletConfiguration that `settings` add up to; null if there are none.
    Value kubeletFields() const;
    kubelet::Checkpoints checkpointFiles() const;
};

} // namespace numascape::io
