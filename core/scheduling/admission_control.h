#pragma once

#include "core/model/quota.h"
#include "core/scheduling/ranking.h"

#include <optional>

namespace numascape::scheduling {

/// Decides whether a new pod is created at all: by its validity, by LimitRanges and by ResourceQuotas.
class AdmissionControl {
public:
    explicit AdmissionControl(const Cluster& cluster);

    void follow(const Node& before, const Node& after) { ledger_.follow(before, after); }
    /// `nodes` are those that it has followed, and the pod is on none. A pod that is stored already is never refused.
    std::optional<Forbidden> refusalOf(const Pod& pod, std::span<const NodePtr> nodes);

private:
    struct Charge {
        Symbol name;
        const ResourceQuota* quota;
        Quantities amounts;
    };

    void examine(const PodSpecPtr& spec);

    std::shared_ptr<const Catalog> catalog_;
    QuotaLedger ledger_;
    // What does not depend on other pods is kept for the last spec, since replicas come in a row.
    PodSpecPtr examined_;
    std::optional<Forbidden> flaw_;
    std::vector<Charge> charges_;
};

/// The ranking of a pod that no scheduler ever sees.
Ranking rankingOf(Forbidden forbidden, NodeIndex nodes);

} // namespace numascape::scheduling
