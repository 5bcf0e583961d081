#pragma once

#include "core/model/value.h"

namespace numascape {

/// Throws InputError if the field's name is not one of `known`, but is within two letters of one.
void checkSpelling(const Value& field, std::span<const std::string_view> known);

} // namespace numascape
