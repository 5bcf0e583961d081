#pragma once

#include "core/io/parts/text_formats.h"

/// What `kubectl top` prints, with or without its header.
namespace numascape::io {

bool isTopTable(const Part& part);
void readTopTables(const FormatReading& in);

} // namespace numascape::io
