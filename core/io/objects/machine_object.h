#pragma once

#include "core/io/hardware/listing.h"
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

/// hwloc XML or a command's output, given as a file of its own.
struct HardwareFile {
    std::string name;
    Hardware hardware;              ///< Empty until the listings that are about one machine have been added up.
    std::optional<Listing> listing; ///< Absent for hwloc XML.
    /// The nodes that the user chose for it. If that is none, it makes a new node.
    std::optional<std::set<Symbol>> nodes;
    bool operator==(const HardwareFile& other) const { return *hardware.topology == *other.hardware.topology; }
};

/// For a text that `looksLikeHardware`.
HardwareFile readHardwarePart(std::string name, std::string_view text);
/// `folder` is where a topology's `file` is looked for.
MachineObject readMachine(const Value& object, const QString& folder);
/// A Measurement is hardware with its latencies, as `numascape measure` writes it.
HardwareFile readMeasurement(const Value& object);
Value measurementValue(const Hardware& hardware, const std::string& name);
/// `id` names the object, since two machines of one scenario may share their own name.
Value machineValue(const Machine& machine, const std::string& id, std::span<const Symbol> nodes);
/// As files spell it, such as "instanceType".
const char* sourceName(FactSource source);
/// The explicit form.
Value topologyValue(const Topology& topology);

} // namespace numascape::io
