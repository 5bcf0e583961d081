#pragma once

#include "core/model/census.h"
#include "core/model/use.h"
#include "core/planning/money/costs.h"
#include "core/planning/questions/usage.h"

#include <string>

/// Who asks for what: a cluster's pods, added up by group.
namespace numascape {

struct Grouping {
    enum class Kind { Namespace, Pool, Workload, Label };
    Kind kind = Kind::Namespace;
    /// For `Label`. A pod without it goes by its namespace's; if no pod gets a value so, each goes by its node's.
    Symbol label;
    bool operator==(const Grouping&) const = default;
};

/// The group of the pods, or the pool of the nodes, that lack the label. No label can have this value.
inline constexpr std::string_view unlabelled = "<none>";

struct PodTotals {
    std::int64_t running = 0;
    std::int64_t pending = 0;
    Amounts requested; ///< By the running pods.
    UseTotal used;     ///< Likewise. It is blank if nothing at all was measured.
    PodCost cost;      ///< Only in a summary that has costs.

    PodTotals& operator+=(const PodTotals& more);
    bool operator==(const PodTotals&) const = default;
};

struct Summary {
    /// The pods that one workload has in a group.
    struct Member {
        const Workload* workload = nullptr; ///< In `census`.
        PodTotals pods;
    };
    struct Group {
        std::string name;
        PodTotals pods;
        std::vector<Member> members; ///< In the census's order.
        const Pool* pool = nullptr;  ///< Only by pool, as is `allocatable`.
        Amounts allocatable;
    };

    CensusPtr census;
    Grouping by;
    std::vector<Group> groups; ///< In order of name. A pending pod is in no pool, and counts only in the total.
    PodTotals total;
    Amounts allocatable;
    CostsPtr costs; ///< Null if none was given.

    /// Null if there is none.
    const Group* find(std::string_view name) const;
    /// For a month: that of a pool's nodes, or any other group's share. Nothing if none of those nodes has a price.
    std::optional<double> costOf(const Group& group) const;
};

/// `costs` are those of the census.
Summary summaryOf(const CensusPtr& census, const Grouping& by, const CostsPtr& costs = nullptr);
/// The totals alone, which takes no walk over the pods unless their use is known.
Summary totalsOf(const CensusPtr& census);
/// By NodeIndex: whether a pod of that group runs there.
std::vector<bool> nodesOfGroup(const Census& census, const Grouping& by, std::string_view name);
/// The labels of pods and namespaces that are worth grouping by, those of the most workloads first.
std::vector<Symbol> groupingLabels(const Census& census);

} // namespace numascape
