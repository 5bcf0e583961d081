#include "core/model/api_server.h"
#include "core/model/input_error.h"
#include "core/planning/impact.h"
#include "core/planning/node_upgrade.h"
#include "core/planning/questions/upgrade_trials.h"

#include <algorithm>
#include <map>

namespace numascape {
namespace {

/// By key: the new answer for each pod that a node treats otherwise.
using NewAnswers = std::map<Symbol, Admission>;

/// One node under one pair of versions after another.
class KubeletTrial {
public:
    KubeletTrial(const UpgradeAnswer& answer, NodeIndex index, std::span<const Pod> arrivals, NodeStarter& starter)
        : node_(answer.cluster->nodes[index]), arrivals_(arrivals), starter_(starter),
          before_{answer.before.controlPlane, {answer.before.kubelets[index]}},
          after_{answer.after.controlPlane, {answer.after.kubelets[index]}}, differences_(answer.differences) {}

    /// Throws InputError if the kubelet would not start.
    std::vector<UpgradeAnswer::Change> changes() {
        const NewAnswers upgraded = answersUnder(after_);
        std::vector<UpgradeAnswer::Change> found;
        for (const auto& [key, admission] : upgraded)
            if (UpgradeAnswer::Change change = changeOf(key, admission); !change.what.empty())
                found.push_back(std::move(change));
        attribute(found, upgraded, false);
        attribute(found, {}, true);
        return found;
    }

private:
    NewAnswers answersUnder(const ClusterVersions& versions) {
        ApiServer server(versions.controlPlane);
        const NodePtr wanted = server.stored(withKubeletVersion(node_, versions.kubelets.front()));
        UpgradedNode upgraded = wanted == node_ ? UpgradedNode{node_} : upgradeNode(*node_, *wanted, starter_);
        for (const Pod& pod : arrivals_)
            if (Admission now = upgraded.node->agent->probe(server.stored(pod), *upgraded.node);
                !sameOutcome(now, node_->agent->probe(pod, *node_)))
                upgraded.changed[pod.key] = std::move(now);
        return std::move(upgraded.changed);
    }

    UpgradeAnswer::Change changeOf(Symbol key, const Admission& now) const {
        using Outcome = UpgradeAnswer::Outcome;
        const Resident* resident = node_->find(key);
        const Pod& pod = resident ? resident->pod : *std::ranges::find(arrivals_, key, &Pod::key);
        const Admission old =
            resident ? Admission{.grants = node_->agent->grantsOf(pod)} : node_->agent->probe(pod, *node_);
        if (!now.admitted())
            return {pod, node_->name(), Outcome::Refused,
                    old.admitted() ? phrase("upgrade", "refused: %1").with(now.brief) : Phrase(), now.reason};
        if (!old.admitted())
            return {pod, node_->name(), Outcome::Runs, phrase("upgrade", "no longer refused")};
        return {pod, node_->name(), Outcome::Repinned, describeRepinning(old.grants, now.grants)};
    }

    /// With `alone`, each rule is tried by itself on the old versions, for the pods that have no rule yet.
    void attribute(std::vector<UpgradeAnswer::Change>& found, const NewAnswers& reference, bool alone) {
        std::vector<UpgradeAnswer::Change*> open;
        for (UpgradeAnswer::Change& change : found)
            if (change.rules.empty())
                open.push_back(&change);
        if (open.empty())
            return;
        for (const UpgradeAnswer::Difference& difference : differences_) {
            NewAnswers tried;
            try {
                tried = answersUnder(alone ? withRuleOf(before_, difference.rule, after_)
                                           : withRuleOf(after_, difference.rule, before_));
            } catch (const InputError&) {
                continue; // no real kubelet has this mixture of rules, so it tells nothing that it would not start
            }
            for (UpgradeAnswer::Change* change : open) {
                const Symbol key = change->pod.key;
                if (tried.contains(key) != reference.contains(key) ||
                    (tried.contains(key) && !sameOutcome(tried.at(key), reference.at(key))))
                    change->rules.push_back(difference.rule);
            }
        }
    }

    NodePtr node_;
    std::span<const Pod> arrivals_;
    NodeStarter& starter_;
    ClusterVersions before_;
    ClusterVersions after_;
    std::span<const UpgradeAnswer::Difference> differences_;
};

} // namespace

void addKubeletChanges(UpgradeAnswer& answer, const std::vector<std::vector<Pod>>& arrivals, Progress& progress) {
    NodeStarter starter;
    for (NodeIndex index = 0; index < answer.cluster->nodes.size(); ++index) {
        progress.check();
        try {
            std::ranges::move(KubeletTrial(answer, index, arrivals[index], starter).changes(),
                              std::back_inserter(answer.changes));
        } catch (const InputError& error) {
            const Node& node = *answer.cluster->nodes[index];
            answer.halts.push_back({node.name(), error.cause, std::ssize(node.residents)});
        }
    }
}

} // namespace numascape
