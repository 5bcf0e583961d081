#include "core/io/saving/saved_steps.h"

#include "core/agents/node_changes.h"
#include "core/io/limits.h"
#include "core/io/objects/fields.h"
#include "core/io/objects/step_values.h"
#include "core/model/ranges.h"
#include "core/model/selector_values.h"
#include "core/planning/changes/workload_steps.h"

namespace numascape::io {
namespace {

Value taintsValue(std::span<const Taint> taints) {
    return Value::list(mapped(taints, [](const Taint& taint) { return toValue(taint); }));
}

/// Gives the fields of a step, and collects the objects that follow it.
struct SavedStepWriter {
    MachineRegister& machines;
    std::vector<Value> parts;

    static Value action(const char* name) { return Value::map({{"action", name}}); }

    Value operator()(const step::PlaceAll& step) {
        return step.preempts ? action("placeAll").set("preempt", true) : action("placeAll");
    }
    Value operator()(const step::AddPods& step) {
        for (const Pod& pod : step.pods)
            parts.push_back(podValue(pod, {}));
        return action("addPods");
    }
    Value operator()(const step::EditPod& step) {
        parts.push_back(podValue(step.edited, {}));
        return action("editPod").set("pod", step.pod);
    }
    Value operator()(const step::DeletePod& step) { return action("deletePod").set("pod", step.pod); }
    Value operator()(const step::AddNodes& step) { return withNodes("addNodes", step.nodes); }
    Value operator()(const step::EditNodes& step) { return withNodes("editNodes", step.nodes); }
    Value operator()(const step::RemoveNodes& step) {
        return action("deleteNodes").set("nodes", symbolsValue(step.nodes));
    }
    Value operator()(const step::SetSchedulers& step) {
        parts.push_back(schedulersValue({.schedulers = step.schedulers, .forcedSchedulerKind = step.forcedKind}));
        return action("setSchedulers");
    }
    Value operator()(const step::AddObjects& step) {
        parts = catalogObjects(*step.objects);
        return action("addObjects").set("replacesGaps", step.replacesGaps);
    }
    Value operator()(const step::PutNodes& step) {
        for (const NodePtr& node : step.nodes) {
            parts.push_back(nodeValue(*node->spec));
            parts.push_back(nodeStateValue(*node, machines.idOf(node->spec->machine)));
            for (const Resident& resident : node->residents)
                parts.push_back(podValue(resident.pod, {}));
        }
        return action("putNodes");
    }
    Value operator()(const step::Deploy& step) {
        parts.push_back(podValue(step.model, {}));
        Value value = action("deploy").set("replicas", step.replicas);
        setUnlessEmpty(value, "pool", step.pool);
        return value;
    }
    Value operator()(const step::ChangePool& step) {
        Value value = Value::map({{"step", stepValue(step)}});
        if (step.type) {
            setUnlessEmpty(value, "machine", machines.idOf(step.type->machine));
            setUnlessEmpty(value, "labels", toValue(step.type->labels));
        }
        return value;
    }
    Value operator()(const step::Upgrade& step) {
        return Value::map({{"step", stepValue(step)}, {"placesPods", step.placesPods}});
    }
    Value operator()(const step::AmendNodes& step) {
        Value value = action("amendNodes").set("placesPods", step.placesPods);
        setUnlessEmpty(value, "nodes", symbolsValue(step.nodes));
        setUnlessEmpty(value, "pool", step.pool);
        setUnlessEmpty(value, "type", step.type);
        for (const auto& [key, text] : step.labels)
            value.at("labels").add(key.str(), text ? Value(*text) : Value());
        setUnlessEmpty(value, "addedTaints", taintsValue(step.addedTaints));
        setUnlessEmpty(value, "removedTaints", taintsValue(step.removedTaints));
        if (step.cordoned)
            value.set("cordoned", *step.cordoned);
        if (step.refit) {
            Value& refit = value.at("refit")
                               .set("settingsOnly", step.refit->settingsOnly)
                               .set("dropsAmounts", step.refit->dropsAmounts);
            setUnlessEmpty(refit, "machine", machines.idOf(step.refit->machine));
            for (const auto& [name, amount] : step.refit->gain)
                refit.at("gain").add(name.str(), amount);
        }
        return value;
    }
    Value operator()(const auto& other) { return Value::map({{"step", stepValue(other)}}); }

    Value withNodes(const char* name, std::span<const NodeSpec> nodes) {
        for (const NodeSpec& node : nodes) {
            parts.push_back(nodeValue(node));
            if (node.machine)
                parts.push_back(objectValue(ownApiVersion, "NodeState", node.name.str())
                                    .set("machine", machines.idOf(node.machine)));
        }
        return action(name);
    }
};

class SavedStepReader {
public:
    SavedStepReader(const Assembly& assembly, const Value& fields, const Inventory& parts)
        : assembly_(assembly), fields_(fields), parts_(parts) {}

