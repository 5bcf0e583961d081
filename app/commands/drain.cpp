#include "core/planning/questions/drain.h"

#include "app/commands/commands.h"
#include "app/output.h"
#include "app/question.h"

namespace numascape::app {

namespace {

/// Reads "KEY=VALUE,KEY=VALUE", as kubectl's -l does.
Selector selectorFrom(const std::string& given) {
    Labels labels;
    for (const QString& piece : QString::fromStdString(given).split(u',')) {
        const QStringList sides = QString(piece).replace(QStringLiteral("=="), QStringLiteral("=")).split(u'=');
        if (sides.size() != 2 || sides.front().endsWith(u'!') ||
            labels.contains(Symbol(sides.front().trimmed().toStdString())))
            throw UsageError{phrase("command", "--selector takes KEY=VALUE,KEY=VALUE, not \"%1\"").with(given)};
        labels[Symbol(sides.front().trimmed().toStdString())] = Symbol(sides.back().trimmed().toStdString());
    }
    return Selector::of(labels);
}

Value drainValue(const DrainAnswer& answer) {
    Value nodes = Value::list();
    for (const NodeIndex index : answer.nodes)
        nodes.append(answer.cluster->nodes[index]->name());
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
    return Value::map({{"nodes", nodes},
                       {"moved", moved},
                       {"stranded", keysValue(stranded)},
                       {"why", why},
                       {"staying", keysValue(answer.staying)},
                       {"misdirected", answer.misdirected()}});
}

Value lossValue(const LossAnswer& answer) {
    Value value = Value::map({{"losses", Value::list()}});
    for (const LossAnswer::Loss& loss : answer.losses)
        value.at("losses").append(Value::map({{"name", loss.name},
                                              {"nodes", loss.nodes.size()},
                                              {"moved", loss.moved},
                                              {"stranded", keysValue(loss.stranded)},
                                              {"misdirected", loss.misdirected ? Value(*loss.misdirected) : Value()}}));
    return value;
}

Reply answerDrain(const Invocation& invocation, const Asked& asked) {
    const ClusterPtr& cluster = asked.cluster;
    const bool named = invocation.has("node") || invocation.has("selector");
    if (named == (invocation.has("all") || invocation.has("each")) || (invocation.has("all") && invocation.has("each")))
        throw UsageError{phrase("command", "say what to lose: --node and --selector, or --all, or --each")};
    Progress progress;
    if (!named) {
        const LossQuery query{invocation.has("each") ? Symbol(invocation.text("each")) : Symbol()};
        const auto answer = std::make_shared<LossAnswer>(ask(cluster, query, progress));
        return {reportOf(*answer), [answer] { return lossValue(*answer); }};
    }
    DrainQuery query;
    for (const std::string& name : invocation.texts("node"))
        query.nodes.emplace_back(name);
    if (invocation.has("selector"))
        query.selector = selectorFrom(invocation.text("selector"));
    const auto answer = std::make_shared<DrainAnswer>(ask(cluster, query, progress));
    return {reportOf(*answer), [answer] { return drainValue(*answer); }};
}

} // namespace

Command drainCommand() {
    return questionCommand(
        "drain", phrase("command", "Can a node, a pool or a zone be lost? Where do its pods go?"),
        {{"node", "NAME", phrase("command", "Lose this node. It may be repeated.")},
         {"selector", "KEY=VALUE", phrase("command", "Lose all nodes with these labels together.")},
         {"all", nullptr, phrase("command", "N+1: lose each node in turn, and list the worst first.")},
         {"each", "LABEL", phrase("command", "Lose each group of nodes in turn, by the value of this label.")}},
        answerDrain);
}

} // namespace numascape::app
