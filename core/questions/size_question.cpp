#include "core/io/hardware/instance_types.h"
#include "core/io/hardware/node_types.h"
#include "core/io/hardware/presets.h"
#include "core/planning/questions/size.h"
#include "core/questions/json_values.h"
#include "core/questions/question.h"

namespace numascape {

namespace {

/// The cluster's types, then the presets.
std::vector<Setting::Choice> typeChoices(const Subject& subject) {
    std::vector<Setting::Choice> choices;
    for (const MachineType& type : machineTypesOf(*subject.cluster))
        choices.push_back({type.name, phrase("plan", "%1 (%2 in the cluster)").with(type.name, type.owned.size())});
    for (const io::Preset& preset : io::presets())
        if (std::ranges::count(choices, preset.id, &Setting::Choice::value) == 0)
            choices.push_back({preset.id, preset.id});
    return choices;
}

/// One of the cluster's types, else a Machine of the input, else a preset.
MachineType typeNamed(const std::string& name, const Subject& subject, std::span<const MachineType> owned) {
    if (const auto type = std::ranges::find(owned, name, &MachineType::name); type != owned.end())
        return *type;
    if (const auto machine = std::ranges::find(subject.machines, name, &Machine::name);
        machine != subject.machines.end())
        return machineTypeOf(*subject.cluster, *machine);
    if (const io::Preset* preset = io::findPreset(name)) {
        MachineType type = machineTypeOf(*subject.cluster, io::machineOf(*preset));
        for (const auto& [key, value] : io::nodeTypeNamed(Symbol(name)).labels)
            type.model.labels[key] = value;
        return type;
    }
    std::vector<Phrase> known;
    for (const Setting::Choice& choice : typeChoices(subject))
        known.emplace_back(choice.value);
    throw InputError(
        phrase("command", "there is no machine type \"%1\"; use a Machine's name, a cloud's instance type or one of %2")
            .with(name, listOf(std::move(known))));
}

/// The cluster's commonest types, and each Machine that no node has.
std::vector<std::string> defaultTypes(const Subject& subject) {
    constexpr std::size_t commonest = 6;
    std::vector<std::string> names;
    for (const MachineType& type : machineTypesOf(*subject.cluster))
        if (names.size() < commonest)
            names.push_back(type.name);
    const auto machineOfNode = [](const NodePtr& node) { return node->spec->machine; };
    for (const MachinePtr& machine : subject.machines)
        if (std::ranges::count(subject.cluster->nodes, machine, machineOfNode) == 0 &&
            std::ranges::count(names, machine->name) == 0)
            names.push_back(machine->name);
    return names;
}

std::vector<MachineType> typesFrom(const Arguments& arguments, const Subject& subject) {
    const std::vector<MachineType> owned = machineTypesOf(*subject.cluster);
    std::vector<MachineType> types;
    if (!arguments.has("type"))
        for (const std::string& name : defaultTypes(subject))
            types.push_back(typeNamed(name, subject, owned));
    for (const std::string& given : arguments.texts("type")) {
        const auto [name, price] = splitSuffix(given);
        if (std::ranges::count(types, name, &MachineType::name) > 0)
            throw UsageError(phrase("command", "--%1 can be given only once").with("type " + name));
        types.push_back(typeNamed(name, subject, owned));
        if (!price.empty())
            types.back().price = decimalFrom(price, arguments.option("type"));
    }
    return types;
}

Value sizeValue(const SizeAnswer& answer) {
    Value options = Value::list();
    for (const SizeAnswer::Option& option : answer.options) {
        Value pools = Value::list();
        for (const SizeAnswer::Pool& pool : option.pools)
            pools.append(Value::map({{"type", answer.query.types[pool.type].name},
                                     {"machines", rangeValue(pool.machines)},
                                     {"lowerBound", pool.lowerBound},
                                     {"pods", pool.placements.size()},
                                     {"misdirected", pool.misdirected},
                                     {"allocatable", amountsValue(pool.usage.allocatable)},
                                     {"requested", amountsValue(pool.usage.requested)},
                                     {"stranded", amountsValue(pool.usage.stranded)}}));
        options.append(Value::map({{"machines", option.machines()},
                                   {"cost", option.cost ? Value(*option.cost) : Value()},
                                   {"pools", pools},
                                   {"leftOut", keysValue(option.leftOut)}}));
    }
    return Value::map({{"pods", answer.pods}, {"options", options}});
}

Reply answerSize(const Arguments& arguments, const Subject& subject, Progress& progress) {
    const SizeQuery query{.types = typesFrom(arguments, subject),
                          .growth = arguments.decimal("growth"),
                          .highestUse = arguments.decimal("highest-use") / 100,
                          .spareNodes = arguments.integer("spare"),
                          .loseZone = arguments.has("lose-zone"),
                          .zones = arguments.integer("zones"),
                          .orders = ordersFrom(arguments)};
    return replyTo(query, subject, progress, sizeValue);
}

} // namespace

Question sizeQuestion() {
    return {
        .command = "size",
        .summary = phrase("command", "How many machines of which type does the workload need?"),
        .options =
            {{.name = "type",
              .valueName = "NAME[=PRICE]",
              .help = phrase(
                  "command",
                  "A machine type to consider: one of the cluster's, a Machine, a preset or a cloud's instance type. It may be "
                  "repeated. Without it: the cluster's six commonest, and each Machine that no node has."),
              .field = Option::Field::Choice,
              .label = phrase("plan", "Machine"),
              .addLabel = phrase("plan", "Add a type"),
              .suffix = Option::Suffix::Price,
              .number = {0, 1e12},
              .choices = typeChoices,
              .searchable = io::instanceTypeNames,
              .defaults = defaultTypes},
             {.name = "growth",
              .valueName = "FACTOR",
              .help = phrase("command", "Multiply the pods by this."),
              .field = Option::Field::Factor,
              .label = phrase("plan", "Growth"),
              .number = {0.01, 1000, 1}},
             {.name = "highest-use",
              .valueName = "PERCENT",
              .help = phrase("command", "The most of the CPUs, memory and GPUs that may be requested."),
              .field = Option::Field::Percent,
              .label = phrase("plan", "Highest use"),
              .number = {5, 100, 100}},
             {.name = "spare",
              .valueName = "N",
              .help = phrase("command", "How many machines of each type may be lost."),
              .field = Option::Field::Integer,
              .label = phrase("plan", "Spare nodes"),
              .newLine = true,
              .number = {0, 1000, 0}},
             {.name = "lose-zone",
              .help = phrase("command", "A whole zone may be lost."),
              .field = Option::Field::Switch,
              .label = phrase("plan", "Survive the loss of a zone")},
             {.name = "zones",
              .valueName = "N",
              .help = phrase("command", "Spread the machines over this many zones, not the cluster's own."),
              .field = Option::Field::Integer,
              .label = phrase("plan", "Zones"),
              .newLine = true,
              .unsetLabel = phrase("plan", "auto"),
              .number = {1, 100, 0}},
             ordersOption(SizeQuery().orders.count),
             seedOption()},
        .slow = true,
        .answer = answerSize};
}

} // namespace numascape
