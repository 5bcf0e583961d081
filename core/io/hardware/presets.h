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
};

std::span<const Preset> presets();
/// By id or by instance type; null if there is none.
const Preset* findPreset(std::string_view name);

/// Its hardware with the suggested kubelet settings, which are marked as assumed.
MachinePtr machineOf(const Preset& preset);

} // namespace numascape::io
