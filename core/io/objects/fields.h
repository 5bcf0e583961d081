#pragma once

#include "core/model/input_error.h"
#include "core/model/pod.h"
#include "core/model/value.h"

/// Readers and writers of the fields that many kinds share. The readers throw InputError.
namespace numascape::io {

inline constexpr const char* ownApiVersion = "numascape/v1";

/// The field, which must be there and not be empty text.
const Value& required(const Value& owner, std::string_view field);
/// The value, once it is known to hold no more entries than the limit.
const Value& bounded(const Value& listOrMap);
const Value& bounded(Value&& temporary) = delete;
std::int64_t integerIn(const Value& value, std::int64_t lowest, std::int64_t highest, std::int64_t fallback = 0);
std::vector<Symbol> readSymbols(const Value& list);
Quantity readAmount(const Value& value, Symbol resourceName);
Quantities readQuantities(const Value& map);
Owner readOwner(const Value& metadata);
/// Whether an entry of `status.conditions` is true. YAML makes a boolean of a bare True.
bool conditionHolds(const Value& condition);
/// Adds the defaults under the names that are not stated.
template <typename Mapped>
void fillGaps(SymbolMap<Mapped>& stated, const SymbolMap<Mapped>& defaults) {
    for (const auto& [name, value] : defaults)
        if (!stated.contains(name))
            stated[name] = value;
}

Symbol nameIn(const Value& object);
Symbol namespaceIn(const Value& object);
/// Five characters to follow a `generateName`. They come from the content, so that an input always reads the same.
std::string generatedSuffixOf(const Value& object);
/// A key as people write it, where the namespace may be left out.
Symbol readPodKey(const Value& value);

Value quantitiesValue(const Quantities& quantities);
Value symbolsValue(std::span<const Symbol> symbols);
/// Leaves out a null, and an empty text, list or map.
void setUnlessEmpty(Value& map, std::string_view field, Value value);
/// Leaves out what a reader takes an absent field for.
template <typename Field>
void setUnlessUsual(Value& map, std::string_view field, const Field& value,
                    const std::type_identity_t<Field>& usual = {}) {
    if (value != usual)
        map.set(field, value);
}
/// The start of an object; an empty name or namespace is left out.
Value objectValue(const char* apiVersion, std::string kind, std::string_view name = {}, Symbol namespaceName = {});
/// The same, from "namespace/name".
Value objectUnderKey(const char* apiVersion, std::string kind, Symbol key);

} // namespace numascape::io
