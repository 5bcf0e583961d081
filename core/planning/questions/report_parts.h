#pragma once

#include "core/planning/questions/report.h"
#include "core/planning/questions/usage.h"

/// What the questions' reports have in common.
namespace numascape {

/// Sorts by `key`, and keeps the order of items whose keys are equal.
template <typename Item, typename Key>
void sortKeepingTies(std::vector<Item>& items, Key key) {
    std::vector<std::pair<decltype(key(items.front())), std::size_t>> places;
    for (std::size_t position = 0; position < items.size(); ++position)
        places.emplace_back(key(items[position]), position);
    std::ranges::sort(places);
    std::vector<Item> sorted;
    sorted.reserve(items.size());
    for (const auto& place : places)
        sorted.push_back(std::move(items[place.second]));
    items = std::move(sorted);
}

/// Adds a category with one value for each series, while there is room.
void addCategory(Chart& chart, Phrase name, std::initializer_list<std::int64_t> values);
/// Says so if some nodes' hardware or settings are assumed, or some pods' holdings inferred.
void addClusterAssumptions(Report& report, const Cluster& cluster);
/// Says so if the real scheduler would send that many pods to a node that refuses them.
void addMisdirected(Report& report, std::int64_t pods);
bool hasGpus(const Cluster& cluster);
/// CPUs and memory, and GPUs if asked for.
std::vector<Phrase> cellsOf(const Amounts& amounts, bool withGpus);
void append(std::vector<Phrase>& cells, std::vector<Phrase> more);

} // namespace numascape
