#pragma once

#include "core/io/hardware/hardware.h"
#include "core/model/machine.h"

namespace numascape::io {

/// A built-in machine. A Machine names one as `topology: {preset: ID}`.
struct Preset {
    std::string id;
    std::string title;
    Phrase family;            ///< The heading that it stands under: teaching, servers, cloud.
    std::string instanceType; ///< The value of the instance-type label that means it; may be empty.
    Hardware hardware;
    std::string architecture; ///< As the label kubernetes.io/arch spells it; empty for a teaching machine.
};

/// Those that are described by hand, with more detail than instance_types.h has.
std::span<const Preset> presets();
/// One of `presets` by its id, or else any known instance type. Null if there is none.
const Preset* findPreset(std::string_view name);
/// As `findPreset`, for the value of an instance-type label.
const Preset* findInstancePreset(std::string_view type);

/// A machine to buy, with assumed settings. A cloud's pins nothing, and reserves what managed clusters usually do; any
/// other has the suggested settings.
MachinePtr machineOf(const Preset& preset);

} // namespace numascape::io
