#pragma once

#include "core/io/hardware/hardware.h"

namespace numascape::io {

/// From XML of format 1, 2 or 3. Throws InputError.
Hardware readHwlocXml(std::string_view text);

} // namespace numascape::io
