#include "core/planning/node_upgrade.h"

#include "core/model/version_rules.h"
#include "core/planning/impact.h"

#include <algorithm>

namespace numascape {
namespace {

struct Readmission {
    Node node;
    std::vector<Admission> answers; ///< One for each resident that was tried.
};

/// A pod that runs stays on the node if the old versions would refuse it too. Without `old`, these are the old
/// versions.
Readmission readmit(const Node& full, NodeStarter& starter, const Readmission* old) {
    Readmission result{starter.start(full.spec)};
    const std::shared_ptr<Agent> agent = result.node.agent->clone();
    result.node.agent = agent;
    for (const auto& [pod, provenance, startTime] : full.residents) {
        const bool excused = !old || !old->answers[result.answers.size()].admitted();
        // What a pod of the input holds afterwards rests on an order of arrival that was itself worked out.
        if (result.answers.emplace_back(agent->admit(pod, result.node, nullptr)).admitted())
            result.node.add({pod, provenance == Provenance::Placed ? provenance : Provenance::Inferred, startTime});
        else if (excused)
            result.node.add({pod,
                             agent->adopt(pod, result.node).admitted() ? Provenance::Inferred : Provenance::Unknown,
                             startTime});
    }
    result.node.hold(full.claims);
    return result;
}

bool kubeletsDiffer(KubernetesVersion left, KubernetesVersion right) {
    return std::ranges::any_of(versionRules(), [&](const VersionRuleInfo& info) {
        return info.part == VersionRuleInfo::Part::Kubelet && applies(info.rule, left) != applies(info.rule, right);
    });
}

} // namespace

bool sameOutcome(const Admission& left, const Admission& right) {
    return left.outcome == right.outcome && left.reason == right.reason &&
           describeRepinning(left.grants, right.grants).empty();
}

UpgradedNode upgradeNode(const Node& before, const Node& wanted, NodeStarter& starter) {
    if (!kubeletsDiffer(before.spec->kubeletVersion, wanted.spec->kubeletVersion) &&
        std::ranges::equal(before.residents, wanted.residents, {}, &Resident::pod, &Resident::pod))
        return {withHoldingsOf(wanted, starter.start(wanted.spec))};

    const Readmission old = readmit(before, starter, nullptr);
    Readmission now = readmit(wanted, starter, &old);
    UpgradedNode upgraded;
    for (std::size_t position = 0; position < wanted.residents.size(); ++position) {
        const Pod& pod = wanted.residents[position].pod;
        Admission& answer = now.answers[position];
        if (!old.answers[position].admitted() || sameOutcome(old.answers[position], answer))
            continue;
        if (!answer.admitted())
            upgraded.refused.push_back(pod);
        upgraded.changed[pod.key] = std::move(answer);
    }
    upgraded.node = upgraded.changed.empty() ? withHoldingsOf(wanted, starter.start(wanted.spec))
                                             : std::make_shared<const Node>(std::move(now.node));
    return upgraded;
}

} // namespace numascape
