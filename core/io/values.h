#pragma once

#include "core/model/value.h"

namespace numascape::io {

/// Each document of a UTF-8 text in YAML or JSON; empty documents are left out. Throws InputError.
std::vector<Value> parseValues(std::string_view text, int firstLine = 1);
/// The first document; a null if there is none.
Value parseValue(std::string_view text);

/// Both end in a newline, keep the order of fields, and give a text that `parseValue` reads back as an equal value.
std::string toJson(const Value& value);
std::string toYaml(const Value& value);

} // namespace numascape::io
