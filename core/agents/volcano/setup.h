#pragma once

#include "core/agents/kubelet/config.h"
#include "core/agents/kubelet/numa_layout.h"
#include "core/agents/volcano/cpu_take.h"
#include "core/model/agent.h"
#include "core/model/machine.h"
#include "core/model/version.h"

namespace numascape::volcano {

/// What Volcano's exporter publishes about a machine. Nodes of one Machine and version share it.
struct Setup {
    /// Throws InputError for settings that cannot be.
    Setup(const Machine& machine, KubernetesVersion kubeletVersion);

    kubelet::Config config;
    CoreMap cores;
    kubelet::NumaLayout numa;
    CpuSet reserved; ///< By Volcano's own take, so not always the CPUs that the kubelet reserves.
    /// The ledger at the start, where the input states it. The running pods' CPUs are then already missing from it.
    std::optional<CpuSet> freeCpus;

    /// The kubelet that would really pin the CPUs, with no pod yet; null if it would not start, and then `kubeletError`
    /// says why.
    AgentPtr idleKubelet;
    Phrase kubeletError;

    const Topology& topology() const { return *cores.topology; }
    /// Whether Guaranteed pods get bookings here at all.
    bool books() const { return config.staticCpus && config.topologyPolicy != kubelet::TopologyPolicy::None; }
};

/// The four kubelet fields that the exporter reads, and the `volcano` block. Throws InputError for a misspelt field.
Value exportedSettings(const Value& settings);

} // namespace numascape::volcano
