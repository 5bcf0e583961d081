#include "core/io/hardware/instance_types.h"
#include "core/io/hardware/node_types.h"
#include "core/io/hardware/presets.h"
#include "core/model/pool.h"
#include "core/model/ranges.h"
#include "core/planning/questions/size.h"
#include "core/questions/json_values.h"
#include "core/questions/question.h"

namespace numascape {

namespace {

/// The cluster's types, then the presets.
std::vector<Setting::Choice> typeChoices(const Subject& subject) {
    std::vector<Setting::Choice> choices;
    for (const MachineType& type : machineTypesOf(*subject.cluster))
        choices.push_back({type.name, phrase("plan", "%1 (%2 in the cluster)").with(type.name, type.owned)});
    for (const io::Preset& preset : io::presets())
        if (std::ranges::count(choices, preset.id, &Setting::Choice::value) == 0)
            choices.push_back({preset.id, preset.id});
    return choices;
}

/// One of the cluster's types, else a Machine of the input, else a preset.
MachineType typeNamed(const std::string& name, const Subject& subject, std::span<const MachineType> owned) {
    if (const MachineType* type = findBy(owned, name, &MachineType::name))
        return *type;
    if (const MachinePtr* machine = findBy(subject.machines, name, &Machine::name))
        return machineTypeOf(*subject.cluster, *machine);
    if (const step::NodeType preset = io::nodeTypeNamed(Symbol(name)); preset.machine) {
        MachineType type = machineTypeOf(*subject.cluster, preset.machine);
        type.name = preset.name.str();
        type.model.labels = preset.labels;
        return type;
    }
    throw InputError(
        phrase("command", "there is no machine type \"%1\"; use a Machine's name, a cloud's instance type or one of %2")
            .with(name, listOf(mapped<Phrase>(typeChoices(subject), &Setting::Choice::value))));
}

void readTypes(SizeQuery& query, const Arguments& arguments, const Subject& subject) {
    const std::vector<MachineType> owned = machineTypesOf(*subject.cluster);
    for (const std::string& given : arguments.texts("type")) {
        const auto [name, price] = splitSuffix(given);
        MachineType type = typeNamed(name, subject, owned);
        if (std::ranges::count(query.types, type.name, &MachineType::name) > 0)
            throw UsageError(phrase("command", "--%1 can be given only once").with("type " + name));
        if (!price.empty())
            type.price = decimalFrom(price, arguments.option("type"));
        query.types.push_back(std::move(type));
    }
    for (const std::string& given : arguments.texts("pool")) {
        const auto [pool, type] = splitSuffix(given);
        if (std::ranges::count(query.pools, pool) > 0)
            throw UsageError(phrase("command", "--%1 can be given only once").with("pool " + pool));
        query.pools.push_back(pool);
        if (!type.empty())
            query.poolTypes[pool] = hardwareOf(typeNamed(type, subject, owned));
    }
    query.keepsTypes = query.types.empty();
    if (!query.keepsTypes || !query.pools.empty())
        return;
    // A Machine that no node has was given in order to be considered.
    const auto machineOfNode = [](const NodePtr& node) { return node->spec->machine; };
    for (const MachinePtr& machine : subject.machines)
        if (std::ranges::count(subject.cluster->nodes, machine, machineOfNode) == 0 &&
            std::ranges::count(owned, machine->name, &MachineType::name) == 0)
            query.types.push_back(machineTypeOf(*subject.cluster, machine));
}

PricedType::Family familyOfType(const std::string& name) {
    const io::InstanceType* known = io::findInstanceType(name);
    return known ? PricedType::Family{known->cloud, known->arm} : PricedType::Family();
}

/// The types that have a price, and whose size a node of the cluster or the catalogue tells.
std::vector<PricedType> pricedTypes(const Subject& subject) {
    std::map<std::string, Amounts> owned;
    for (const NodePtr& node : subject.cluster->nodes)
        owned.try_emplace(
            typeOf(*node->spec),
            Amounts::of(node->spec->capacity.contains(resource::cpu) ? node->spec->capacity : node->allocatable));
    std::vector<PricedType> types;
    for (const auto& [name, price] : subject.scenario.prices.types) {
        const io::InstanceType* known = io::findInstanceType(name);
        if (!known && !owned.contains(name))
            continue;
        types.push_back({name, price,
                         owned.contains(name) ? owned.at(name)
                                              : Amounts{std::int64_t{1000} * known->cpus, known->memory, known->gpus},
                         familyOfType(name), [type = Symbol(name)] { return io::nodeTypeNamed(type); }});
    }
    if (types.empty())
        throw InputError(phrase(
            "size",
            "no instance type has a price yet, so none can be the cheapest; give prices for the types to consider"));
    return types;
}

Value optionValue(const SizeAnswer::Option& option) {
    Value pools = Value::list();
    for (const SizeAnswer::Pool& pool : option.pools)
        pools.append(Value::map({{"pool", pool.name},
                                 {"type", pool.type},
                                 {"machines", rangeValue(pool.machines)},
                                 {"lowerBound", pool.lowerBound},
                                 {"pods", pool.pods},
                                 {"misdirected", pool.misdirected},
                                 {"allocatable", amountsValue(pool.usage.allocatable)},
                                 {"requested", amountsValue(pool.usage.requested)},
                                 {"stranded", amountsValue(pool.usage.stranded)}}));
    std::vector<Pod> leftOut;
    Value why = Value::map();
    for (const auto& [pod, cause] : option.leftOut)
        why.add(leftOut.emplace_back(pod).key.str(), wordsValue(cause));
    Value unmet = Value::list();
    for (const auto& [loss, pods, cause] : option.unmet)
        unmet.append(
            Value::map({{"loss", wordsValue(loss)}, {"stranded", keysValue(pods)}, {"why", wordsValue(cause)}}));
    return Value::map({{"machines", option.machines()},
                       {"cost", moneyValue(option.cost())},
                       {"pools", pools},
                       {"leftOut", keysValue(leftOut)},
                       {"why", why},
                       {"unmet", unmet}});
}

/// The best option's pools, and those that were not sized.
Value poolsValue(const SizeAnswer& answer) {
    Value pools = Value::map();
    for (const SizeAnswer::Pool& pool : answer.options.front().pools) {
        Value value = Value::map({{"have", pool.have},
                                  {"need", pool.need()},
                                  {"type", pool.type},
                                  {"why", wordsValue(pool.why)},
                                  {"costNow", moneyValue(pool.costNow)},
                                  {"cost", moneyValue(pool.cost)}});
        const SizeAnswer::Present* present = answer.presentOf(pool.name);
        if (present && answer.removable)
            value.set("afterDraining", std::ssize(present->nodes) - present->removable);
        if (present && answer.query.monthlyGrowth > 0)
            value.set("runsOutInMonths", valueOrNull(present->runsOutIn));
        pools.set(pool.name, std::move(value));
    }
    for (const SizeAnswer::Present& pool : answer.present)
        if (!pool.isSized)
            pools.set(pool.name, Value::map({{"have", pool.nodes.size()},
                                             {"need", pool.nodes.size()},
                                             {"type", pool.type},
                                             {"why", Value()},
                                             {"costNow", moneyValue(pool.cost)},
                                             {"cost", moneyValue(pool.cost)}}));
    return pools;
}

Value sizeValue(const SizeAnswer& answer) {
    Value drain;
    if (answer.removable) {
        drain = Value::map({{"nodes", Value::list({answer.removable->nodes.begin(), answer.removable->nodes.end()})},
                            {"held", Value::map()}});
        for (const auto& [node, why] : answer.removable->kept)
            drain.at("held").add(node.str(), wordsValue(why));
    }
    return Value::map({{"pods", answer.pods},
                       {"pools", poolsValue(answer)},
                       {"drain", drain},
                       {"options", listValue(answer.options, optionValue)}});
}

Reply answerSize(const Arguments& arguments, const Subject& subject, Progress& progress) {
    SizeQuery query{
        .growth = arguments.decimal("growth"),
        .monthlyGrowth = arguments.decimal("monthly-growth") / 100,
        .promises = {arguments.decimal("highest-use") / 100, arguments.integer("spare"), arguments.has("lose-zone")},
        .zones = arguments.integer("zones"),
        .orders = ordersFrom(arguments),
        .prices = NodePrices(subject.scenario),
        .catalogue = arguments.has("cheapest") ? pricedTypes(subject) : std::vector<PricedType>(),
        .familyOf = familyOfType};
    readTypes(query, arguments, subject);
    return replyTo(query, subject, progress, sizeValue);
}

} // namespace

Question sizeQuestion() {
    return {
        .command = "size",
        .summary = phrase("command", "How many nodes does each pool need, and which can go?"),
        .options =
            {poolOption("NAME[=TYPE]",
                        phrase("command", "Size only this pool, on its own type or on this one. It may be repeated.")),
             {.name = "cheapest",
              .help = phrase("command", "Search the types that have a price for each pool's cheapest."),
              .field = Option::Field::Switch,
              .label = phrase("plan", "Find the cheapest type")},
             spareOption(0),
             loseZoneOption(),
             {.name = "type",
              .valueName = "NAME[=PRICE]",
              .help = phrase(
                  "command",
                  "A type to buy for every pool: one of the cluster's, a Machine, a preset or a cloud's instance type. It may be "
                  "repeated. Without it: each pool's own, and each Machine that no node has."),
              .field = Option::Field::Choice,
              .label = phrase("plan", "Machine"),
              .folds = true,
              .addLabel = phrase("plan", "Add a type"),
              .unsetLabel = phrase("plan", "Each pool's own"),
              .suffix = Option::Suffix::Price,
              .number = {0, 1e12},
              .choices = typeChoices,
              .searchable = io::instanceTypeNames},
             {.name = "growth",
              .valueName = "FACTOR",
              .help = phrase("command", "Multiply the pods by this."),
              .field = Option::Field::Factor,
              .label = phrase("plan", "Growth"),
              .number = {0.01, 1000, 1}},
             highestUseOption(phrase("plan", "Highest use"), 100),
             {.name = "monthly-growth",
              .valueName = "PERCENT",
              .help = phrase("command", "Say when each pool runs out, if its pods grow by this much a month."),
              .field = Option::Field::Percent,
              .label = phrase("plan", "Growth a month"),
              .newLine = true,
              .number = {0, 100, 0}},
             {.name = "zones",
              .valueName = "N",
              .help = phrase("command", "Spread the machines over this many zones, not the cluster's own."),
              .field = Option::Field::Integer,
              .label = phrase("plan", "Zones"),
              .unsetLabel = phrase("plan", "auto"),
              .number = {1, 100, 0}},
             ordersOption(SizeQuery().orders.count),
             seedOption()},
        .slow = true,
        .answer = answerSize};
}

} // namespace numascape
