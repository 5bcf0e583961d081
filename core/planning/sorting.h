#pragma once

#include <algorithm>
#include <vector>

namespace numascape {

/// Sorts by `key`, which is called once for each item, and keeps the order of items whose keys are equal.
template <typename Item, typename Key>
void sortKeepingTies(std::vector<Item>& items, Key key) {
    std::vector<std::pair<decltype(key(items.front())), std::size_t>> places;
    places.reserve(items.size());
    for (std::size_t position = 0; position < items.size(); ++position)
        places.emplace_back(key(items[position]), position);
    std::ranges::sort(places);
    std::vector<Item> sorted;
    sorted.reserve(items.size());
    for (const auto& place : places)
        sorted.push_back(std::move(items[place.second]));
    items = std::move(sorted);
}

} // namespace numascape
