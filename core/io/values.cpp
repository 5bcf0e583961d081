#include "core/io/values.h"

#include "core/io/syntax/readers.h"
#include "core/io/syntax/writers.h"

namespace numascape::io {

std::vector<Value> parseValues(std::string_view text, int firstLine) {
    std::vector<Value> values;
    AliasBudget budget(text.size());
    for (const Piece& document : splitDocuments(text, firstLine))
        if (Value value = readYamlDocument(document, budget); !value.isNull())
            values.push_back(std::move(value));
    return values;
}

Value parseValue(std::string_view text) {
    std::vector<Value> values = parseValues(text);
    return values.empty() ? Value() : std::move(values.front());
}

std::string toJson(const Value& value) {
    std::string text;
    appendJson(text, value);
    return text;
}

std::string toYaml(const Value& value) {
    std::string text;
    appendYaml(text, value);
    return text;
}

} // namespace numascape::io
