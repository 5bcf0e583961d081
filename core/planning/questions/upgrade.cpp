#include "core/planning/questions/upgrade.h"

#include "core/planning/questions/upgrade_trials.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace numascape {
namespace {

std::vector<UpgradeAnswer::Difference> differencesBetween(const ClusterVersions& before, const ClusterVersions& after) {
    std::set<std::pair<KubernetesVersion, KubernetesVersion>> kubelets;
    for (std::size_t index = 0; index < before.kubelets.size(); ++index)
        kubelets.emplace(before.kubelets[index], after.kubelets[index]);
    std::vector<UpgradeAnswer::Difference> differences;
    for (const VersionRuleInfo& info : versionRules()) {
        std::vector<std::pair<KubernetesVersion, KubernetesVersion>> pairs;
        if (info.part != VersionRuleInfo::Part::Kubelet)
            pairs.emplace_back(before.controlPlane, after.controlPlane);
        // The scheduler asks for features, and the kubelets declare them.
        if (info.part == VersionRuleInfo::Part::Kubelet || info.rule == VersionRule::DeclaredFeatures)
            pairs.insert(pairs.end(), kubelets.begin(), kubelets.end());
        const auto found = std::ranges::find_if(
            pairs, [&](const auto& pair) { return applies(info.rule, pair.first) != applies(info.rule, pair.second); });
        if (found != pairs.end())
            differences.push_back({info.rule, found->first, found->second});
    }
    return differences;
}

/// The kubelet's rules show only where hardware and settings are known.
void noteUnknownKubelets(UpgradeAnswer& answer) {
    for (NodeIndex index = 0; index < answer.cluster->nodes.size(); ++index) {
        const Node& node = *answer.cluster->nodes[index];
        const auto differsHere = [&](const UpgradeAnswer::Difference& each) {
            return infoOf(each.rule).part == VersionRuleInfo::Part::Kubelet &&
                   applies(each.rule, answer.before.kubelets[index]) !=
                       applies(each.rule, answer.after.kubelets[index]);
        };
        if (std::ranges::any_of(answer.differences, differsHere))
            for (const Resident& resident : node.residents)
                answer.caveats.noteAdmission(resident.pod, node, {.grants = node.agent->grantsOf(resident.pod)});
    }
}

} // namespace

ClusterVersions withRuleOf(ClusterVersions base, VersionRule rule, const ClusterVersions& other) {
    base.controlPlane = withRuleOf(base.controlPlane, rule, other.controlPlane);
    for (std::size_t index = 0; index < base.kubelets.size(); ++index)
        base.kubelets[index] = withRuleOf(base.kubelets[index], rule, other.kubelets[index]);
    return base;
}

std::int64_t UpgradeAnswer::podsOf(VersionRule rule) const {
    return std::ranges::count_if(changes,
                                 [&](const Change& change) { return std::ranges::count(change.rules, rule) > 0; });
}

UpgradeAnswer ask(const ClusterPtr& cluster, const UpgradeQuery& query, Progress& progress) {
    UpgradeAnswer answer{.cluster = cluster,
                         .upgrade = query.upgrade,
                         .before = ClusterVersions::of(*cluster),
                         .after = ClusterVersions::after(*cluster, query.upgrade),
                         .caveats = Caveats::ofCluster(*cluster)};
    answer.differences = differencesBetween(answer.before, answer.after);
    addKubeletChanges(answer, addSchedulerChanges(answer, progress), progress);
    noteUnknownKubelets(answer);

    std::ranges::sort(answer.changes, {},
                      [](const UpgradeAnswer::Change& change) { return std::pair(change.outcome, change.pod.key); });
    std::unordered_set<Symbol> seen;
    // Each pod keeps its gravest change.
    std::erase_if(answer.changes,
                  [&](const UpgradeAnswer::Change& change) { return !seen.insert(change.pod.key).second; });
    return answer;
}

} // namespace numascape
