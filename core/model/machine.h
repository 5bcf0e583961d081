#pragma once

#include "core/model/topology.h"
#include "core/model/value.h"

namespace numascape {

/// Where a machine's hardware or settings came from, from the least certain to the most. Where several sources each
/// gave a part, it is the most certain one that changed something.
enum class FactSource {
    Default,              ///< Nothing says otherwise.
    Guess,                ///< Made up to fit the amounts that the Node states.
    InstanceType,         ///< Looked up by the Node's instance-type label.
    HardwareFile,         ///< A description that leaves something open: its memory, its layout or whose it is.
    NodeResourceTopology, ///< It gives NUMA nodes and the topology policy, but no CPU numbers or other settings.
    Checkpoint,           ///< The kubelet's checkpoint files, which show only some of its settings.
    SomeSettings,         ///< Flags or loose lines that name no policy, without the main file that may.
    Stated,               ///< Given in full by a file, such as a Machine or a KubeletConfiguration.
    User,                 ///< Chosen by the user in the program.
};

/// Whether some part was filled in, so that an answer which rests on it must say so.
constexpr bool isAssumed(FactSource source) {
    return source < FactSource::Stated;
}

/// The hardware behind some nodes, and the agent that pins CPUs there.
struct Machine {
    std::string name;
    std::string model; ///< For people, such as a preset's title; may be empty.
    TopologyPtr topology;
    std::string agent = "kubelet";
    /// The agents' blocks of a Machine's spec: {kubelet: {...}, katalyst: {...}}.
    Value settings;
    FactSource hardwareSource = FactSource::Stated;
    FactSource settingsSource = FactSource::Stated;

    bool hardwareAssumed() const { return isAssumed(hardwareSource); }
    bool settingsAssumed() const { return isAssumed(settingsSource); }
};

using MachinePtr = std::shared_ptr<const Machine>;

} // namespace numascape
