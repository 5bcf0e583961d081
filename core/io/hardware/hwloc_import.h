#pragma once

#include "core/io/hardware/hardware.h"

#include <memory>

struct hwloc_topology;

namespace numascape::io {

/// From XML of format 1, 2 or 3. Throws InputError.
Hardware readHwlocXml(std::string_view text);

/// The computer that the program runs on, with the handle through which hwloc binds threads and memory there.
struct ThisMachine {
    Hardware hardware;
    std::shared_ptr<hwloc_topology> handle;
};
/// Throws InputError.
ThisMachine openThisMachine();

} // namespace numascape::io
