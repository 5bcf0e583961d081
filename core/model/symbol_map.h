#pragma once

#include "core/model/symbol.h"

#include <algorithm>
#include <initializer_list>
#include <utility>
#include <vector>

namespace numascape {

/// A small map in one allocation, in bytewise order of its keys. Look-ups compare pointers.
template <typename T>
class SymbolMap {
public:
    using Entry = std::pair<Symbol, T>;

    SymbolMap() = default;
    SymbolMap(std::initializer_list<Entry> entries) {
        for (const auto& [key, value] : entries)
            (*this)[key] = value;
    }

    const T* find(Symbol key) const {
        for (const Entry& entry : entries_)
            if (entry.first == key)
                return &entry.second;
        return nullptr;
    }
    bool contains(Symbol key) const { return find(key) != nullptr; }
    /// The value, or T's default where the key is absent.
    T get(Symbol key) const {
        const T* value = find(key);
        return value ? *value : T{};
    }
    T& operator[](Symbol key) {
        for (Entry& entry : entries_)
            if (entry.first == key)
                return entry.second;
        const auto place =
            std::find_if(entries_.begin(), entries_.end(), [&](const Entry& e) { return key < e.first; });
        return entries_.insert(place, {key, T{}})->second;
    }
    void erase(Symbol key) {
        std::erase_if(entries_, [&](const Entry& entry) { return entry.first == key; });
    }

    bool empty() const { return entries_.empty(); }
    std::size_t size() const { return entries_.size(); }
    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }
    bool operator==(const SymbolMap&) const = default;

private:
    std::vector<Entry> entries_;
};

} // namespace numascape
