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

Option spareOption(int fallback) {
    return {.name = "spare",
            .valueName = "N",
            .help = phrase("command", "How many nodes of any pool may be lost."),
            .field = Option::Field::Integer,
            .label = phrase("plan", "Spare nodes"),
            .newLine = true,
            .number = {0, 1000, static_cast<double>(fallback)}};
}

Option loseZoneOption() {
    return {.name = "lose-zone",
            .help = phrase("command", "A whole zone may be lost."),
            .field = Option::Field::Switch,
            .label = phrase("plan", "Survive the loss of a zone")};
}

Option highestUseOption(Phrase label, int fallback) {
    return {.name = "highest-use",
            .valueName = "PERCENT",
            .help = phrase("command", "The most of the CPUs, memory and GPUs that may be requested."),
            .field = Option::Field::Percent,
            .label = std::move(label),
            .number = {5, 100, static_cast<double>(fallback)}};
}

Option poolOption(const char* valueName, Phrase help) {
    const auto pools = [](const Subject& subject) {
        std::vector<Setting::Choice> choices;
        for (const Pool& pool : poolsOf(*subject.cluster)) {
            const auto* known = findIn(subject.scenario.knowledge, pool.name);
            choices.push_back({pool.name, known && !known->title.empty() ? known->title : pool.name});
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