    Step read() const {
        if (!fields_["step"].isNull())
            return timelineStep();
        const std::string& action = required(fields_, "action").text();
        if (action == "placeAll")
            return step::PlaceAll{fields_["preempt"].boolean()};
        if (action == "addPods")
            return step::AddPods{pods()};
        if (action == "editPod")
            return step::EditPod{required(fields_, "pod").symbol(), onlyOf(pods())};
        if (action == "deletePod")
            return step::DeletePod{required(fields_, "pod").symbol()};
        if (action == "addNodes")
            return step::AddNodes{nodeSpecs()};
        if (action == "editNodes")
            return step::EditNodes{nodeSpecs()};
        if (action == "deleteNodes")
            return step::RemoveNodes{readSymbols(fields_["nodes"])};
        if (action == "setSchedulers") {
            const SchedulersObject schedulers = onlyOf(parts_.all<SchedulersObject>()).content;
            return step::SetSchedulers{schedulers.profiles, schedulers.forcedKind};
        }
        if (action == "addObjects") {
            const Cluster nothing;
            return step::AddObjects{std::make_shared<Catalog>(buildCatalog(
                                        {parts_, nothing, assembly_.specs, assembly_.loaded, assembly_.progress})),
                                    fields_["replacesGaps"].boolean()};
        }
        if (action == "putNodes")
            return step::PutNodes{nodes()};
        if (action == "deploy")
            return step::Deploy{onlyOf(pods()), integerIn(fields_["replicas"], 0, mostReplicas),
                                fields_["pool"].symbol()};
        if (action == "amendNodes")
            return amendment();
        throw InputError(phrase("io", "there is no action \"%1\"").with(action), fields_.line());
    }

private:
    template <typename Item>
    Item onlyOf(const std::vector<Item>& items) const {
        if (items.size() != 1)
            throw InputError(phrase("io", "this step must be followed by the one object that it holds"),
                             fields_.line());
        return items.front();
    }

    MachinePtr machineIn(const Value& owner) const {
        return savedMachine(assembly_.inventory, owner["machine"].symbol());
    }

    Step timelineStep() const {
        Step result = readStep(fields_["step"]);
        if (auto* change = std::get_if<step::ChangePool>(&result); change && change->type)
            change->type = {change->type->name, machineIn(fields_), readLabels(bounded(fields_["labels"]))};
        if (auto* upgrade = std::get_if<step::Upgrade>(&result))
            upgrade->placesPods = fields_["placesPods"].boolean(true);
        return result;
    }

    std::vector<Pod> pods() const {
        return mapped(parts_.all<PodObject>(),
                      [](const Entry<PodObject>& entry) { return Pod{entry.content.key, entry.content.content.spec}; });
    }

    std::vector<NodeSpec> nodeSpecs() const {
        std::vector<NodeSpec> specs;
        for (const auto& [origin, node] : parts_.all<NodeObject>()) {
            const auto* state = parts_.find<NodeState>(origin.name);
            specs.emplace_back(node.spec).machine =
                savedMachine(assembly_.inventory, state ? state->content.machine : Symbol());
        }
        return specs;
    }

    std::vector<NodePtr> nodes() const {
        SpecsByKey specs;
        for (const Pod& pod : pods())
            specs[pod.key] = pod.spec;
        NodeStarter starter;
        std::vector<NodePtr> all;
        for (const NodeSpec& spec : nodeSpecs()) {
            const Node empty = starter.start(std::make_shared<NodeSpec>(spec));
            const auto* state = parts_.find<NodeState>(spec.name);
            all.push_back(std::make_shared<Node>(state ? restoredNode(empty, state->content, specs) : empty));
        }
        return all;
    }

    step::AmendNodes amendment() const {
        step::AmendNodes amend{.nodes = readSymbols(fields_["nodes"]),
                               .pool = fields_["pool"].symbol(),
                               .type = fields_["type"].symbol(),
                               .placesPods = fields_["placesPods"].boolean(true)};
        for (const Value& entry : bounded(fields_["labels"]).fields())
            amend.labels[Symbol(entry.key())] = entry.isNull() ? std::nullopt : std::optional(entry.symbol());
        amend.addedTaints = mapped(bounded(fields_["addedTaints"]).items(), readTaint);
        amend.removedTaints = mapped(bounded(fields_["removedTaints"]).items(), readTaint);
        if (!fields_["cordoned"].isNull())
            amend.cordoned = fields_["cordoned"].boolean();
        if (const Value& refit = fields_["refit"]; !refit.isNull()) {
            amend.refit = {machineIn(refit), refit["settingsOnly"].boolean(), refit["dropsAmounts"].boolean()};
            for (const Value& entry : bounded(refit["gain"]).fields())
                amend.refit->gain[Symbol(entry.key())] = integerIn(entry, -limit::amount, limit::amount);
        }
        return amend;
    }

    const Assembly& assembly_;
    const Value& fields_;
    const Inventory& parts_;
};

} // namespace

void appendSteps(std::string& out, std::span<const Step> steps, std::size_t moment, MachineRegister& machines) {
    for (const Step& step : steps) {
        SavedStepWriter writer{machines};
        const Value fields = std::visit(writer, step);
        Value object = objectValue(ownApiVersion, "Step").set("moment", moment);
        for (const Value& field : fields.fields())
            object.add(field.key(), field);
        appendDocument(out, std::move(object));
        for (Value& part : writer.parts)
            appendDocument(
                out,
                std::move(objectValue(ownApiVersion, "StepPart").set("moment", moment).set("object", std::move(part))));
    }
}

std::vector<Step> readSavedSteps(const Assembly& assembly, std::span<const Object> objects) {
    std::vector<Step> steps;
    while (!objects.empty()) {
        const Value& fields = std::get<StepObject>(objects.front().content).fields;
        Inventory parts;
        for (objects = objects.subspan(1);
             !objects.empty() && !std::holds_alternative<StepObject>(objects.front().content);
             objects = objects.subspan(1))
            parts.add(objects.front(), assembly.loaded);
        steps.push_back(SavedStepReader(assembly, fields, parts).read());
    }
    return steps;
}

MachinePtr savedMachine(const Inventory& inventory, Symbol id) {
    const auto* machine = inventory.find<MachineObject>(id);
    if (!machine && !id.empty())
        throw InputError(phrase("io", "there is no Machine \"%1\"").with(id));
    return machine ? machine->content.machine : nullptr;
}

} // namespace numascape::io
