#pragma once

#include "core/model/value.h"

#include <string>
#include <vector>

namespace numascape {

/// A copy of `value` with only the scalars that `paths` lead to, so that nothing unread is ever saved or shown.
/// A path is names joined by dots, where * stands for any name. A path through a list applies to each item.
Value keptFields(const Value& value, const std::vector<std::string>& paths);

} // namespace numascape
