#include "core/questions/upgrade_question.h"

#include "core/model/pool.h"
#include "core/model/ranges.h"
#include "core/planning/questions/upgrade.h"
#include "core/questions/json_values.h"

#include <algorithm>
#include <array>
#include <set>

namespace numascape {
namespace {

Value upgradedPodValue(const UpgradeAnswer::Change& change) {
    static constexpr std::array outcomes{"refused", "unschedulable", "repinned", "sentElsewhere", "runs"};
    return Value::map({{"result", outcomes.at(static_cast<std::size_t>(change.outcome))},
                       {"node", nameValue(change.node)},
                       {"reason", nameValue(Symbol(change.reason))},
                       {"from", nameValue(change.from)},
                       {"to", nameValue(change.to)},
                       {"what", wordsValue(change.what)},
                       {"rules", listValue(change.rules, [](VersionRule rule) { return infoOf(rule).id; })}});
}

Value upgradeValue(const UpgradeAnswer& answer) {
    Value pods = Value::map();
    for (const UpgradeAnswer::Change& change : answer.changes)
        pods.add(change.pod.key.str(), upgradedPodValue(change));
    Value halts = Value::map();
    for (const UpgradeAnswer::Halt& halt : answer.halts)
        halts.add(halt.node.str(), wordsValue(halt.cause));
    Value rules = Value::map();
    for (const UpgradeAnswer::Difference& difference : answer.differences) {
        const VersionRuleInfo& info = infoOf(difference.rule);
        rules.add(info.id, Value::map({{"pods", answer.podsOf(difference.rule)},
                                       {"recorded", difference.recorded()},
                                       {"before", wordsValue(info.sentenceFor(difference.from))},
                                       {"after", wordsValue(info.sentenceFor(difference.to))}}));
    }
    Value value = Value::map({{"version", answer.upgrade.version.str()},
                              {"controlPlane", Value::map({{"from", answer.before.controlPlane.str()},
                                                           {"to", answer.after.controlPlane.str()}})}});
    value.add("pods", std::move(pods));
    value.add("notStarting", std::move(halts));
    value.add("rules", std::move(rules));
    return value;
}

/// From the natural next one up, and then the older ones.
std::vector<Setting::Choice> upgradeChoices(const Subject& subject) {
    std::vector<Setting::Choice> choices = versionChoices();
    std::ranges::rotate(choices,
                        std::ranges::find(choices, nextVersionOf(*subject.cluster).str(), &Setting::Choice::value));
    return choices;
}

std::vector<Setting::Choice> poolsToUpgrade(const Subject& subject) {
    return choicesOf(mapped<Symbol>(poolsOf(*subject.cluster), &Pool::name));
}

Reply answerUpgrade(const Arguments& arguments, const Subject& subject, Progress& progress) {
    UpgradeQuery query{{versionFrom(arguments, "to").value_or(nextVersionOf(*subject.cluster)),
                        arguments.symbol("pool"), arguments.has("control-plane")}};
    if (query.upgrade.controlPlaneOnly && !query.upgrade.pool.empty())
        throw UsageError(phrase("command", "give either --pool or --control-plane"));
    return replyTo(query, subject, progress, upgradeValue);
}

} // namespace

Question upgradeQuestion() {
    return {
        .command = "upgrade",
        .summary = phrase("command", "Which pods would another version of Kubernetes treat otherwise, and why?"),
        .options = {{.name = "to",
                     .valueName = "VERSION",
                     .help =
                         phrase("command", "The version to go to, such as 1.35. By default, "
                                           "the control plane's while a kubelet lags behind, and else the next one."),
                     .field = Option::Field::Choice,
                     .label = phrase("plan", "To"),
                     .choices = upgradeChoices},
                    {.name = "pool",
                     .valueName = "NAME",
                     .help = phrase("command", "Only the kubelets of this pool, and the control plane if it is older."),
                     .field = Option::Field::Choice,
                     .label = phrase("column", "Pool"),
                     .unsetLabel = phrase("plan", "The whole cluster"),
                     .choices = poolsToUpgrade},
                    {"control-plane", nullptr, phrase("command", "Only the control plane.")}},
        .slow = true,
        .answer = answerUpgrade};
}

Reply withUpgradeFindings(Reply comparison, const CompareQuery& query, const Subject& subject, Progress& progress) {
    std::set<KubernetesVersion> versions;
    for (const Variant& variant : query.variants)
        if (const std::optional<KubernetesVersion> version = variant.version())
            versions.insert(*version);
    for (const KubernetesVersion version : versions) {
        const Reply found = replyTo(UpgradeQuery{{version, query.pool}}, subject, progress, upgradeValue);
        Report& report = comparison.report;
        report.remarks.push_back({phrase("upgrade", "Taking each pod by itself: %1").with(found.report.headline.text)});
        report.remarks.insert(report.remarks.end(), found.report.remarks.begin(), found.report.remarks.end());
        ReportTable& table =
            report.tables.emplace_back(*std::ranges::find(found.report.tables, "pods", &ReportTable::id));
        table.id = "kubernetes-" + version.str();
        table.title = phrase("upgrade", "What %1 changes").with(version.str());
        comparison.json = [rest = comparison.json, own = found.json, version] {
            Value value = rest();
            value.at("upgrades").add(version.str(), own());
            return value;
        };
    }
    return comparison;
}

} // namespace numascape
