#include "core/questions/option.h"

#include "core/model/pool.h"
#include "core/model/ranges.h"
#include "core/planning/questions/orders.h"

namespace numascape {

Option podOption() {
    return {.name = "pod",
            .valueName = "NAMESPACE/NAME",
            .help = phrase("command", "The pod to ask about."),
            .required = true,
            .field = Option::Field::Pod,
            .label = phrase("column", "Pod")};
}

Option ordersOption(int fallback) {
    return {.name = "orders",
            .valueName = "N",
            .help = phrase("command", "How many orders of arrival to try."),
            .field = Option::Field::Integer,
            .label = phrase("plan", "Orders of arrival"),
            .number = {1, Orders::limit, static_cast<double>(fallback)}};
}

Option seedOption() {
    return {.name = "seed",
            .valueName = "N",
            .help = phrase("command", "The seed from which orders and ties are drawn."),
            .number = {0, INT32_MAX, static_cast<double>(Orders().seed)}};
}

Option poolOption(const char* valueName, Phrase help) {
    const auto pools = [](const Subject& subject) {
        std::vector<Setting::Choice> choices;
        for (const Pool& pool : poolsOf(*subject.cluster)) {
            const auto known = subject.scenario.knowledge.find(pool.name);
            const bool titled = known != subject.scenario.knowledge.end() && !known->second.title.empty();
            choices.push_back({pool.name, titled ? known->second.title : pool.name});
        }
        return choices;
    };
    return {.name = "pool",
            .valueName = valueName,
            .help = std::move(help),
            .field = Option::Field::Choice,
            .label = phrase("column", "Pool"),
            .unsetLabel = phrase("plan", "All pools"),
            .choices = pools};
}

std::vector<Setting::Choice> choicesOf(std::span<const Symbol> names) {
    return mapped(names, [](Symbol name) { return Setting::Choice{name.str(), name}; });
}

std::vector<Setting::Choice> nodeChoices(const Subject& subject) {
    return choicesOf(mapped(subject.cluster->nodes, &Node::name));
}

} // namespace numascape
