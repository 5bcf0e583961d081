#include "ui/why/pool_history.h"

#include "core/text/words.h"

namespace numascape::ui {
namespace {

using PoolSizes = std::map<std::string, int>;

PoolSizes poolSizesOf(const NodePtr& node) {
    PoolSizes sizes;
    if (node)
        for (const CpuGroup& group : node->agent->occupancy(*node).groups)
            if (group.kind == CpuGroup::Kind::Pool && !group.name.empty())
                sizes[group.name] += group.cpus.size();
    return sizes;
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
    std::set<std::string> names;
    for (const auto& [position, sizes] : states)
        for (const auto& [name, size] : sizes)
            names.insert(name);
    for (const std::string& name : names) {
        LineChart::Series series{.legend = {text::say(name), data.series.size()}};
        for (auto& [position, sizes] : states)
            series.points << QPointF(position, sizes[name]);
        data.series.push_back(std::move(series));
    }
    return std::make_shared<LineChart>(std::move(data));
}

} // namespace numascape::ui
