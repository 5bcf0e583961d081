#pragma once

#include "core/model/symbol_map.h"

#include <optional>

/// How steps change labels, annotations and amounts: an edit sets its key or, without a value, deletes it.
namespace numascape {

template <typename T>
void applyEdits(SymbolMap<T>& map, const SymbolMap<std::optional<T>>& edits) {
    for (const auto& [key, value] : edits) {
        if (value)
            map[key] = *value;
        else
            map.erase(key);
    }
}

template <typename T>
SymbolMap<std::optional<T>> editsBetween(const SymbolMap<T>& before, const SymbolMap<T>& after) {
    SymbolMap<std::optional<T>> edits;
    for (const auto& [key, value] : before)
        if (!after.contains(key))
            edits[key] = std::nullopt;
    for (const auto& [key, value] : after)
        if (const T* had = before.find(key); !had || *had != value)
            edits[key] = value;
    return edits;
}

} // namespace numascape
