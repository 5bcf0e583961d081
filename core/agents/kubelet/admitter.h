#pragma once

#include "core/agents/kubelet/demand.h"
#include "core/agents/kubelet/narrator.h"

namespace numascape::kubelet {

/// Leads one pod through the Topology Manager, and then each of its containers through the other three managers.
class Admitter {
public:
    /// Without a narrator, a refusal has no `cause`.
    Admitter(const Setup& setup, Pools& pools, const Pod& pod, Narrator* narrator)
        : setup_(setup), pools_(pools), pod_(*pod.spec), narrator_(narrator) {}

    /// Gives no grants, and leaves in `holdings` whatever was handed out, even to a pod that is not admitted.
    Admission run();
    /// For a running pod of which some is `known` already: hands out only what is `missing` for each container, and on
    /// the NUMA nodes where the known part is. False if that fails.
    bool complete(const Holdings& known, std::span<const Demand> missing);
    Holdings& holdings() { return holdings_; }

private:
    bool admitContainers();
    std::vector<HintList> hintsFor(const Demand& demand) const;
    HintList deviceHints(Symbol name, std::int64_t count) const;
    bool align(const Demand& demand);
    bool give(const Demand& demand);
    bool giveDevices(Symbol name, std::int64_t count);
    bool checkWholeCores(std::int64_t count);
    bool giveCpus(std::int64_t count);
    Mask chooseMemoryNodes(const Resources& needs);
    bool giveMemory(const Resources& needs);
    void reuseMemory(const Block& block);

    /// Both give false.
    bool refuse(const char* reason, std::string message, Phrase brief);
    bool fail(const std::string& error, Phrase brief);
    bool aligning() const { return setup_.config.topologyPolicy != TopologyPolicy::None; }
    bool transient() const { return isTransient(pod_, holdings_.size() - 1); }

    const Setup& setup_;
    Pools& pools_;
    const PodSpec& pod_;
    Narrator* narrator_;
    Admission admission_;
    Alignment alignment_;
    Holdings holdings_; ///< The last is that of the container in hand.
    Holding reusable_;  ///< What the init containers have, and no later container has taken over.
};

} // namespace numascape::kubelet
