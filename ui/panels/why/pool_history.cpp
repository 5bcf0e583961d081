#include "ui/panels/why/pool_history.h"

#include "core/text/words.h"

#include <array>
#include <map>
#include <set>
#include <span>

namespace numascape::ui {
namespace {

struct PoolSize {
    int cpus = 0;
    PodClass podClass = PodClass::Shared;
};
using PoolSizes = std::map<std::string, PoolSize>;

PoolSizes poolSizesOf(const NodePtr& node) {
    PoolSizes sizes;
    if (node)
        for (const CpuGroup& group : node->agent->occupancy(*node).groups)
            if (group.kind == CpuGroup::Kind::Pool && !group.name.empty())
                sizes[group.name] = {sizes[group.name].cpus + group.cpus.size(), group.podClass};
    return sizes;
}

/// The oldest pool of each class has that class's colour, as on the node.
std::map<std::string, SeriesLabel> legendOfPools(std::span<const std::pair<double, PoolSizes>> states) {
    constexpr std::array<std::size_t, 5> spareColours{0, 3, 4, 6, 7}; // colours that no class with pools has
    std::map<std::string, SeriesLabel> legend;
    std::set<PodClass> coloured;
    for (const auto& [position, sizes] : states)
        for (const auto& [name, size] : sizes) {
            const auto [entry, fresh] = legend.try_emplace(name, SeriesLabel{text::say(name), size.podClass});
            if (fresh && !coloured.insert(size.podClass).second)
                entry->second.colour = spareColours[(legend.size() - coloured.size() - 1) % spareColours.size()];
        }
    return legend;
}

} // namespace

std::shared_ptr<LineChart> chartOfPools(const Scenario& scenario, Symbol node, const NodePtr& next) {
    if ((scenario.cursor == 0 && !next) || poolSizesOf(scenario.current()->findNode(node)).empty())
        return nullptr;

    constexpr std::size_t mostSteps = 200;
    const std::size_t first = scenario.cursor - std::min(scenario.cursor, mostSteps);
    const std::size_t last = scenario.cursor + (next ? 1 : 0);
    std::vector<std::pair<double, PoolSizes>> states;
    NodePtr previous;
    for (std::size_t position = first; position <= last; ++position) {
        const NodePtr then = position > scenario.cursor ? next : scenario.at(position)->findNode(node);
        if (std::exchange(previous, then) != then || position == first || position == last)
            states.emplace_back(static_cast<double>(position), poolSizesOf(then));
    }
    // The last value holds for a step too, or its change would be lost at the edge.
    states.emplace_back(static_cast<double>(last + 1), PoolSizes(states.back().second));

    LineChart::Data data{.title = text::say(phrase("why", "Pool sizes so far")),
                         .xTitle = text::say(phrase("why", "step")),
                         .yTitle = text::say(phrase("why", "CPUs")),
                         .stepped = true,
                         .markers = {{static_cast<double>(last),
                                      text::say(next ? phrase("why", "with this pod") : phrase("why", "now"))}}};
    for (const auto& [name, legend] : legendOfPools(states)) {
        LineChart::Series series{legend};
        for (auto& [position, sizes] : states)
            series.points << QPointF(position, sizes[name].cpus);
        data.series.push_back(std::move(series));
    }
    return std::make_shared<LineChart>(std::move(data));
}

} // namespace numascape::ui
