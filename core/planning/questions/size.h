#pragma once

#include "core/model/progress.h"
#include "core/planning/caveats.h"
#include "core/planning/questions/machine_types.h"
#include "core/planning/questions/orders.h"
#include "core/planning/questions/report.h"
#include "core/planning/questions/usage.h"

/// What should we buy?
namespace numascape {

/// The workload is every running and pending pod; it is placed afresh on new machines.
struct SizeQuery {
    static constexpr std::int64_t nodeLimit = 20'000;
    static constexpr std::int64_t podLimit = 500'000;

    std::vector<MachineType> types;
    double growth = 1;
    double highestUse = 1; ///< Of CPU, memory and GPUs, over the machines that are left after the losses.
    int spareNodes = 0;    ///< The workload must still run with this many machines of each type lost,
    bool loseZone = false; ///< and with a whole zone lost.
    int zones = 0;         ///< 0: the cluster's own; if a zone is to be lost and it has fewer than two, three.
    Orders orders{.count = 3};
};

struct SizeAnswer {
    /// Machines of one type, and the pods that they are for.
    struct Pool {
        std::size_t type = 0;        ///< Position in the query.
        std::int64_t lowerBound = 0; ///< By arithmetic on totals, with the same allowances.
        Range machines;              ///< By real placements, over the orders. Buy the high end.
        std::int64_t survivors = 0;  ///< Those of the high end that are left after the losses, and run the pods.
        std::int64_t misdirected = 0;
        Usage usage;                                    ///< Of the high end.
        std::vector<std::pair<Pod, Symbol>> placements; ///< In the order that needed most.
    };
    /// One type alone, or the better of two mixes: each pod on the type that serves it cheapest, or on the type
    /// that it runs on today.
    struct Option {
        std::vector<Pool> pools;
        std::vector<Pod> leftOut;   ///< No number of these machines would run them.
        std::optional<double> cost; ///< Of the high end, if every pool has a price.
        bool asToday = false;

        std::int64_t machines() const;
    };

    ClusterPtr cluster;
    SizeQuery query;
    std::vector<Symbol> zones; ///< The last is the one that may be lost.
    std::vector<Pod> impliedDaemonSets;
    std::vector<Pod> grown; ///< The pods that growth adds.
    std::int64_t pods = 0;
    std::vector<Option> options; ///< Best first: fewest pods left out, then cheapest; without prices, smallest.
    Caveats caveats;

    Phrase titleOf(const Option& option) const;
};

SizeAnswer ask(const ClusterPtr& cluster, const SizeQuery& query, Progress& progress);
Report reportOf(const SizeAnswer& answer);

} // namespace numascape
