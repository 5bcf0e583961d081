#pragma once

#include "core/agents/volcano/setup.h"

namespace numascape::volcano {

inline const Symbol policyAnnotation{"volcano.sh/numa-topology-policy"};

/// The policy that a pod asks for; "" if it has none.
std::string_view policyOf(const PodSpec& pod);

/// The hint and the CPUs that the plugin picks for one container.
struct Booking {
    std::string container;
    std::int64_t count = 0; ///< Its CPU request if that is whole, else 0.
    int idealWidth = 0;     ///< The fewest NUMA nodes that have so many CPUs on an empty machine.
    CpuSet usable;          ///< What the earlier containers left free, less the reserved CPUs.
    NumaSet hint;
    bool preferred = true;
    CpuSet pool; ///< The usable CPUs of the hint.
    CpuSet cpus; ///< Empty if the pool is too small.
    std::vector<TakeStep> steps;
};

/// What the numa-aware plugin makes of one pod on one node. It changes nothing.
struct Plan {
    enum class Refusal { None, NoTopology, NotStatic, OtherPolicy, EmptyLedger, Container };

    Refusal refusal = Refusal::None;
    /// One for each container, up to a refused one. None for a pod that the plugin passes over.
    std::vector<Booking> bookings;

    bool refused() const { return refusal != Refusal::None; }
    CpuSet cpus() const;
};

/// `setup` is null on a node that publishes no topology to Volcano. The take's steps are kept only on request.
Plan planFor(const PodSpec& pod, const Setup* setup, const CpuSet& ledger, bool withSteps = false);

} // namespace numascape::volcano
