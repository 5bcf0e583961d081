#pragma once

#include "core/agents/katalyst/ledger.h"
#include "core/model/trace.h"

namespace numascape::katalyst {

/// Why a container did not get what it asked for.
struct Setback {
    const char* error; ///< For the kubelet's message, which is not translated.
    Phrase brief;
    Phrase cause;
};
/// Nothing if the grant succeeded, or waits for the main container's.
using GrantResult = std::optional<Setback>;

/// The setback that every CPU and memory grant of the pod would meet, if there is one.
GrantResult levelSetback(const Demand& demand);

/// Gives one container its entries. Each grant makes its entry anew, and adds its steps to the open section.
class Granter {
public:
    enum class Moment { Arrival, Later };

    Granter(Ledger& ledger, Tenant& tenant, std::size_t container, Trace* trace)
        : ledger_(ledger), site_(*ledger.site), tenant_(tenant), demand_(*tenant.demand), ask_(demand_.asks[container]),
          holding_(tenant.holdings[container]), trace_(trace) {}

    /// Only on arrival does a shared container ramp up although its pool exists.
    GrantResult cpu(Moment moment);
    GrantResult memory();
    GrantResult bandwidth();

private:
    GrantResult sharedCpu(Moment moment);
    GrantResult dedicatedCpu();
    GrantResult nativeCpu();
    GrantResult dedicatedMemory();
    GrantResult unfitHint(Mask nodes) const;
    Setback shortOf(Symbol name, std::int64_t need, std::int64_t free, Mask nodes) const;
    void enter(KatalystLevel level, std::string pool, CpuSet cpus);
    Spot spotOf(Mask nodes) const { return {.numaNodes = site_.numa.idsOf(nodes)}; }

    Ledger& ledger_;
    const Site& site_;
    Tenant& tenant_;
    const Demand& demand_;
    const Ask& ask_;
    Holding& holding_;
    Trace* trace_;
};

} // namespace numascape::katalyst
