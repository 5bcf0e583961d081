#pragma once

#include "core/io/assembly/inventory.h"

namespace numascape::io {

/// Holds hardware files, latencies and kubelet settings back until the whole input has been read, since only then is it
/// known which files are about one machine.
class NodeParts {
public:
    NodeParts(const Destination& destination, ClusterPtr base) : destination_(destination), base_(std::move(base)) {}

    /// Takes the object if it is of one of those kinds.
    bool take(Object& object);
    /// Adds one HardwareFile for each machine, and the settings. Both go to the destination unless they name nodes.
    void addTo(Inventory& inventory, Loaded& loaded);

private:
    using Part = Entry<HardwareFile>;

    bool namesNode(const Part& part, const Inventory& inventory) const;
    /// Whether they are the outputs of different commands, and are not named after two nodes.
    bool mayJoin(const Part& one, const Part& other, const Inventory& inventory) const;
    /// Gives false if the part is about none of the machines.
    bool join(const Part& part, std::vector<Part>& machines, const Inventory& inventory, ImportSummary& summary) const;
    void aim(HardwareFile& file, Unassigned& unassigned) const;
    void addLatencies(Inventory& inventory, Loaded& loaded);

    const Destination& destination_;
    ClusterPtr base_; ///< May be null.
    std::vector<Part> hardware_;
    std::vector<Entry<KubeletSettings>> settings_;
    std::vector<Entry<LatencyFile>> latencies_;
};

} // namespace numascape::io
