#pragma once

#include "core/agents/node_changes.h"
#include "core/planning/questions/size.h"

namespace numascape {

/// New machines of one type, numbered from 0, each with its DaemonSets' pods running. Those that are to outlast the
/// losses come first, spread over the zones that stay.
class NewMachines {
public:
    NewMachines(const SizeAnswer& plan, std::size_t type);

    /// A cluster of the first so many.
    Cluster first(std::int64_t count);
    const NodePtr& node(std::int64_t number);
    const MachineType& type() const { return type_; }
    std::int64_t zonesLeft() const;
    /// How many to buy so that this many are left after the losses.
    std::int64_t toBuy(std::int64_t survivors) const;
    /// All that are bought, the zone to be lost included.
    std::vector<NodeSpec> specs(std::int64_t survivors) const;

private:
    NodeSpec specOf(std::int64_t number, bool inLostZone) const;

    const SizeAnswer& plan_;
    const MachineType& type_;
    std::vector<Pod> daemonSets_;
    NodeStarter starter_;
    std::vector<NodePtr> nodes_;
};

} // namespace numascape
