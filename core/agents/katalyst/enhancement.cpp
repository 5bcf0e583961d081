#include "core/agents/katalyst/enhancement.h"

#include "core/model/ranges.h"

#include <simdjson.h>

namespace numascape::katalyst {
namespace {

std::string jsonString(std::string_view text) {
    std::string json = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\')
            json += '\\';
        if (static_cast<unsigned char>(letter) >= ' ')
            json += letter;
        else
            json += {'\\', 'u', '0', '0', "01"[letter / 16], "0123456789abcdef"[letter % 16]};
    }
    return json + '"';
}

} // namespace

Enhancement Enhancement::parse(std::string_view json) {
    if (json.empty())
        return {};
    thread_local simdjson::dom::parser parser;
    simdjson::dom::object object;
    if (parser.parse(json.data(), json.size()).get(object) != simdjson::SUCCESS)
        return {.error = Error::BadJson};
    Enhancement result;
    for (const auto [key, value] : object) {
        std::string_view text;
        if (value.get(text) != simdjson::SUCCESS && !value.is_null())
            result.error = Error::NotAString;
        result.values[std::string(key)] = text;
    }
    return result;
}

Enhancement Enhancement::of(const PodSpec& pod, Symbol annotationName) {
    const std::string* text = pod.annotations.find(annotationName);
    return text ? parse(*text) : Enhancement();
}

std::string Enhancement::json() const {
    std::string members;
    for (const auto& [key, value] : values)
        members += (members.empty() ? "" : ", ") + jsonString(key) + ": " + jsonString(value);
    return '{' + members + '}';
}

const std::string* Enhancement::find(std::string_view key) const {
    return findIn(values, key);
}

std::string Enhancement::get(std::string_view key) const {
    const std::string* value = find(key);
    return value ? *value : std::string();
}

void Enhancement::overwriteWith(Enhancement later) {
    later.values.merge(values);
    values = std::move(later.values);
}

} // namespace numascape::katalyst
