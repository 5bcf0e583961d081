#pragma once

#include "core/agents/katalyst/ledger.h"
#include "core/model/trace.h"

namespace numascape::katalyst {

/// Why a container did not get what it asked for.
struct GrantError {
    const char* error; ///< For the kubelet's message, which is not translated.
    Phrase brief;
    Phrase cause;
};
/// Empty if the grant succeeded, or if it is put off until the main container has its own.
using GrantResult = std::optional<GrantError>;

/// The error with which the pod's QoS level and enhancements fail every CPU and memory grant, if they do.
GrantResult qosLevelError(const Demand& demand);

/// Gives one container its entries. Each grant makes its entry anew, and adds its steps to the open section.
class Granter {
public:
    enum class Moment { Arrival, Later };

    Granter(Ledger& ledger, PodAllocation& allocation, std::size_t container, Trace* trace)
        : ledger_(ledger), setup_(*ledger.setup), allocation_(allocation), demand_(*allocation.demand),
          request_(demand_.requests[container]), holding_(allocation.holdings[container]), trace_(trace) {}

    /// A shared container always ramps up on arrival; later, only if its pool does not exist.
    GrantResult cpu(Moment moment);
    GrantResult memory();
    GrantResult bandwidth();

private:
    GrantResult sharedCpu(Moment moment);
    GrantResult dedicatedCpu();
    GrantResult nativeCpu();
    GrantResult dedicatedMemory();
    GrantResult unfitHint(Mask nodes) const;
    GrantError shortOf(Symbol name, std::int64_t need, std::int64_t free, Mask nodes) const;
    void enter(KatalystLevel level, std::string pool, CpuSet cpus);
    Spot spotOf(Mask nodes) const { return {.numaNodes = setup_.numa.idsOf(nodes)}; }

    Ledger& ledger_;
    const Setup& setup_;
    PodAllocation& allocation_;
    const Demand& demand_;
    const Request& request_;
    Holding& holding_;
    Trace* trace_;
};

} // namespace numascape::katalyst
