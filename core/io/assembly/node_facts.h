#pragma once

#include "core/agents/kubelet/checkpoint.h"
#include "core/io/assembly/inventory.h"

namespace numascape::io {

/// What the input's other objects state about one node. Each entry has its file and line; null means "not stated".
struct NodeFacts {
    const Entry<MachineObject>* machine = nullptr;
    const Entry<NodeZones>* zones = nullptr;
    /// The layers that make up its kubelet's settings, in the order in which they are applied.
    std::vector<const Entry<KubeletSettings>*> settings;
    Value settingsBefore; ///< What the open scenario knows: the layers amend it, or it amends their main file.
    /// They are for this node or its pool in particular, or only amend, so they win over those of the open scenario.
    bool replacesKnownSettings = false;
    std::vector<const Entry<Checkpoint>*> checkpoints; ///< At most one of each kind.
    const Entry<NodeState>* savedState = nullptr;

    /// The last layer, if it names this node or the user chose it for this node; else null.
    const Entry<KubeletSettings>* ownSettings() const;
    /// The fields of the KubeletConfiguration that `settings` add up to; null if there are none. They say whether they
    /// are partial.
    Value kubeletFields() const;
    kubelet::Checkpoints checkpointFiles() const;
};

} // namespace numascape::io
