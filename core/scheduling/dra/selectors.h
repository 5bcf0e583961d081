#pragma once

#include "core/cel/selector.h"
#include "core/model/symbol.h"

namespace numascape::scheduling::dra {

/// The expression, compiled once for the life of the program. Any thread may ask. Throws InputError for a syntax error.
const cel::Selector& compiled(Symbol expression);

} // namespace numascape::scheduling::dra
