#pragma once

#include "core/io/hardware/hardware.h"
#include "core/model/machine.h"
#include "core/model/selectors.h"

#include <QString>

namespace numascape::io {

struct MachineObject {
    MachinePtr machine;
    std::vector<Symbol> nodes;
    std::optional<Labels> nodeSelector;
    bool operator==(const MachineObject& other) const;
};

/// hwloc XML, or the output of lscpu or numactl, given as a file of its own.
struct HardwareFile {
    std::string name;
    Hardware hardware;
    bool operator==(const HardwareFile& other) const { return *hardware.topology == *other.hardware.topology; }
};

/// `folder` is where a topology's `file` is looked for.
MachineObject readMachine(const Value& object, const QString& folder);
/// `id` names the object, since two machines of one scenario may share their own name.
Value machineValue(const Machine& machine, const std::string& id, std::span<const Symbol> nodes);
/// As files spell it, such as "instanceType".
const char* sourceName(FactSource source);
/// The explicit form.
Value topologyValue(const Topology& topology);

} // namespace numascape::io
