#include "core/io/objects/step_values.h"

#include "core/io/objects/fields.h"
#include "core/io/objects/pod_object.h"
#include "core/planning/changes/node_steps.h"
#include "core/planning/changes/replicas.h"
#include "core/planning/changes/workload_steps.h"

namespace numascape::io {
namespace {

using AmountChanges = SymbolMap<std::optional<Quantity>>;

constexpr const char* everyWorkload = "*";

WorkloadId readWorkloadKey(const Value& source, std::string_view verb) {
    return parseWorkloadKey(required(source, verb).text());
}

/// A list of names, or one name.
std::vector<Symbol> readNodeNames(const Value& source, std::string_view verb) {
    source.allowOnly({verb});
    const Value& names = required(source, verb);
    if (names.isList() && names.items().empty())
        throw InputError(phrase("drain", "choose at least one node"), source.line());
    return names.isList() ? readSymbols(names) : std::vector{names.symbol()};
}

AmountChanges readAmountChanges(const Value& map) {
    AmountChanges changes;
    for (const Value& entry : bounded(map).fields()) {
        const Symbol name(entry.key());
        changes[name] = entry.isNull() ? std::nullopt : std::optional(readAmount(entry, name));
    }
    return changes;
}

Step readUpdate(const Value& source) {
    source.allowOnly({"update", "annotations"});
    step::Update update{readPodKey(source["update"])};
    for (const Value& entry : bounded(source["annotations"]).fields())
        if (isModelledAnnotation(entry.key()))
            update.annotations[Symbol(entry.key())] = entry.isNull() ? std::nullopt : std::optional(entry.text());
    return update;
}

Step readResize(const Value& source) {
    source.allowOnly({"resize", "container", "requests", "limits"});
    return step::Resize{readWorkloadKey(source, "resize"), source["container"].text(),
                        readAmountChanges(source["requests"]), readAmountChanges(source["limits"])};
}

Step readPoolChange(const Value& source) {
    source.allowOnly({"pool", "nodes", "type"});
    step::ChangePool change{required(source, "pool").symbol()};
    if (!source["nodes"].isNull())
        change.nodes = integerIn(source["nodes"], 0, mostPoolNodes);
    if (!source["type"].isNull())
        change.type = {required(source, "type").symbol()};
    return change;
}

Step readUpgrade(const Value& source) {
    source.allowOnly({"upgrade", source["pool"].isNull() ? "controlPlaneOnly" : "pool"});
    return step::Upgrade{KubernetesVersion::require(source["upgrade"].text(), source.line()), source["pool"].symbol(),
                         source["controlPlaneOnly"].boolean()};
}

Value amountChangesValue(const AmountChanges& changes) {
    Value map;
    for (const auto& [name, amount] : changes)
        map.add(name.str(), amount ? Value(amount->str()) : Value());
    return map;
}

Value withFields(Value map, std::initializer_list<std::pair<std::string_view, Value>> optional) {
    for (const auto& [name, value] : optional)
        setUnlessEmpty(map, name, value);
    return map;
}

struct TimelineSpelling {
    Value operator()(const step::Place& step) const {
        return withFields(Value::map({{"place", step.pod}}),
                          {{"node", step.node},
                           {"preempt", step.preempts ? Value(true) : Value()},
                           {"allocate", step.allocates && !step.node.empty() ? Value(true) : Value()}});
    }
    Value operator()(const step::Preempt& step) const {
        return Value::map({{"preemptFor", step.workload ? keyOf(*step.workload) : everyWorkload}});
    }
    Value operator()(const step::Remove& step) const { return Value::map({{"remove", step.pod}}); }
    Value operator()(const step::Update& step) const {
        Value value = Value::map({{"update", step.pod}});
        for (const auto& [name, text] : step.annotations)
            value.at("annotations").add(name.str(), text ? Value(*text) : Value());
        return value;
    }
    Value operator()(const step::Scale& step) const {
        return Value::map({{"scale", keyOf(step.workload)}, {"replicas", step.replicas}});
    }
    Value operator()(const step::Resize& step) const {
        return withFields(Value::map({{"resize", keyOf(step.workload)}}),
                          {{"container", step.container},
                           {"requests", amountChangesValue(step.requests)},
                           {"limits", amountChangesValue(step.limits)}});
    }
    Value operator()(const step::MoveWorkload& step) const {
        return Value::map({{"move", keyOf(step.workload)}, {"pool", step.pool}});
    }
    Value operator()(const step::ChangePool& step) const {
        return withFields(Value::map({{"pool", step.pool}}), {{"nodes", step.nodes ? Value(*step.nodes) : Value()},
                                                              {"type", step.type ? step.type->name : Symbol()}});
    }
    Value operator()(const step::Upgrade& step) const {
        return withFields(Value::map({{"upgrade", 'v' + step.version.str()}}),
                          {{"pool", step.pool}, {"controlPlaneOnly", step.controlPlaneOnly ? Value(true) : Value()}});
    }
    Value operator()(const step::Cordon& step) const {
        return Value::map({{step.cordoned ? "cordon" : "uncordon", symbolsValue(step.nodes)}});
    }
    Value operator()(const step::Drain& step) const {
        return Value::map({{step.removesNodes ? "removeNodes" : "drain", symbolsValue(step.nodes)}});
    }
    Value operator()(const auto& /*other*/) const { return {}; }
};

} // namespace

Step readStep(const Value& source) {
    source.allowOnly({"place",   "node",       "remove",   "update", "annotations", "scale",   "replicas",
                      "resize",  "container",  "requests", "limits", "move",        "pool",    "nodes",
                      "type",    "cordon",     "uncordon", "drain",  "removeNodes", "upgrade", "controlPlaneOnly",
                      "preempt", "preemptFor", "allocate"});
    const auto has = [&](std::string_view verb) { return !source[verb].isNull(); };
    if (has("remove")) {
        source.allowOnly({"remove"});
        return step::Remove{readPodKey(source["remove"])};
    }
    if (has("update"))
        return readUpdate(source);
    if (has("scale")) {
        source.allowOnly({"scale", "replicas"});
        return step::Scale{readWorkloadKey(source, "scale"), integerIn(required(source, "replicas"), 0, mostReplicas)};
    }
    if (has("resize"))
        return readResize(source);
    if (has("move")) {
        source.allowOnly({"move", "pool"});
        return step::MoveWorkload{readWorkloadKey(source, "move"), required(source, "pool").symbol()};
    }
    if (has("upgrade"))
        return readUpgrade(source);
    if (has("pool"))
        return readPoolChange(source);
    if (has("cordon") || has("uncordon"))
        return step::Cordon{readNodeNames(source, has("cordon") ? "cordon" : "uncordon"), has("cordon")};
    if (has("drain") || has("removeNodes"))
        return step::Drain{readNodeNames(source, has("drain") ? "drain" : "removeNodes"), !has("drain")};
    if (has("preemptFor")) {
        source.allowOnly({"preemptFor"});
        if (source["preemptFor"].text() == everyWorkload)
            return step::Preempt{};
        return step::Preempt{readWorkloadKey(source, "preemptFor")};
    }
    source.allowOnly({"place", "node", "preempt", "allocate"});
    return step::Place{readPodKey(required(source, "place")), source["node"].symbol(), source["preempt"].boolean(),
                       source["allocate"].boolean(source["node"].text().empty())};
}

Value stepValue(const Step& step) {
    return std::visit(TimelineSpelling(), step);
}

} // namespace numascape::io
