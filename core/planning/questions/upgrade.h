#pragma once

#include "core/model/progress.h"
#include "core/model/version_rules.h"
#include "core/planning/caveats.h"
#include "core/planning/changes/upgrade_step.h"
#include "core/planning/questions/report.h"

#include <vector>

/// What changes if we upgrade?
namespace numascape {

/// Each pod is judged by itself, in the cluster as it stands, so that one difference does not set off a hundred others.
struct UpgradeQuery {
    step::Upgrade upgrade;
};

struct UpgradeAnswer {
    /// The gravest first. A pod has only its gravest.
    enum class Outcome {
        Refused,       ///< By its node's kubelet; for a pending pod, by that of the node that it would go to.
        Unschedulable, ///< If it were scheduled again, no node would pass the filters any more.
        Repinned,
        SentElsewhere, ///< If it were scheduled again, none of today's best nodes would be among the best.
        Runs,          ///< It found no node or was refused, and now is not.
    };
    struct Change {
        Pod pod;
        Symbol node; ///< Where it runs, or where a pending pod would go.
        Outcome outcome = Outcome::Refused;
        Phrase what;
        std::string reason; ///< The kubelet's, for a refusal.
        Symbol from;        ///< The scheduler's choice today and afterwards, where that is what changes.
        Symbol to;
        /// Without any one of these the outcome would be another; or, if there is no such rule, each alone has an
        /// effect.
        std::vector<VersionRule> rules;
    };
    /// A node whose kubelet would not start.
    struct Halt {
        Symbol node;
        Phrase cause;
        std::int64_t pods = 0;
    };
    /// A rule that differs between the versions.
    struct Difference {
        VersionRule rule;
        KubernetesVersion from;
        KubernetesVersion to;

        bool recorded() const { return infoOf(rule).isRecordedFor(from) && infoOf(rule).isRecordedFor(to); }
    };

    ClusterPtr cluster;
    step::Upgrade upgrade;
    ClusterVersions before;
    ClusterVersions after;
    std::vector<Difference> differences;
    std::vector<Halt> halts;
    std::vector<Change> changes; ///< By outcome, then by key.
    Caveats caveats;

    /// How many pods the rule has a part in.
    std::int64_t podsOf(VersionRule rule) const;
};

UpgradeAnswer ask(const ClusterPtr& cluster, const UpgradeQuery& query, Progress& progress);
Report reportOf(const UpgradeAnswer& answer);
/// The titles of the rules behind a change.
Phrase describeRules(const UpgradeAnswer::Change& change);

} // namespace numascape
