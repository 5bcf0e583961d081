#pragma once

#include "core/model/value.h"

namespace numascape::io {

/// Both write one document and a newline. A short list or map stays on one line.
void appendJson(std::string& out, const Value& value);
void appendYaml(std::string& out, const Value& value);
/// For people to edit: with a line for every field and item.
void appendBlockYaml(std::string& out, const Value& value);

} // namespace numascape::io
