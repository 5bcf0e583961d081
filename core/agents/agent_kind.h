#pragma once

#include "core/model/agent.h"
#include "core/model/machine.h"
#include "core/model/setting.h"
#include "core/model/version.h"

namespace numascape {

/// An agent on an empty node.
struct StartedAgent {
    AgentPtr agent;
    Resources allocatable; ///< For a Node that states none.
};

/// All that the rest of the program knows about one kind of agent.
struct AgentKind {
    std::string name; ///< As in a Machine's `agent`.
    Phrase title;
    std::string version; ///< What is modelled, such as "katalyst-core 0.5.3".
    /// The scheduler kinds that can work with it, the natural one first.
    std::vector<std::string> schedulers;
    bool runsVms = false; ///< It takes a pod for a virtual machine, which has no QoS class.

    /// The version is that of the node's kubelet. Throws InputError for settings that the real agent would not start
    /// with.
    std::function<StartedAgent(const Machine&, KubernetesVersion)> start;
    /// Settings that pin CPUs and start on this hardware, for a new node or an assumed one.
    std::function<Value(const Topology&)> suggestedSettings;
    /// Only the fields of `Machine::settings` that it reads, so that nothing else is kept or saved. Throws InputError
    /// for a misspelt field in a block of our own; a KubeletConfiguration may hold anything.
    std::function<Value(const Value&)> relevantSettings;
    /// Those of every version. They read and write `Machine::settings`.
    std::function<std::vector<Setting>(const Topology&)> settings;
    /// Turns on the feature gates that `Machine::settings` need under a kubelet of that version. May be null.
    std::function<void(Value&, KubernetesVersion)> openGates;
    /// They read and write a map of a pod's annotations.
    std::vector<Setting> podSettings;
    /// The pod annotations that it, or its scheduler, reads. No other is kept.
    std::vector<std::string> annotations;

    /// The `settings` that a kubelet of that version has. A write also opens the gates that it needs there.
    std::vector<Setting> settingsIn(KubernetesVersion kubelet, const Topology& topology) const;
};

std::span<const AgentKind> agentKinds();
/// Throws InputError for an unknown name.
const AgentKind& agentKind(std::string_view name);

} // namespace numascape
