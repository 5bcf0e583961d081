#pragma once

#include "core/agents/kubelet/numa_layout.h"
#include "core/scheduling/plugin.h"

/// What NUMA-aware scheduler plugins know of a node: the amounts that its exporter publishes for each NUMA node.
namespace numascape::scheduling::zones {

using kubelet::Amounts;
using kubelet::bitAt;
using kubelet::Mask;
using kubelet::Positions;
using kubelet::sumOver;
using kubelet::widthOf;

/// What is aligned as one: a container, or a whole pod.
struct Claim {
    std::string name;
    Resources requests;
};

/// Init containers first.
std::vector<Claim> containerClaims(const PodSpec& pod);
/// The larger of the containers' sum and each init container, plus the overhead. No sidecar is told apart.
Resources effectiveRequest(const PodSpec& pod, const Quantities& standIns = {});

/// One resource, by position in Topology::numaNodes.
struct ZoneColumn {
    Symbol resource;
    Mask listed = 0; ///< The zones that name the resource.
    Mask busy = 0;   ///< Those where some of it is in use.
    Amounts available{};
};

struct ZoneTable {
    /// For a node whose hardware is known.
    explicit ZoneTable(const Node& node);

    const Topology* topology;
    Mask nodes = 0;
    std::vector<ZoneColumn> columns;

    /// Null if no zone names the resource.
    const ZoneColumn* find(Symbol resource) const;
    std::int64_t available(Symbol resource, Mask group) const;
    NumaSet idsOf(Mask group) const;
    /// Drains the group's zones, lowest id first.
    void subtract(const Resources& requests, Mask group);
    /// Leaves nothing of the resource available wherever some of it is in use.
    void closeBusy(Symbol resource);
    /// Those `among` the zones that, each alone, hold all of `requests`. Says why if there is none, or which comes
    /// first.
    Mask holding(const std::string& claimant, const Resources& requests, Section* notes, Mask among = ~Mask{0}) const;
};

/// Visits the groups of `size` of the `nodes`, in the order of sorted lists.
void forEachGroup(Mask nodes, int size, const std::function<void(Mask)>& visit);

/// The rejection for a pod that fits no NUMA node.
Rejection misalignment(std::string_view what);

} // namespace numascape::scheduling::zones
