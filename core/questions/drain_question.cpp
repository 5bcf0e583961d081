#include "core/planning/questions/drain.h"
#include "core/questions/json_values.h"
#include "core/questions/question.h"

#include <QStringList>

#include <set>

namespace numascape {

namespace {

/// Reads "KEY=VALUE,KEY=VALUE", as kubectl's -l does.
Selector selectorFrom(const std::string& given) {
    Labels labels;
    for (const QString& piece : QString::fromStdString(given).split(u',')) {
        const QStringList sides = QString(piece).replace(QStringLiteral("=="), QStringLiteral("=")).split(u'=');
        if (sides.size() != 2 || sides.front().endsWith(u'!') ||
            labels.contains(Symbol(sides.front().trimmed().toStdString())))
            throw UsageError(phrase("command", "--selector takes KEY=VALUE,KEY=VALUE, not \"%1\"").with(given));
        labels[Symbol(sides.front().trimmed().toStdString())] = Symbol(sides.back().trimmed().toStdString());
    }
    return Selector::of(labels);
}

/// Adds `blocked`, and the `budgets` that are the cause.
Value withBlocked(Value value, std::span<const BlockedPod> blocked) {
    const std::vector<Symbol> budgets = budgetsOf(blocked);
    value.add("blocked", listValue(blocked, [](const BlockedPod& each) { return each.pod.key; }));
    value.add("budgets", Value::list({budgets.begin(), budgets.end()}));
    return value;
}

/// Null where preemption changes nothing.
Value withEvictionsValue(const std::optional<WithEvictions>& answer) {
    if (!answer)
        return {};
    Value moved = Value::map();
    for (const auto& [pod, node] : answer->placed)
        moved.add(pod.key.str(), node);
    Value evicted = Value::map();
    for (const WithEvictions::Eviction& each : answer->evictions)
        evicted.add(each.victim.pod.key.str(),
                    Value::map({{"from", each.from}, {"for", each.by}, {"to", nameValue(each.to)}}));
    return Value::map({{"moved", moved},
                       {"stranded", keysValue(answer->stranded)},
                       {"evicted", evicted},
                       {"inVain", answer->inVain}});
}

Value drainValue(const DrainAnswer& answer) {
    Value moved = Value::map();
    Value why = Value::map();
    std::vector<Pod> stranded;
    for (const DrainAnswer::Fate& fate : answer.fates) {
        if (fate.to.empty()) {
            stranded.push_back(fate.pod);
            why.add(fate.pod.key.str(), wordsValue(fate.why));
        } else {
            moved.add(fate.pod.key.str(), fate.to);
        }
    }
    return withBlocked(Value::map({{"nodes", nodeNamesValue(*answer.cluster, answer.nodes)},
                                   {"moved", moved},
                                   {"stranded", keysValue(stranded)},
                                   {"unowned", keysValue(answer.unowned())},
                                   {"why", why},
                                   {"withEvictions", withEvictionsValue(answer.withEvictions)},
                                   {"staying", keysValue(answer.staying)},
                                   {"misdirected", answer.misdirected()}}),
                       answer.blocked);
}

Value lossValue(const LossAnswer& answer) {
    Value value = Value::map({{"losses", Value::list()}});
    for (const LossAnswer::Loss& loss : answer.losses)
        value.at("losses").append(withBlocked(Value::map({{"name", loss.name},
                                                          {"nodes", loss.nodes.size()},
                                                          {"moved", loss.moved},
                                                          {"stranded", keysValue(loss.stranded)},
                                                          {"unowned", loss.unowned},
                                                          {"misdirected", loss.misdirected}}),
                                              loss.blocked));
    return value;
}

/// The labels by which nodes can be grouped into pools or zones.
std::vector<Setting::Choice> labelChoices(const Subject& subject) {
    std::set<Symbol> keys;
    for (const NodePtr& node : subject.cluster->nodes)
        for (const auto& [key, value] : node->spec->labels)
            keys.insert(key);
    keys.erase(label::hostname);
    return choicesOf(std::vector(keys.begin(), keys.end()));
}

Reply answerDrain(const Arguments& arguments, const Subject& subject, Progress& progress) {
    DrainQuery query;
    for (const std::string& name : arguments.texts("node"))
        query.nodes.emplace_back(name);
    if (arguments.has("selector"))
        query.selector = selectorFrom(arguments.text("selector"));
    const auto isDrained = [&](const NodeSpec& node) {
        return std::ranges::count(query.nodes, node.name) > 0 ||
               (query.selector && query.selector->matches(node.labels));
    };
    return onceSettled(subject, {.node = isDrained},
                       [&](const Subject& after) { return replyTo(query, after, progress, drainValue); });
}

Reply answerLoss(const Arguments& arguments, const Subject& subject, Progress& progress) {
    const LossQuery query{arguments.symbol("each")};
    return onceSettled(subject, {}, [&](const Subject& after) { return replyTo(query, after, progress, lossValue); });
}

Reply answerDrainOrLoss(const Arguments& arguments, const Subject& subject, Progress& progress) {
    const bool named = arguments.has("node") || arguments.has("selector");
    if (std::ranges::count(std::array{named, arguments.has("all"), arguments.has("each")}, true) != 1)
        throw UsageError(phrase("command", "say what to lose: --node and --selector, or --all, or --each"));
    return named ? answerDrain(arguments, subject, progress) : answerLoss(arguments, subject, progress);
}

} // namespace

Question drainQuestion() {
    return {.options = {{"node", "NAME", phrase("command", "Lose this node. It may be repeated.")},
                        {.name = "selector",
                         .valueName = "KEY=VALUE",
                         .help = phrase("command", "Lose all nodes with these labels together."),
                         .field = Option::Field::Selector,
                         .label = phrase("plan", "Lose"),
                         .unsetLabel = phrase("plan", "One node"),
                         .alternative = "node",
                         .choices = labelChoices}},
            .answer = answerDrain};
}

Question lossQuestion() {
    return {.options = {{"all", nullptr, phrase("command", "N+1: lose each node in turn, and list the worst first.")},
                        {.name = "each",
                         .valueName = "LABEL",
                         .help = phrase("command", "Lose each group of nodes in turn, by the value of this label."),
                         .field = Option::Field::Choice,
                         .label = phrase("plan", "Lose in turn"),
                         .unsetLabel = phrase("plan", "Each node"),
                         .alternative = "all",
                         .choices = labelChoices}},
            .slow = true,
            .answer = answerLoss};
}

Question drainOrLossQuestion() {
    std::vector<Option> options = drainQuestion().options;
    std::ranges::copy(lossQuestion().options, std::back_inserter(options));
    return {.command = "drain",
            .summary = phrase("command", "Can a node, a pool or a zone be lost? Where do its pods go?"),
            .options = std::move(options),
            .answer = answerDrainOrLoss};
}

} // namespace numascape
