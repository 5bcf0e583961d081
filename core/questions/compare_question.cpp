#include "core/model/ranges.h"
#include "core/planning/questions/compare.h"
#include "core/questions/json_values.h"
#include "core/questions/question.h"
#include "core/questions/upgrade_question.h"

namespace numascape {

namespace {

Value fateValue(const CompareAnswer::Fate& fate) {
    static constexpr std::array kinds{"pending", "split", "shared", "aligned"};
    return Value::map({{"result", kinds.at(static_cast<std::size_t>(fate.kind))}, {"node", nameValue(fate.node)}});
}

Value compareValue(const CompareAnswer& answer) {
    Value variants = Value::list();
    for (const CompareAnswer::Result& result : answer.results) {
        Value changed = Value::map();
        for (std::size_t position = 0; position < answer.pods.size(); ++position)
            if (const CompareAnswer::Fate& usual = answer.results.front().fates[position];
                result.fates[position] != usual)
                changed.add(answer.pods[position].key.str(),
                            Value::map({{"from", fateValue(usual)}, {"to", fateValue(result.fates[position])}}));
        Value value = Value::map({{"variant", result.variant.str()},
                                  {"admitted", rangeValue(result.admitted)},
                                  {"aligned", rangeValue(result.aligned)},
                                  {"split", rangeValue(result.split)},
                                  {"pending", rangeValue(result.pending)},
                                  {"misdirected", rangeValue(result.misdirected)},
                                  {"nodesUsed", rangeValue(result.nodesUsed)},
                                  {"stranded", Value::map({{"cpuMilli", rangeValue(result.strandedCpuMilli)},
                                                           {"memoryBytes", rangeValue(result.strandedMemory)},
                                                           {"gpus", rangeValue(result.strandedGpus)}})}});
        value.add("changed", std::move(changed));
        variants.append(std::move(value));
    }
    Value value = Value::map({{"pods", answer.pods.size()}});
    value.add("variants", std::move(variants));
    return value;
}

/// What `--variant` could set on this cluster.
Reply listSettings(const Cluster& cluster) {
    ReportTable table{"settings",
                      phrase("command", "Settings"),
                      {std::string("ID"), phrase("command", "Values"), phrase("command", "Meaning")}};
    Value settings = Value::map();
    for (const Setting& setting : variantSettings(cluster)) {
        const std::vector<std::string> values = mapped(setting.choices, &Setting::Choice::value);
        table.rows.push_back({{setting.id, listOf({values.begin(), values.end()}), setting.label}});
        settings.add(setting.id, Value::list({values.begin(), values.end()}));
    }
    return {{.title = phrase("compare", "Which setting is better?"),
             .headline = {phrase("command", "Name a variant with --variant ID=VALUE,ID=VALUE.")},
             .tables = {std::move(table)}},
            [settings] { return Value::map({{"settings", settings}}); }};
}

Reply answerCompare(const Arguments& arguments, const Subject& subject, Progress& progress) {
    if (arguments.has("list"))
        return listSettings(*subject.cluster);
    CompareQuery query{.orders = ordersFrom(arguments), .pool = arguments.symbol("pool")};
    try {
        for (const std::string& given : arguments.texts("variant"))
            query.variants.push_back(Variant::parse(given));
    } catch (const InputError& error) {
        throw UsageError(error.cause);
    }
    if (query.variants.empty())
        throw missingOption("variant");
    return withUpgradeFindings(replyTo(query, subject, progress, compareValue), query, subject, progress);
}

} // namespace

Question compareQuestion() {
    return {.command = "compare",
            .summary = phrase("command", "How do the same pods fare under other settings?"),
            .options = {{.name = "variant",
                         .valueName = "ID=VALUE,...",
                         .help = phrase(
                             "command",
                             "A set-up to try, such as topologyManagerPolicy=restricted,smt=off. It may be repeated."),
                         .field = Option::Field::Variant,
                         .label = phrase("plan", "Variant"),
                         .addLabel = phrase("plan", "Add a change")},
                        poolOption("NAME", phrase("command", "Change and fill only this pool.")),
                        {"list", nullptr, phrase("command", "List what a variant of this cluster can set.")},
                        ordersOption(CompareQuery().orders.count),
                        seedOption()},
            .slow = true,
            .answer = answerCompare};
}

} // namespace numascape
