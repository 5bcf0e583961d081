#include "core/model/setting.h"

namespace numascape {
namespace {

/// Also drops the maps that this leaves empty.
void eraseAtPath(Value& map, std::span<const std::string> path) {
    if (path.size() > 1 && map[path.front()].isMap()) {
        eraseAtPath(map.at(path.front()), path.subspan(1));
        if (!map[path.front()].fields().empty())
            return;
    }
    map.erase(path.front());
}

Value typedValue(Setting::Type type, const std::string& name, const std::string& text) {
    // Read as a named field, so that a mistake is reported by that name.
    const Value holder = Value::map({{name, text}});
    if (type == Setting::Type::Switch)
        return holder[name].boolean();
    if (type == Setting::Type::Integer)
        return holder[name].integer();
    return type == Setting::Type::Decimal ? Value(holder[name].decimal()) : Value(text);
}

} // namespace

std::vector<Setting> offeredBy(KubernetesVersion version, std::vector<Setting> settings) {
    std::erase_if(settings, [&](const Setting& setting) { return setting.since > std::max(version, oldestModelled); });
    return settings;
}

Setting storedAt(std::vector<std::string> path, std::string fallback, Setting setting) {
    setting.read = [path, absent = std::move(fallback)](const Value& root) {
        const Value* value = &root;
        for (const std::string& name : path)
            value = &(*value)[name];
        return value->text(absent);
    };
    setting.write = [names = std::move(path), type = setting.type](Value& root, const std::string& text) {
        if (text.empty()) {
            eraseAtPath(root, names);
            return;
        }
        Value typed = typedValue(type, names.back(), text);
        Value* value = &root;
        for (const std::string& name : names)
            value = &value->at(name);
        *value = std::move(typed);
    };
    return setting;
}

} // namespace numascape
