#pragma once

#include "core/agents/kubelet/memory_ledger.h"
#include "core/model/agent.h"

namespace numascape::kubelet {

/// What one container has.
struct Holding {
    CpuSet cpus;
    DeviceSet devices;
    Mask memoryNodes = 0;      ///< As given at admission, also after an init container has ended.
    std::vector<Block> blocks; ///< Still booked.

    bool empty() const { return cpus.empty() && devices.empty() && memoryNodes == 0; }
};

/// A Holding for each of a pod's containers, in the kubelet's order; or none at all.
using Holdings = std::vector<Holding>;

/// The CPUs and devices of all a pod's containers.
Holding combined(const Holdings& holdings);

/// The NUMA nodes on which a container has anything.
Mask nodesUsedBy(const Holding& holding, const Setup& setup);

/// What is left to hand out. A probe works on a copy of this alone.
struct Pools {
    explicit Pools(const Setup& setup) : sharedCpus(setup.initialSharedPool()), memory(setup) {}

    CpuSet sharedCpus;
    MemoryLedger memory;
    DeviceSet usedDevices;

    void takeBack(const Holdings& holdings);
    /// Frees the init containers' memory. Their CPUs and devices stay with the pod.
    void finishInitContainers(const PodSpec& pod, Holdings& holdings);
};

struct Holder {
    Pod pod;
    Holdings holdings;
};

/// All that changes in one kubelet. Copies share the holders.
struct State {
    explicit State(const Setup& setup) : pools(setup) {}

    Pools pools;
    std::vector<std::shared_ptr<const Holder>> holders; ///< Only pods that hold something, in order of arrival.

    /// Null for a pod that holds nothing.
    const Holder* find(Symbol podKey) const;
    /// Only records the holder. What the pod holds must already have been taken from the pools.
    void record(const Pod& pod, Holdings holdings);
    /// Takes over the pools that an admission left, and lets the pod's init containers end.
    void accept(const Pod& pod, Holdings holdings, Pools left);
};

std::vector<Grant> grantsFor(const PodSpec& pod, const Holdings& holdings, const Setup& setup);

} // namespace numascape::kubelet
