#include "core/model/cluster_versions.h"
#include "core/model/ranges.h"
#include "core/planning/questions/report_parts.h"
#include "core/planning/questions/upgrade.h"
#include "core/planning/scenario.h"
#include "core/planning/version_explanation.h"

#include <algorithm>
#include <array>
#include <map>

namespace numascape {
namespace {

using UpgradeOutcome = UpgradeAnswer::Outcome;

Tone toneOf(UpgradeOutcome outcome) {
    return std::array{Tone::Bad, Tone::Bad, Tone::Warning, Tone::Plain, Tone::Good}[static_cast<std::size_t>(outcome)];
}

Line upgradeHeadline(const UpgradeAnswer& answer) {
    const std::string version = answer.upgrade.version.str();
    if (answer.before == answer.after)
        return {phrase("upgrade", "That is on Kubernetes %1 already.").with(version)};
    if (!answer.halts.empty())
        return {phrase("upgrade", "With Kubernetes %1, the kubelet would not start on %n node(s).", nullptr,
                       std::ssize(answer.halts))
                    .with(version),
                Tone::Bad};
    if (answer.changes.empty())
        return {phrase("upgrade", "With Kubernetes %1, no pod would be refused, pinned otherwise or sent elsewhere.")
                    .with(version),
                Tone::Good};
    const auto count = [&](UpgradeOutcome outcome) {
        return std::ranges::count(answer.changes, outcome, &UpgradeAnswer::Change::outcome);
    };
    std::vector<Phrase> parts{
        phrase("upgrade", "%n pod(s) would be refused", nullptr, count(UpgradeOutcome::Refused)),
        phrase("upgrade", "%n pod(s) would fit nowhere when next scheduled", nullptr,
               count(UpgradeOutcome::Unschedulable)),
        phrase("upgrade", "%n pod(s) would be pinned otherwise", nullptr, count(UpgradeOutcome::Repinned)),
        phrase("upgrade", "%n pod(s) would be sent elsewhere when next scheduled", nullptr,
               count(UpgradeOutcome::SentElsewhere)),
        phrase("upgrade", "%n pod(s) would now find room", nullptr, count(UpgradeOutcome::Runs))};
    std::erase_if(parts, [](const Phrase& part) { return std::get<Phrase::Template>(part.content).count == 0; });
    if (parts.size() > 1) {
        Phrase last = std::move(parts.back());
        parts.pop_back();
        parts = {phrase("upgrade", "%1, and %2").with(listOf(parts), std::move(last))};
    }
    return {phrase("upgrade", "With Kubernetes %1, %2.").with(version, listOf(std::move(parts))),
            toneOf(answer.changes.front().outcome)};
}

/// The rules that have a part in a change, that of the gravest first.
std::vector<Line> ruleRemarks(const UpgradeAnswer& answer) {
    std::vector<VersionRule> rules;
    for (const UpgradeAnswer::Change& change : answer.changes)
        for (const VersionRule rule : change.rules)
            if (std::ranges::count(rules, rule) == 0)
                rules.push_back(rule);
    return mapped(rules, [&](VersionRule rule) {
        const auto difference = std::ranges::find(answer.differences, rule, &UpgradeAnswer::Difference::rule);
        return Line{phrase("upgrade", "%1, %n pod(s). %2", nullptr, answer.podsOf(rule))
                        .with(infoOf(rule).title, describe(infoOf(rule), difference->to))};
    });
}

std::vector<Line> controlPlaneRemarks(const UpgradeAnswer& answer) {
    constexpr int allowedSkew = 3;
    const KubernetesVersion controlPlane = answer.after.controlPlane;
    std::vector<Line> lines;
    if (!answer.upgrade.pool.empty() && controlPlane != answer.before.controlPlane)
        lines.push_back({phrase("upgrade", "The control plane goes from %1 to %2 too, since no kubelet may be newer "
                                           "than it. That bears on the pods of every pool.")
                             .with(answer.before.controlPlane.str(), controlPlane.str())});
    const auto unsupported = std::ranges::count_if(answer.after.kubelets, [&](KubernetesVersion kubelet) {
        return kubelet > controlPlane || kubelet.minor < controlPlane.minor - allowedSkew;
    });
    if (unsupported > 0)
        lines.push_back({phrase("upgrade",
                                "%n kubelet(s) would be newer than the control plane, or more than three versions "
                                "older. Kubernetes does not support that.",
                                nullptr, unsupported),
                         Tone::Warning});
    return lines;
}

ReportTable upgradedPodsTable(const UpgradeAnswer& answer) {
    ReportTable table{"pods",
                      phrase("upgrade", "Pods that change"),
                      {phrase("column", "Pod"), phrase("column", "What changes"), phrase("column", "Rule")}};
    for (const UpgradeAnswer::Change& change : answer.changes) {
        const bool onItsNode = change.from.empty() && change.to.empty();
        table.rows.push_back(
            {{change.pod.key, onItsNode ? phrase("upgrade", "on %1, %2").with(change.node, change.what) : change.what,
              describeRules(change)},
             toneOf(change.outcome),
             change.node,
             change.pod.key});
    }
    return table;
}

ReportTable haltsTable(const UpgradeAnswer& answer) {
    ReportTable table{"kubelets",
                      phrase("upgrade", "Kubelets that would not start"),
                      {phrase("column", "Node"), phrase("column", "Pods"), phrase("column", "Reason")}};
    for (const UpgradeAnswer::Halt& halt : answer.halts)
        table.rows.push_back({{halt.node, halt.pods, halt.cause}, Tone::Bad, halt.node});
    return table;
}

ReportTable differencesTable(const UpgradeAnswer& answer) {
    ReportTable table{"rules",
                      phrase("upgrade", "Rules that differ"),
                      {phrase("column", "Rule"), phrase("column", "Pods"), phrase("column", "Known from"),
                       phrase("column", "Afterwards")}};
    for (const UpgradeAnswer::Difference& difference : answer.differences) {
        const VersionRuleInfo& info = infoOf(difference.rule);
        const std::int64_t pods = answer.podsOf(difference.rule);
        table.rows.push_back(
            {{info.title, pods,
              difference.recorded() ? phrase("upgrade", "recordings") : phrase("upgrade", "the source"),
              info.sentenceFor(difference.to)},
             pods > 0 ? Tone::Plain : Tone::Muted});
    }
    sortKeepingTies(table.rows, [](const ReportTable::Row& row) { return row.tone == Tone::Muted; });
    return table;
}

NodeHeat upgradeHeat(const UpgradeAnswer& answer) {
    std::map<Symbol, NodeHeat::Entry> entries;
    for (const UpgradeAnswer::Change& change : answer.changes) {
        NodeHeat::Entry& entry =
            entries.try_emplace(change.node, NodeHeat::Entry{.node = change.node, .tone = toneOf(change.outcome)})
                .first->second;
        entry.caption =
            phrase("upgrade", "%n pod(s) {changes|change}", nullptr, static_cast<std::int64_t>(++entry.value));
    }
    for (const UpgradeAnswer::Halt& halt : answer.halts)
        entries[halt.node] = {halt.node, static_cast<double>(halt.pods), phrase("upgrade", "does not start"),
                              Tone::Bad};
    NodeHeat heat{.title = phrase("upgrade", "Pods that change"), .moreIsBetter = false};
    for (const NodePtr& node : answer.cluster->nodes) {
        const NodeHeat::Entry* found = findIn(entries, node->name());
        heat.entries.push_back(found ? *found
                                     : NodeHeat::Entry{node->name(), 0, phrase("upgrade", "no change"), Tone::Muted});
    }
    return heat;
}

} // namespace

Phrase describeRules(const UpgradeAnswer::Change& change) {
    std::vector<Phrase> titles = mapped(change.rules, [](VersionRule rule) { return infoOf(rule).title; });
    return titles.empty() ? phrase("upgrade", "several rules together") : listOf(std::move(titles));
}

Report reportOf(const UpgradeAnswer& answer) {
    Report report{
        .title = phrase("upgrade", "What changes if we upgrade?"),
        .headline = upgradeHeadline(answer),
        .remarks = controlPlaneRemarks(answer),
        .assumptions = {phrase("upgrade", "Today: %1.").with(describeVersions(*answer.cluster)),
                        phrase("upgrade", "Each kubelet admits its pods again, in their order of arrival."),
                        phrase("upgrade", "Each pod is scheduled again by itself, while the others stay. It counts as "
                                          "sent elsewhere only if none of today's best nodes is among the best.")},
        .tables = {upgradedPodsTable(answer), haltsTable(answer), differencesTable(answer)},
        .heat = upgradeHeat(answer)};
    if (!answer.halts.empty()) {
        report.remarks.push_back(
            {phrase("upgrade", "On %1, %2.").with(answer.halts.front().node, answer.halts.front().cause)});
        std::swap(report.tables[0], report.tables[1]);
    } else if (answer.before != answer.after) {
        const Event event{.kind = Event::Kind::Upgraded,
                          .count = answer.upgrade.controlPlaneOnly ? 0 : 1,
                          .subject = answer.upgrade.pool,
                          .target = Symbol(answer.upgrade.version.str())};
        report.proposals.push_back({describe(event), [wanted = answer.upgrade] { return std::vector<Step>{wanted}; }});
    }
    std::ranges::move(ruleRemarks(answer), std::back_inserter(report.remarks));
    if (Phrase caution = reservationAbout(answer.upgrade.version); !caution.empty() && answer.before != answer.after)
        report.remarks.push_back({std::move(caution), Tone::Muted});
    addCaveats(report, answer.caveats);
    addClusterAssumptions(report, *answer.cluster);
    return report;
}

} // namespace numascape
