#pragma once

#include "core/agents/kubelet/demand.h"
#include "core/agents/kubelet/explanation.h"

namespace numascape::kubelet {

/// Leads one pod through the Topology Manager, and then each of its containers through the other three managers.
class Admitter {
public:
    /// Without an explainer, a refusal has no `cause`.
    Admitter(const Setup& setup, Pools& pools, const Pod& pod, Explainer* explainer)
        : setup_(setup), pools_(pools), pod_(*pod.spec), explainer_(explainer) {}

    /// The result's `grants` are empty. It leaves in `holdings` whatever was handed out, even to a pod that is not
    /// admitted.
    Admission run();
    /// For a running pod whose assignments are partly `known` from checkpoints: allocates what is `missing` for each
    /// container, on the NUMA nodes of the known part. Returns false if that fails.
    bool complete(const Holdings& known, std::span<const Demand> missing);
    Holdings& holdings() { return holdings_; }

private:
    bool admitContainers();
    std::vector<HintList> hintsFor(const Demand& demand) const;
    HintList deviceHints(Symbol name, std::int64_t count) const;
    bool align(const Demand& demand);
    bool allocate(const Demand& demand);
    bool allocateDevices(Symbol name, std::int64_t count);
    bool checkWholeCores(std::int64_t count);
    bool allocateCpus(std::int64_t count);
    Mask chooseMemoryNodes(const Resources& needs);
    bool allocateMemory(const Resources& needs);
    void reuseMemory(const Block& block);

    /// Both record a refusal and return false, so that the caller can return their result.
    bool refuse(const char* reason, std::string message, Phrase brief);
    bool fail(const std::string& error, Phrase brief);
    bool aligning() const { return setup_.config.topologyPolicy != TopologyPolicy::None; }
    bool inPlainInitContainer() const { return isPlainInitContainer(pod_, holdings_.size() - 1); }

    const Setup& setup_;
    Pools& pools_;
    const PodSpec& pod_;
    Explainer* explainer_;
    Admission admission_;
    TopologyHint alignment_;
    Holdings holdings_; ///< The last belongs to the container that is being admitted.
    Holding reusable_;  ///< What the init containers have, and no later container has taken over.
};

} // namespace numascape::kubelet
