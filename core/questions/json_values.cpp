#include "core/questions/json_values.h"

#include "core/model/ranges.h"
#include "core/text/words.h"

#include <cmath>

namespace numascape {

Value wordsValue(const Phrase& words) {
    return text::say(words).toStdString();
}

Value wordsValue(const std::vector<Phrase>& lines) {
    return listValue(lines, [](const Phrase& line) { return wordsValue(line); });
}

Value amountsValue(const Amounts& amounts) {
    return Value::map({{"cpuMilli", amounts.cpuMilli}, {"memoryBytes", amounts.memory}, {"gpus", amounts.gpus}});
}

Value rangeValue(const Range& range) {
    return Value::map({{"low", range.low}, {"high", range.high}});
}

Value keysValue(std::span<const Pod> pods) {
    std::vector<Symbol> keys = mapped(pods, &Pod::key);
    std::ranges::sort(keys);
    return Value::list({keys.begin(), keys.end()});
}

Value nodeNamesValue(const Cluster& cluster, std::span<const NodeIndex> nodes) {
    return listValue(nodes, [&](NodeIndex index) { return cluster.nodes[index]->name(); });
}

Value moneyValue(std::optional<double> sum) {
    constexpr double grain = 1e6;
    if (!sum)
        return {};
    const double rounded = std::round(*sum * grain) / grain;
    return rounded == std::round(rounded) && std::abs(rounded) < 1e18 ? Value(std::llround(rounded)) : Value(rounded);
}

Value nameValue(Symbol name) {
    return name.empty() ? Value() : Value(name);
}

} // namespace numascape
