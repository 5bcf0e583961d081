#pragma once

#include "core/model/topology.h"
#include "core/model/value.h"

namespace numascape {

/// The hardware behind some nodes, and the agent that pins CPUs there.
struct Machine {
    std::string name;
    std::string model; ///< For people, such as a preset's title; may be empty.
    TopologyPtr topology;
    std::string agent = "kubelet";
    /// The agents' blocks of a Machine's spec: {kubelet: {...}, katalyst: {...}}.
    Value settings;
    bool hardwareAssumed = false; ///< A preset or a guess stands in, wholly or in part, for what the input lacks.
    bool settingsAssumed = false;
};

using MachinePtr = std::shared_ptr<const Machine>;

} // namespace numascape
