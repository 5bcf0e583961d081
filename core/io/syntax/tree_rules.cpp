#include "core/io/syntax/tree_rules.h"

#include "core/io/limits.h"
#include "core/io/object_limits.h"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

namespace numascape::io {
namespace {

bool dropDigits(std::string_view& text) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    text.remove_prefix(digits);
    return digits > 0;
}

bool dropOneOf(std::string_view& text, std::string_view characters) {
    const bool found = !text.empty() && characters.find(text.front()) != std::string_view::npos;
    text.remove_prefix(found ? 1 : 0);
    return found;
}

bool mayRepeat(std::span<const Value> fields) {
    constexpr std::size_t fewFields = 24;
    if (fields.size() > fewFields)
        return true;
    for (std::size_t i = 1; i < fields.size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            if (fields[i].key() == fields[j].key())
                return true;
    return false;
}

/// kubectl would silently lose the first of them.
bool holdsTwoObjects(std::span<const Value> fields) {
    constexpr std::array<std::string_view, 4> topLevel{"apiVersion", "kind", "metadata", "spec"};
    return std::ranges::count_if(
               topLevel, [&](std::string_view name) { return std::ranges::count(fields, name, &Value::key) > 1; }) > 1;
}

} // namespace

bool spellsNumber(std::string_view text) {
    dropOneOf(text, "-");
    if (!dropOneOf(text, "0") && !dropDigits(text))
        return false;
    if (dropOneOf(text, ".") && !dropDigits(text))
        return false;
    if (dropOneOf(text, "eE")) {
        dropOneOf(text, "+-");
        return dropDigits(text) && text.empty();
    }
    return text.empty();
}

void TreeGuard::count(int depth, int line) {
    if (depth > limit::nesting)
        throw InputError(phrase("io", "the nesting is deeper than the limit of %1 levels").with(limit::nesting), line);
    if (++values_ > limit::valuesInObject && objectLimitsHold())
        throw InputError(phrase("io", "one object holds more than the limit of %1 values").with(limit::valuesInObject),
                         line);
}

std::optional<InputError> settleFields(Value& map, bool hasMerged) {
    const std::span<const Value> fields = map.fields();
    if (fields.size() > limit::fieldsInMap && objectLimitsHold())
        return InputError(phrase("io", "one map holds more than the limit of %1 fields").with(limit::fieldsInMap),
                          map.line());
    if (!mayRepeat(fields))
        return std::nullopt;

    const bool mustAgree = !hasMerged && holdsTwoObjects(fields);
    std::unordered_map<std::string_view, const Value*> lasts;
    for (const Value& field : fields)
        if (const Value* before = std::exchange(lasts[field.key()], &field); mustAgree && before && *before != field)
            return InputError(
                phrase(
                    "io",
                    "\"%1\" is given twice, with different values; if these are two objects, put a line of --- between them")
                    .with(field.key()),
                field.line());
    if (lasts.size() < fields.size()) {
        Value settled = Value::map();
        for (const Value& field : fields)
            if (lasts[field.key()] == &field)
                settled.add(field.key(), field);
        settled.setLine(map.line());
        map = std::move(settled);
    }
    return std::nullopt;
}

void applyItemType(Value& item, const ItemType& type) {
    if (type.kind.empty() || !item.isMap() || !item["kind"].isNull())
        return;
    item.set("kind", std::string(type.kind));
    if (item["apiVersion"].isNull())
        item.set("apiVersion", std::string(type.apiVersion));
}

} // namespace numascape::io
