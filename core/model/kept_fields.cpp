#include "core/model/kept_fields.h"

namespace numascape {
namespace {

/// What is left of the paths that go through the field.
std::vector<std::string> pathsBelow(const std::string& field, const std::vector<std::string>& paths) {
    std::vector<std::string> rests;
    for (const std::string& path : paths) {
        const std::size_t dot = path.find('.');
        if (const std::string first = path.substr(0, dot); !first.empty() && (first == field || first == "*"))
            rests.push_back(dot == std::string::npos ? "" : path.substr(dot + 1));
    }
    return rests;
}

} // namespace

Value keptFields(const Value& value, const std::vector<std::string>& paths) {
    if (!value.isList() && !value.isMap())
        return value;
    Value kept = value.isList() ? Value::list() : Value::map();
    kept.setLine(value.line());
    if (value.isList()) {
        for (const Value& item : value.items())
            kept.append(keptFields(item, paths));
    } else {
        for (const Value& field : value.fields())
            if (const std::vector<std::string> rests = pathsBelow(field.key(), paths); !rests.empty())
                kept.add(field.key(), keptFields(field, rests));
    }
    return kept;
}

} // namespace numascape
