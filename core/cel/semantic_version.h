#pragma once

#include "core/cel/value.h"

#include <compare>
#include <string_view>

namespace numascape::cel {

/// A SemanticVersion, or the Failure of Kubernetes' `semver()`.
Value parseSemanticVersion(std::string_view text);

/// By semver.org's precedence.
std::strong_ordering precedenceOf(const SemanticVersion& left, const SemanticVersion& right);

} // namespace numascape::cel
