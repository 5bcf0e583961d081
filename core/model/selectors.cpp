#include "core/model/selectors.h"

#include "core/model/number.h"

namespace numascape {

bool Requirement::holdsFor(const Symbol* value) const {
    if (!value)
        return op == Operator::NotIn || op == Operator::DoesNotExist;
    if (op == Operator::In || op == Operator::NotIn)
        return (std::ranges::find(values, *value) != values.end()) == (op == Operator::In);
    if (op == Operator::Exists || op == Operator::DoesNotExist)
        return op == Operator::Exists;
    const std::optional<std::int64_t> actual = parseNumber<std::int64_t>(value->str());
    const std::optional<std::int64_t> bound =
        values.size() == 1 ? parseNumber<std::int64_t>(values[0].str()) : std::nullopt;
    return actual && bound && (op == Operator::Gt ? *actual > *bound : *actual < *bound);
}

Selector Selector::of(const Labels& labels) {
    Selector selector;
    for (const auto& [key, value] : labels)
        selector.requirements.push_back({key, Requirement::Operator::In, {value}});
    return selector;
}

bool Selector::matches(const Labels& labels) const {
    return std::ranges::all_of(requirements,
                               [&](const Requirement& each) { return each.holdsFor(labels.find(each.key)); });
}

bool NodeTerm::matches(Symbol nodeName, const Labels& nodeLabels) const {
    return (!labels.empty() || !fields.empty()) && labels.matches(nodeLabels) &&
           std::ranges::all_of(fields, [&](const Requirement& field) { return field.holdsFor(&nodeName); });
}

bool NodeAffinity::allows(Symbol nodeName, const Labels& nodeLabels) const {
    return !required ||
           std::ranges::any_of(*required, [&](const NodeTerm& term) { return term.matches(nodeName, nodeLabels); });
}

void PodTerm::setLabelKeysMerged(bool merged) {
    if (byLabelKeys.empty() || !selector || merged == labelKeysMerged)
        return;
    labelKeysMerged = merged;
    std::vector<Requirement>& requirements = selector->requirements;
    if (merged)
        requirements.insert(requirements.end(), byLabelKeys.begin(), byLabelKeys.end());
    else
        requirements.resize(requirements.size() - byLabelKeys.size());
}

bool Toleration::covers(const Taint& taint) const {
    return (!effect || *effect == taint.effect) && (key.empty() || key == taint.key) &&
           (anyValue || value == taint.value);
}

void NodeAffinity::alsoRequire(const NodeTerm& more) {
    if (!required)
        required.emplace(1);
    const auto add = [](const auto& wanted, auto& stated) {
        for (const auto& requirement : wanted)
            if (std::ranges::count(stated, requirement) == 0)
                stated.push_back(requirement);
    };
    for (NodeTerm& term : *required) {
        add(more.labels.requirements, term.labels.requirements);
        add(more.fields, term.fields);
    }
}

} // namespace numascape
