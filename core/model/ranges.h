#pragma once

#include <functional>
#include <ranges>
#include <set>
#include <type_traits>
#include <vector>

/// The loops that are needed everywhere. A `part` is a function of an item, or a pointer to one of its members.
namespace numascape {

template <typename Items, typename Part>
using PartOfItem = std::decay_t<std::invoke_result_t<Part&, std::ranges::range_reference_t<const Items>>>;

/// The part of each item, in order; converted to `Result` if that is named.
template <typename Result = void, typename Items, typename Part>
auto mapped(const Items& items, Part part) {
    std::vector<std::conditional_t<std::is_void_v<Result>, PartOfItem<Items, Part>, Result>> parts;
    parts.reserve(std::ranges::size(items));
    for (const auto& item : items)
        parts.emplace_back(std::invoke(part, item));
    return parts;
}

template <typename Items, typename Part>
auto setOf(const Items& items, Part part) {
    std::set<PartOfItem<Items, Part>> parts;
    for (const auto& item : items)
        parts.insert(std::invoke(part, item));
    return parts;
}

template <typename Items, typename Part>
auto sumOf(const Items& items, Part part) {
    PartOfItem<Items, Part> sum{};
    for (const auto& item : items)
        sum += std::invoke(part, item);
    return sum;
}

} // namespace numascape
