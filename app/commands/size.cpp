#include "core/planning/questions/size.h"

#include "app/commands/commands.h"
#include "app/output.h"
#include "app/question.h"
#include "core/io/hardware/presets.h"

namespace numascape::app {

namespace {

/// One of the cluster's types, else a Machine of the input, else a preset.
MachineType typeNamed(const std::string& name, const Asked& asked, std::span<const MachineType> owned) {
    if (const auto type = std::ranges::find(owned, name, &MachineType::name); type != owned.end())
        return *type;
    if (const auto machine = std::ranges::find(asked.machines, name, &Machine::name); machine != asked.machines.end())
        return machineTypeOf(*asked.cluster, *machine);
    if (const io::Preset* preset = io::findPreset(name))
        return machineTypeOf(*asked.cluster, io::machineOf(*preset));
    std::vector<Phrase> known;
    for (const MachineType& type : owned)
        known.emplace_back(type.name);
    for (const io::Preset& preset : io::presets())
        known.emplace_back(preset.id);
    throw InputError(phrase("command", "there is no machine type \"%1\"; use a Machine's name or one of %2")
                         .with(name, listOf(std::move(known))));
}

std::vector<MachineType> typesFrom(const Invocation& invocation, const Asked& asked) {
    constexpr std::size_t usualTypes = 6;
    constexpr double highestPrice = 1e12;
    std::vector<MachineType> owned = machineTypesOf(*asked.cluster);
    std::vector<MachineType> types;
    for (const std::string& given : invocation.texts("type")) {
        const auto [name, price] = splitAtEquals(given);
        if (std::ranges::count(types, name, &MachineType::name) > 0)
            throw UsageError{phrase("command", "--%1 can be given only once").with("type " + name)};
        types.push_back(typeNamed(name, asked, owned));
        if (!price.empty())
            types.back().price = decimalFrom(price, "type", 0, highestPrice);
    }
    if (!types.empty())
        return types;
    owned.resize(std::min(usualTypes, owned.size()));
    for (const MachinePtr& machine : asked.machines)
        if (std::ranges::count(asked.cluster->nodes, machine,
                               [](const NodePtr& node) { return node->spec->machine; }) == 0 &&
            std::ranges::count(owned, machine->name, &MachineType::name) == 0)
            owned.push_back(machineTypeOf(*asked.cluster, machine));
    return owned;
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

Reply answerSize(const Invocation& invocation, const Asked& asked) {
    SizeQuery query{.types = typesFrom(invocation, asked),
                    .growth = invocation.decimal("growth", 1, 0.01, 1000),
                    .highestUse = invocation.decimal("highest-use", 100, 5, 100) / 100,
                    .spareNodes = static_cast<int>(invocation.integer("spare", 0, 0, 1000)),
                    .loseZone = invocation.has("lose-zone"),
                    .zones = static_cast<int>(invocation.integer("zones", 0, 1, 100))};
    query.orders = ordersFrom(invocation, query.orders);
    Progress progress;
    const auto answer = std::make_shared<SizeAnswer>(ask(asked.cluster, query, progress));
    return {reportOf(*answer), [answer] { return sizeValue(*answer); }};
}

} // namespace

Command sizeCommand() {
    std::vector<Option> options{
        {"type", "NAME[=PRICE]",
         phrase("command", "A machine type to consider: one of the cluster's, a Machine or a preset. It may be "
                           "repeated. Without it: the cluster's six commonest, and each Machine that no node has.")},
        {"growth", "FACTOR", phrase("command", "Multiply the pods by this.")},
        {"highest-use", "PERCENT", phrase("command", "The most of the CPUs, memory and GPUs that may be requested.")},
        {"spare", "N", phrase("command", "How many machines of each type may be lost.")},
        {"lose-zone", nullptr, phrase("command", "A whole zone may be lost.")},
        {"zones", "N", phrase("command", "Spread the machines over this many zones, not the cluster's own.")}};
    addOrderOptions(options);
    return questionCommand("size", phrase("command", "How many machines of which type does the workload need?"),
                           std::move(options), answerSize);
}

} // namespace numascape::app
