#pragma once

#include <string_view>

namespace numascape::io {

/// The length of the JSON object or list that `text` starts with; npos if it never closes. Only quotes and brackets
/// are looked at, 64 bytes at a time, since this is the one pass over a dump that the cores cannot share.
std::size_t jsonExtent(std::string_view text);

} // namespace numascape::io
