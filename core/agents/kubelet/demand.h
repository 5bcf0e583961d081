#pragma once

#include "core/agents/kubelet/setup.h"
#include "core/model/pod.h"

namespace numascape::kubelet {

/// A pod's containers in the order in which the kubelet handles them: init containers and sidecars first.
inline std::size_t containerCount(const PodSpec& pod) {
    return pod.initContainers.size() + pod.containers.size();
}
inline const Container& containerAt(const PodSpec& pod, std::size_t index) {
    const std::size_t inits = pod.initContainers.size();
    return index < inits ? pod.initContainers[index] : pod.containers[index - inits];
}
/// Whether it is an ordinary init container, which ends before the pod runs.
inline bool isPlainInitContainer(const PodSpec& pod, std::size_t index) {
    return index < pod.initContainers.size() && !pod.initContainers[index].restartsAlways;
}
std::optional<std::size_t> indexOfContainer(const PodSpec& pod, std::string_view name);

/// What a container or a pod asks of the managers.
struct Demand {
    std::int64_t cpus = 0;
    Resources memory; ///< By type. An explicit 0 counts as a request, for devices too.
    Resources devices;

    bool empty() const { return cpus == 0 && memory.empty() && devices.empty(); }
};

/// Whether the CPU and Memory Managers take any notice of the pod.
bool isPinnable(const PodSpec& pod, KubernetesVersion kubelet);

/// A quick test. False means that the pod needs nothing from any manager; true, that it may.
bool mayNeedManagers(const PodSpec& pod, const Setup& setup);
Demand demandOf(const Container& container, const PodSpec& pod, const Setup& setup);
/// For the scope `pod`.
Demand totalDemandOf(const PodSpec& pod, const Setup& setup);

} // namespace numascape::kubelet
