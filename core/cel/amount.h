#pragma once

#include "core/cel/value.h"
#include "core/model/quantity.h"

#include <string_view>

namespace numascape::cel {

Amount amountOf(Quantity quantity);

/// An Amount, or the Failure of Kubernetes' `quantity()`.
Value parseAmount(std::string_view text);

/// An int, or the Failure of `asInteger()`.
Value integerOf(const Amount& amount);

} // namespace numascape::cel
