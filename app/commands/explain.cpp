#include "app/commands/commands.h"
#include "app/invocation.h"
#include "app/output.h"
#include "core/planning/lookup.h"
#include "core/planning/pending_cause.h"
#include "core/planning/unknowns.h"
#include "core/questions/json_values.h"
#include "core/text/explanation.h"

namespace numascape::app {

namespace {

Value verdictValue(const Judgement& judgement, NodeIndex node) {
    const Ranking& ranking = judgement.ranking;
    const Ranking::Entry& entry = ranking.nodes[node];
    const Verdict& verdict = judgement.verdicts[node];
    Value value = Value::map({{"feasible", entry.feasible()}});
    if (entry.feasible()) {
        value.add("admitted", verdict.runs());
        if (!verdict.runs())
            value.add("reason", verdict.reason);
        if (verdict.kind == Verdict::Kind::Undecided)
            value.add("undecided", true);
        if (verdict.kind == Verdict::Kind::Split)
            value.add("split", wordsValue(verdict.brief));
        if (verdict.kind == Verdict::Kind::Unchecked)
            value.add("numaUnchecked", true);
        Value scores = Value::map();
        for (std::size_t column = 0; column < ranking.columns.size(); ++column)
            if (const std::int64_t score = ranking.score(node, column); score != Ranking::noScore)
                scores.add(ranking.columns[column].plugin, score);
        value.add("total", entry.total);
        value.add("scores", std::move(scores));
    } else {
        const std::vector<std::string>& reasons = ranking.rejections[entry.rejection].reasons;
        value.add("reasons", Value::list({reasons.begin(), reasons.end()}));
    }
    if (!ranking.claims.empty() && !ranking.claims[node].empty())
        value.add("claims", claimsValue(ranking.claims[node]));
    if (!ranking.details.empty())
        merge(value, ranking.details[node]);
    return value;
}

/// Null unless the scheduler would evict pods.
Value preemptionValue(const Judgement& judgement) {
    if (judgement.preemption.candidates.empty())
        return {};
    const Candidate& chosen = judgement.preemption.candidates.front();
    const Verdict& verdict = judgement.verdicts[chosen.node];
    Value value = Value::map({{"node", judgement.cluster->nodes[chosen.node]->name()},
                              {"victims", victimsValue(chosen.victims)},
                              {"admitted", verdict.kind == Verdict::Kind::Evicts}});
    if (verdict.kind == Verdict::Kind::EvictsInVain)
        value.add("reason", verdict.reason);
    return value;
}

Value judgementValue(const Judgement& judgement) {
    const std::vector<NodePtr>& nodes = judgement.cluster->nodes;
    const Ranking& ranking = judgement.ranking;
    Value verdicts = Value::map();
    for (NodeIndex index = 0; index < nodes.size(); ++index)
        verdicts.add(nodes[index]->name().str(), verdictValue(judgement, index));

    Value value = Value::map({{"pod", judgement.pod.key}, {"best", nodeNamesValue(*judgement.cluster, ranking.best)}});
    value.add("nodes", std::move(verdicts));
    if (ranking.best.empty())
        value.add("message", ranking.message);
    value.add("preemption", preemptionValue(judgement));
    if (!ranking.obstacle.empty())
        value.add("obstacle", wordsValue(ranking.obstacle));
    return value;
}

Value detailValue(const Preview& preview, std::span<const Remedy> remedies) {
    Value value = Value::map({{"node", preview.before->name()}, {"headline", wordsValue(preview.headline.text)}});
    if (preview.admission.admitted())
        value.add("containers", containersValue(preview.pod, preview.admission.grants));
    if (!preview.victims.empty())
        value.add("victims", victimsValue(preview.victims));
    value.add("splits", wordsValue(mapped(preview.splits, &Line::text)));
    Value cures = Value::list();
    for (const Remedy& remedy : remedies)
        cures.append(Value::map({{"action", wordsValue(remedy.action)}, {"effect", wordsValue(remedy.effect)}}));
    value.add("remedies", std::move(cures));
    return value;
}

int explain(const Invocation& invocation) {
    const Symbol key = podKey(invocation.text("pod"));
    const Scenario scenario = played(invocation.load());
    const ClusterPtr& cluster = scenario.current();
    const Cluster::Located located = requirePod(*cluster, key);
    const bool json = invocation.format() == "json";
    const bool oneNode = invocation.has("node");

    Judge judge;
    const Judgement judgement = judge.judge(cluster, located.pod);
    // Without --node, the story is that of the node where the pod runs, was refused, or would be sent.
    std::optional<NodeIndex> focus = located.node;
    const RefusedPod* refused = located.node ? nullptr : findRefusal(*cluster->catalog, key);
    if (refused)
        focus = cluster->indexOf(refused->node);
    if (oneNode)
        focus = requireNode(*cluster, Symbol(invocation.text("node")));
    else if (json)
        focus.reset();
    else if (!focus)
        focus = cluster->nodes.size() == 1 ? 0 : mostTellingNode(judgement);

    std::optional<Preview> preview;
    std::vector<Remedy> remedies;
    if (focus) {
        preview = focus == located.node ? judge.recall(scenario, located) : judge.preview(judgement, *focus);
        Progress progress;
        if (preview->needsRemedies())
            remedies = findRemedies(cluster, located.pod, cluster->nodes[*focus]->name(), progress);
    }

    Caveats caveats = Caveats::ofCluster(*cluster);
    caveats += oneNode ? judgement.caveatsOn({&*focus, 1}) : judgement.caveatsOn(judgement.order);
    if (!oneNode && !judgement.preemption.candidates.empty())
        caveats += judgement.caveatsOn({&judgement.preemption.candidates.front().node, 1});
    if (located.node && focus != located.node)
        caveats.noteReplacement(*located.pod.spec, *cluster->catalog);
    // Such a verdict has already named the one unknown.
    if (preview && (preview->kind != Verdict::Kind::Unchecked || caveats.entries().size() != 1))
        preview->headline = caveats.qualify(std::move(preview->headline));
    if (json) {
        Value answer = judgementValue(judgement);
        answer.add("unchecked", wordsValue(mapped(caveats.entries(), &Caveats::Entry::detail)));
        if (refused)
            answer.add("refused", Value::map({{"node", refused->node}, {"reason", refused->reason}}));
        if (located.node)
            answer.add("runsOn", cluster->nodes[*located.node]->name());
        if (preview)
            answer.add("detail", detailValue(*preview, remedies));
        printJson(answer);
        return status::answered;
    }
    text::Page page;
    if (refused && !cluster->indexOf(refused->node))
        page.line(phrase("command",
                         "The kubelet of %1 refused this pod with %2. That node is not in the input, so what "
                         "follows leaves out its labels and its other pods; add kubectl describe node %1.")
                      .with(refused->node, refused->reason));
    if (preview)
        page.line(preview->headline.text);
    if (!oneNode)
        text::writeJudgement(page, judgement, located.node.has_value());
    for (const Phrase& line : caveats.lines())
        page.line(line);
    if (preview)
        text::writeExplanation(page, *preview, remedies);
    print(page.text());
    return status::answered;
}

} // namespace

Command explainCommand() {
    return {.name = "explain",
            .summary = phrase("command", "Judge one pod against every node, and say why."),
            .options = {podOption(),
                        {"node", "NAME", phrase("command", "Tell the story on this node, with what would help.")}},
            .run = explain};
}

} // namespace numascape::app
