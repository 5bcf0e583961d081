#pragma once

#include "core/model/value.h"
#include "core/planning/step.h"

/// Steps as a Timeline spells them. These spellings are file format.
namespace numascape::io {

/// A pool's type is left as a name. Throws InputError.
Step readStep(const Value& source);
/// Null for a step that a Timeline cannot hold.
Value stepValue(const Step& step);

} // namespace numascape::io
