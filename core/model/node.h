#pragma once

#include "core/model/agent.h"
#include "core/model/machine.h"
#include "core/model/resource_slice.h"
#include "core/model/version.h"

namespace numascape {

struct NodeImage {
    std::vector<Symbol> names;
    std::int64_t bytes = 0;
    bool operator==(const NodeImage&) const = default;
};

/// The one declared feature that the scheduler asks for under default feature gates.
inline constexpr const char* restartAllFeature = "RestartAllContainersOnContainerExits";

/// A node as it is configured, whatever runs on it.
struct NodeSpec {
    Symbol name;
    Labels labels;
    std::vector<Taint> taints;
    bool unschedulable = false;
    Resources capacity;                         ///< As stated; may be empty.
    std::optional<Resources> statedAllocatable; ///< Wins over what the machine gives.
    std::vector<NodeImage> images;
    MachinePtr machine; ///< Null: the hardware is unknown, and NUMA is unchecked.
    KubernetesVersion kubeletVersion;
    SymbolMap<std::int64_t> volumeLimits; ///< By CSI driver: how many volumes it can attach.
    /// The fields of its KubeletConfiguration, kept until it has a machine to hold them. Null if none were given.
    Value kubeletSettings;
    /// Whether `status.declaredFeatures` has `restartAllFeature`. Absent: it goes by the kubelet's version.
    std::optional<bool> declaresRestartAll;
    NodeSlices slices;
    bool cpusRead = false;      ///< A checkpoint has said which CPUs its pods hold.
    bool zonesReported = false; ///< A NodeResourceTopology has said how much is free on each NUMA node.

    bool operator==(const NodeSpec&) const = default;
    /// The capacity or, where the node states none, its allocatable. Empty if it states neither.
    const Resources& statedAmounts() const {
        return capacity.empty() && statedAllocatable ? *statedAllocatable : capacity;
    }
};

/// How we know what a running pod holds.
enum class Provenance {
    Placed,   ///< It was placed in this scenario.
    Read,     ///< From the kubelet's checkpoints.
    Inferred, ///< It was running in the input, and was replayed.
    Unknown,  ///< It was running in the input, but the replay refused it. It counts in the totals and holds nothing.
};

struct Resident {
    Pod pod;
    Provenance provenance = Provenance::Placed;
    std::uint32_t startTime = 0; ///< In seconds since 1970; 0 unless an input has stated it.
};

/// By pod key.
using StartTimes = std::vector<std::pair<Symbol, std::uint32_t>>;

struct Node {
    std::shared_ptr<const NodeSpec> spec;
    Resources allocatable;
    AgentPtr agent;                  ///< Never null.
    std::vector<Resident> residents; ///< In order of arrival. Change them by `add` and `remove`.
    Resources requested;             ///< The sum of the residents' requests.
    int withPodRequests = 0;         ///< How many of them have pod-level requests.
    std::vector<ClaimHold> claims;   ///< The residents'. Change them by `hold` and `remove`.
    bool hasStandingGpus = false;    ///< Whether `requested` counts GPUs that are allocated to none of the residents.

    Symbol name() const { return spec->name; }
    /// Null if the hardware is unknown.
    const Topology* topology() const { return spec->machine ? spec->machine->topology.get() : nullptr; }
    const Resident* find(Symbol podKey) const;
    /// These two update `residents` and `requested` only. core/agents/node_changes.h also tells the agent.
    void add(Resident resident);
    void remove(Symbol podKey);
    /// In place of its own. The agent is not told either.
    void takeResidentsOf(const Node& other);
    /// Each takes the place of any other hold of its pod's entry. Passes over those whose pods are not here.
    void hold(std::span<const ClaimHold> holds);
    /// Brings `resource::claimedGpus` up to date, with the `standing` allocations that no resident has.
    void countGpus(std::span<const ClaimHold> standing = {});
    std::vector<ClaimHold> claimsOf(Symbol podKey) const;
    /// How many of the GPUs under `resource::claimedGpus` these holds take, in whole or in part.
    std::int64_t gpusOf(std::span<const ClaimHold> holds) const;
    StartTimes startTimes() const;
    /// Passes over pods that are not here. It is quickest with the times in the residents' order.
    void setStartTimes(const StartTimes& times);
};

using NodePtr = std::shared_ptr<const Node>;

/// The same pointer if there are no holds.
NodePtr withHolds(NodePtr node, std::span<const ClaimHold> holds);

} // namespace numascape
