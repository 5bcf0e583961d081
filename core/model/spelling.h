#pragma once

#include "core/model/phrase.h"
#include "core/model/ranges.h"
#include "core/model/value.h"

#include <optional>
#include <span>
#include <string_view>

namespace numascape {

/// The one of `known` that is within two letters of `name`, if that is not itself among them.
std::optional<std::string_view> likelyMeant(std::string_view name, std::span<const std::string_view> known);

/// Throws InputError if the field's name is not one of `known`, but is within two letters of one.
void checkSpelling(const Value& field, std::span<const std::string_view> known);

/// The names that would have been right, for a message. They are not translated.
template <typename Names>
Phrase listOfNames(const Names& names) {
    return listOf(mapped<Phrase>(names, [](std::string_view name) { return std::string(name); }));
}

/// "a, b or c".
inline Phrase listOfAlternatives(std::vector<Phrase> items) {
    if (items.empty())
        return {};
    Phrase last = std::move(items.back());
    items.pop_back();
    return items.empty() ? last : phrase("fact", "%1 or %2").with(listOf(std::move(items)), std::move(last));
}

/// "a, b, c and 4 more", or just the list if `first` has all `total` items.
inline Phrase listOfFirst(std::vector<Phrase> first, std::size_t total) {
    const std::size_t more = total - first.size();
    Phrase list = listOf(std::move(first));
    if (more == 0)
        return list;
    return phrase("caveats", "%1 and %2 more").with(std::move(list), more);
}

} // namespace numascape
