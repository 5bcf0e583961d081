#include "core/io/objects/fields.h"

#include "core/io/limits.h"
#include "core/io/object_limits.h"
#include "core/io/values.h"
#include "core/model/ranges.h"

#include <QCryptographicHash>

namespace numascape::io {
namespace {

const Symbol namespaceByDefault{"default"};

bool holdsNothing(const Value& value) {
    return value.isMap() ? value.fields().empty() : value.isList() ? value.items().empty() : value.text().empty();
}

} // namespace

const Value& required(const Value& owner, std::string_view field) {
    const Value& value = owner[field];
    if (!value.isMap() && holdsNothing(value))
        throw InputError(phrase("io", "the field \"%1\" is missing or empty").with(std::string(field)), owner.line());
    return value;
}

const Value& bounded(const Value& listOrMap) {
    const std::size_t size = listOrMap.isMap()    ? listOrMap.fields().size()
                             : listOrMap.isList() ? listOrMap.items().size()
                                                  : 0;
    if (size > limit::entries && objectLimitsHold())
        throw InputError(phrase("io", "%1 has more than the limit of %2 entries").with(listOrMap.key(), limit::entries),
                         listOrMap.line());
    return listOrMap;
}

std::int64_t integerIn(const Value& value, std::int64_t lowest, std::int64_t highest, std::int64_t fallback) {
    const std::int64_t number = value.integer(fallback);
    if (number < lowest || number > highest)
        throw InputError(phrase("io", "%1 must be from %2 to %3, but is %4").with(value.key(), lowest, highest, number),
                         value.line());
    return number;
}

std::vector<Symbol> readSymbols(const Value& list) {
    return mapped(list.items(), &Value::symbol);
}

Quantity readAmount(const Value& value, Symbol resourceName) {
    const Quantity amount = value.quantity();
    const Quantity highest = Quantity::fromUnits(resourceName == resource::cpu ? limit::cpus : limit::amount);
    if (amount < Quantity() || amount > highest)
        throw InputError(
            phrase("io", "%1 must be from %2 to %3, but is %4").with(resourceName, 0, highest.str(), value.text()),
            value.line());
    return amount;
}

Quantities readQuantities(const Value& map) {
    Quantities quantities;
    for (const Value& field : bounded(map).fields()) {
        const Symbol name(field.key());
        quantities[name] = readAmount(field, name);
    }
    return quantities;
}

bool conditionHolds(const Value& condition) {
    const std::string& status = condition["status"].text();
    return status == "True" || status == "true";
}

Owner readOwner(const Value& metadata) {
    for (const Value& reference : metadata["ownerReferences"].items())
        if (reference["controller"].boolean())
            return {reference["kind"].symbol(), reference["name"].symbol()};
    return {};
}

Symbol nameIn(const Value& object) {
    return required(required(object, "metadata"), "name").symbol();
}

Symbol namespaceIn(const Value& object) {
    const std::string& name = object["metadata"]["namespace"].text();
    return name.empty() ? namespaceByDefault : Symbol(name);
}

Symbol readPodKey(const Value& value) {
    return value.text().find('/') == std::string::npos ? keyOf(namespaceByDefault, value.text()) : value.symbol();
}

Value quantitiesValue(const Quantities& quantities) {
    Value map = Value::map();
    for (const auto& [name, amount] : quantities)
        map.add(name.str(), amount.str());
    return map;
}

Value symbolsValue(std::span<const Symbol> symbols) {
    return Value::list({symbols.begin(), symbols.end()});
}

void setUnlessEmpty(Value& map, std::string_view field, Value value) {
    if (!holdsNothing(value))
        map.set(field, std::move(value));
}

std::string generatedSuffixOf(const Value& object) {
    return QCryptographicHash::hash(toJson(object), QCryptographicHash::Sha256).toHex().first(5).toStdString();
}

Value objectValue(const char* apiVersion, std::string kind, std::string_view name, Symbol namespaceName) {
    Value object = Value::map({{"apiVersion", apiVersion}, {"kind", std::move(kind)}});
    if (!name.empty())
        setUnlessEmpty(object.at("metadata").set("name", std::string(name)), "namespace", namespaceName);
    return object;
}

Value objectUnderKey(const char* apiVersion, std::string kind, Symbol key) {
    const std::string& text = key.str();
    const std::size_t slash = text.find('/');
    return objectValue(apiVersion, std::move(kind), text.substr(slash + 1), Symbol(text.substr(0, slash)));
}

} // namespace numascape::io
