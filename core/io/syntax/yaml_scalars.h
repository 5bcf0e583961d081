#pragma once

#include "core/model/value.h"

#include <string>
#include <string_view>

/// What kubectl makes of a scalar without quotes.
namespace numascape::io {

/// Words such as `yes` and `off` stay text, which `Value::boolean` understands. Where text is wanted, kubectl refuses
/// them, so their spelling is the only meaning that they can have.
Value plainScalar(std::string_view text);
/// kubectl turns a key back into text, so `on` becomes "true" and `010` becomes "8".
std::string plainKey(std::string_view text);

} // namespace numascape::io
