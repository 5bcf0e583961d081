#pragma once

#include <algorithm>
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

/// The first item that passes the test, or null.
template <typename Items, typename Test>
const std::ranges::range_value_t<Items>* findIf(const Items& items, Test test) {
    const auto found = std::ranges::find_if(items, test);
    return found == std::ranges::end(items) ? nullptr : &*found;
}

/// The first item whose part equals `wanted`, or null.
template <typename Items, typename Wanted, typename Part>
const std::ranges::range_value_t<Items>* findBy(const Items& items, const Wanted& wanted, Part part) {
    return findIf(items, [&](const auto& item) { return std::invoke(part, item) == wanted; });
}

/// What a map holds under the key, or null.
template <typename Map, typename Key = typename Map::key_type>
const typename Map::mapped_type* findIn(const Map& map, const Key& key) {
    const auto found = map.find(key);
    return found == map.end() ? nullptr : &found->second;
}

} // namespace numascape
