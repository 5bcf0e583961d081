#include "core/model/selector_values.h"

#include "core/model/input_error.h"
#include "core/model/ranges.h"
#include "core/model/spelling.h"

namespace numascape {
namespace {

// In the order of their enums.
constexpr std::array operatorNames{"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"};
constexpr std::array effectNames{"NoSchedule", "PreferNoSchedule", "NoExecute"};
constexpr std::array policyNames{"Ignore", "Honor"};
constexpr std::array unsatisfiableNames{"ScheduleAnyway", "DoNotSchedule"};
constexpr std::array tolerationOperatorNames{"Equal", "Exists"};

constexpr std::string_view requiredField = "requiredDuringSchedulingIgnoredDuringExecution";
constexpr std::string_view preferredField = "preferredDuringSchedulingIgnoredDuringExecution";

template <typename Choice>
Choice readChoice(const Value& owner, std::string_view field, std::span<const char* const> names,
                  std::optional<Choice> fallback = std::nullopt) {
    const std::string& text = owner[field].text();
    if (text.empty() && fallback)
        return *fallback;
    if (const auto found = std::ranges::find(names, text); found != names.end())
        return static_cast<Choice>(found - names.begin());
    throw InputError(
        phrase("selectors", "%1 must be one of %2, but is \"%3\"").with(std::string(field), listOfNames(names), text),
        text.empty() ? owner.line() : owner[field].line());
}

int readBounded(const Value& value, int fallback) {
    return static_cast<int>(readInteger(value, fallback, 1'000'000));
}

template <typename Read>
auto readEach(const Value& list, Read read) {
    return mapped(list.items(), read);
}

/// Leaves an empty list out.
template <typename Item, typename Write>
void writeEach(Value& map, std::string_view field, const std::vector<Item>& items, Write write) {
    for (const Item& item : items)
        map.at(field).append(write(item));
}

Value symbolValue(Symbol symbol) {
    return symbol;
}

Requirement readRequirement(const Value& value) {
    return {value["key"].symbol(), readChoice<Requirement::Operator>(value, "operator", operatorNames),
            readEach(value["values"], &Value::symbol)};
}

Value requirementValue(const Requirement& requirement) {
    Value value = Value::map({{"key", requirement.key}, {"operator", operatorNames[static_cast<int>(requirement.op)]}});
    writeEach(value, "values", requirement.values, symbolValue);
    return value;
}

NodeTerm readNodeTerm(const Value& value) {
    return {{readEach(value["matchExpressions"], readRequirement)}, readEach(value["matchFields"], readRequirement)};
}

Value nodeTermValue(const NodeTerm& term) {
    Value value = Value::map();
    writeEach(value, "matchExpressions", term.labels.requirements, requirementValue);
    writeEach(value, "matchFields", term.fields, requirementValue);
    return value;
}

std::vector<Requirement> readLabelKeys(const Value& owner, const Labels& own) {
    std::vector<Requirement> requirements;
    for (const auto& [field, op] : {std::pair{"matchLabelKeys", Requirement::Operator::In},
                                    std::pair{"mismatchLabelKeys", Requirement::Operator::NotIn}})
        for (const Value& key : owner[field].items())
            if (const Symbol* value = own.find(key.symbol()))
                requirements.push_back({key.symbol(), op, {*value}});
    return requirements;
}

std::optional<Selector> readPodSelector(const Value& owner, const Labels& own) {
    std::optional<Selector> selector = readSelector(owner["labelSelector"]);
    if (selector)
        std::ranges::move(readLabelKeys(owner, own), std::back_inserter(selector->requirements));
    return selector;
}

PodTerm readPodTerm(const Value& value, const Labels& own) {
    PodTerm term{readSelector(value["labelSelector"]), readEach(value["namespaces"], &Value::symbol),
                 readSelector(value["namespaceSelector"]), value["topologyKey"].symbol()};
    if (term.selector)
        term.byLabelKeys = readLabelKeys(value, own);
    term.setLabelKeysMerged(true);
    return term;
}

Value podTermValue(PodTerm term) {
    term.setLabelKeysMerged(false);
    Value value = Value::map({{"topologyKey", term.topologyKey}});
    if (term.selector)
        value.set("labelSelector", toValue(*term.selector));
    for (const Requirement& each : term.byLabelKeys)
        value.at(each.op == Requirement::Operator::In ? "matchLabelKeys" : "mismatchLabelKeys").append(each.key);
    writeEach(value, "namespaces", term.namespaces, symbolValue);
    if (term.namespaceSelector)
        value.set("namespaceSelector", toValue(*term.namespaceSelector));
    return value;
}

} // namespace

Labels readLabels(const Value& map) {
    Labels labels;
    for (const Value& field : map.fields())
        labels[Symbol(field.key())] = field.symbol();
    return labels;
}

std::optional<Selector> readSelector(const Value& value) {
    if (value.isNull())
        return std::nullopt;
    Selector selector = Selector::of(readLabels(value["matchLabels"]));
    for (const Value& expression : value["matchExpressions"].items())
        selector.requirements.push_back(readRequirement(expression));
    return selector;
}

std::optional<std::vector<NodeTerm>> readNodeTerms(const Value& nodeSelector) {
    if (nodeSelector.isNull())
        return std::nullopt;
    return readEach(nodeSelector["nodeSelectorTerms"], readNodeTerm);
}

NodeAffinity readNodeAffinity(const Value& value) {
    return {readNodeTerms(value[requiredField]), readEach(value[preferredField], [](const Value& item) {
                return Weighted<NodeTerm>{readBounded(item["weight"], 0), readNodeTerm(item["preference"])};
            })};
}

PodAffinity readPodAffinity(const Value& value, const Labels& own) {
    return {readEach(value[requiredField], [&](const Value& item) { return readPodTerm(item, own); }),
            readEach(value[preferredField], [&](const Value& item) {
                return Weighted<PodTerm>{readBounded(item["weight"], 0), readPodTerm(item["podAffinityTerm"], own)};
            })};
}

SpreadConstraint readSpreadConstraint(const Value& value, const Labels& own) {
    return {.selector = readPodSelector(value, own),
            .topologyKey = value["topologyKey"].symbol(),
            .maxSkew = readBounded(value["maxSkew"], 1),
            .minDomains = readBounded(value["minDomains"], 1),
            .required = readChoice<bool>(value, "whenUnsatisfiable", unsatisfiableNames, true),
            .honourNodeAffinity = readChoice<bool>(value, "nodeAffinityPolicy", policyNames, true),
            .honourTaints = readChoice<bool>(value, "nodeTaintsPolicy", policyNames, false)};
}

Taint readTaint(const Value& value) {
    return {value["key"].symbol(), value["value"].symbol(), readChoice<TaintEffect>(value, "effect", effectNames)};
}

Toleration readToleration(const Value& value) {
    Toleration toleration{value["key"].symbol(), value["value"].symbol(),
                          readChoice<bool>(value, "operator", tolerationOperatorNames, false)};
    if (!value["effect"].text().empty())
        toleration.effect = readChoice<TaintEffect>(value, "effect", effectNames);
    return toleration;
}

Value toValue(const Labels& labels) {
    Value value = Value::map();
    for (const auto& [key, text] : labels)
        value.add(key.str(), text);
    return value;
}

Value toValue(const Selector& selector) {
    Value value = Value::map();
    writeEach(value, "matchExpressions", selector.requirements, requirementValue);
    return value;
}

Value toValue(const std::vector<NodeTerm>& terms) {
    Value value = Value::map();
    writeEach(value, "nodeSelectorTerms", terms, nodeTermValue);
    return value;
}

Value toValue(const NodeAffinity& affinity) {
    Value value = Value::map();
    if (affinity.required)
        value.set(requiredField, toValue(*affinity.required));
    writeEach(value, preferredField, affinity.preferred, [](const Weighted<NodeTerm>& item) {
        return Value::map({{"weight", item.weight}, {"preference", nodeTermValue(item.term)}});
    });
    return value;
}

Value toValue(const PodAffinity& affinity) {
    Value value = Value::map();
    writeEach(value, requiredField, affinity.required, podTermValue);
    writeEach(value, preferredField, affinity.preferred, [](const Weighted<PodTerm>& item) {
        return Value::map({{"weight", item.weight}, {"podAffinityTerm", podTermValue(item.term)}});
    });
    return value;
}

Value toValue(const SpreadConstraint& constraint) {
    Value value = Value::map({{"topologyKey", constraint.topologyKey},
                              {"maxSkew", constraint.maxSkew},
                              {"whenUnsatisfiable", unsatisfiableNames[constraint.required]}});
    if (constraint.selector)
        value.set("labelSelector", toValue(*constraint.selector));
    if (constraint.minDomains != 1)
        value.set("minDomains", constraint.minDomains);
    if (!constraint.honourNodeAffinity)
        value.set("nodeAffinityPolicy", policyNames[0]);
    if (constraint.honourTaints)
        value.set("nodeTaintsPolicy", policyNames[1]);
    return value;
}

Value toValue(const Taint& taint) {
    Value value = Value::map({{"key", taint.key}});
    if (!taint.value.empty())
        value.set("value", taint.value);
    return value.set("effect", effectNames[static_cast<int>(taint.effect)]);
}

Value toValue(const Toleration& toleration) {
    Value value = Value::map({{"key", toleration.key}, {"operator", tolerationOperatorNames[toleration.anyValue]}});
    if (!toleration.value.empty())
        value.set("value", toleration.value);
    if (toleration.effect)
        value.set("effect", effectNames[static_cast<int>(*toleration.effect)]);
    return value;
}

} // namespace numascape
