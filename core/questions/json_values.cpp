#include "core/questions/json_values.h"

#include "core/text/words.h"

namespace numascape {

Value wordsValue(const Phrase& words) {
    return text::say(words).toStdString();
}

Value wordsValue(const std::vector<Phrase>& lines) {
    Value list = Value::list();
    for (const Phrase& line : lines)
        list.append(wordsValue(line));
    return list;
}

Value amountsValue(const Amounts& amounts) {
    return Value::map({{"cpuMilli", amounts.cpuMilli}, {"memoryBytes", amounts.memory}, {"gpus", amounts.gpus}});
}

Value rangeValue(const Range& range) {
    return Value::map({{"low", range.low}, {"high", range.high}});
}

Value keysValue(std::span<const Pod> pods) {
    std::vector<Symbol> keys;
    for (const Pod& pod : pods)
        keys.push_back(pod.key);
    std::ranges::sort(keys);
    return Value::list({keys.begin(), keys.end()});
}

Value nameValue(Symbol name) {
    return name.empty() ? Value() : Value(name);
}

} // namespace numascape
