#pragma once

#include "core/model/progress.h"
#include "core/planning/caveats.h"
#include "core/planning/money/node_prices.h"
#include "core/planning/questions/machine_types.h"
#include "core/planning/questions/orders.h"
#include "core/planning/questions/removable_nodes.h"
#include "core/planning/questions/report.h"
#include "core/planning/questions/usage.h"

/// What should we buy? core/planning/sizing does the work.
namespace numascape {

/// A type that a pool might change to for less.
struct PricedType {
    struct Family {
        std::string cloud; ///< Empty for a type that no cloud sells.
        bool arm = false;
    };

    std::string name;
    double price = 0;
    Amounts size;
    Family family;
    std::function<step::NodeType()> hardware; ///< Made on demand, since there may be thousands of types.
};

/// Each pool is sized for the pods that run in it, and for the pending ones that would.
struct SizeQuery {
    static constexpr std::size_t mostTypesTried = 12; ///< Of the catalogue, for each pool.

    std::vector<MachineType> types;                  ///< Each is an option for all pools, and so is their mix.
    bool keepsTypes = true;                          ///< The pools on their own types are an option too.
    std::vector<std::string> pools;                  ///< Those to size; none stands for all.
    std::map<std::string, step::NodeType> poolTypes; ///< The type that one of `pools` gets in every option.
    double growth = 1;
    double monthlyGrowth = 0; ///< A fraction. Above 0, the answer says when each pool runs out.
    Promises promises;
    int zones = 0; ///< 0: the cluster's own; if a zone is to be lost and it has fewer than two, three.
    Orders orders{.count = 3};
    NodePrices prices;
    std::vector<PricedType> catalogue; ///< If there is one, each pool on its cheapest type is an option.
    std::function<PricedType::Family(const std::string& type)> familyOf; ///< Needed with a catalogue.
};

struct SizeAnswer {
    struct Pool {
        std::string name;
        std::string type;
        std::int64_t have = 0;
        Range machines;              ///< Over the orders that were tried. The high end is the advice.
        std::int64_t lowerBound = 0; ///< By arithmetic on totals, with the same allowances.
        Phrase why;                  ///< The resource or rule that binds.
        bool isReplaced = false;     ///< Its nodes get another type, or other zones.
        std::optional<double> costNow;
        std::optional<double> cost;
        std::int64_t pods = 0;
        std::int64_t misdirected = 0;
        Usage usage;

        std::int64_t need() const { return machines.high; }
    };
    struct LeftOut {
        Pod pod;
        Phrase cause;
    };
    /// A fleet that was seen to run the pods and to keep the promises, but for those that it lists.
    struct Option {
        Phrase title;
        std::vector<Pool> pools;
        std::vector<LeftOut> leftOut;
        std::vector<UnmetPromise> unmet;
        std::int64_t lossesPlayed = 0;
        std::shared_ptr<const std::vector<Step>> steps; ///< They lead from the cluster to exactly that fleet.
        bool isDrained = false;                         ///< They begin with the drain of `SizeAnswer::removable`.

        std::int64_t machines() const;
        /// Nothing unless every node has a price.
        std::optional<double> cost() const;
        std::optional<double> costNow() const;
    };
    /// One of today's pools, whether it was sized or not.
    struct Present {
        std::string name;
        std::string type;
        std::vector<NodeIndex> nodes;
        bool isSized = false;
        std::optional<double> cost;
        std::int64_t removable = 0;
        std::optional<double> saving; ///< By removing those.
        std::optional<int> runsOutIn; ///< Months, with a monthly growth; nothing if not within ten years.
    };
    /// A type that the search of the catalogue sized one pool on. The first of a pool is its own.
    struct Trial {
        std::string pool;
        std::string type;
        std::int64_t need = 0;
        double cost = 0;
        std::int64_t leftOut = 0;
    };

    ClusterPtr cluster;
    SizeQuery query;
    std::vector<Symbol> zones;
    std::int64_t pods = 0;
    std::vector<Present> present;
    /// Best first: fewest pods left out, then fewest promises unmet, then cheapest; without prices, smallest.
    std::vector<Option> options;
    std::optional<RemovableNodes> removable; ///< If today's types and zones are an option.
    std::vector<Step> beforeDrain;           ///< What that drain takes as done, such as the end of dropped pods.
    std::int64_t addedAfterDrain = 0;        ///< The nodes that waiting pods or the promises need all the same.
    std::optional<double> costAfterDrain;    ///< Of the sized pools, with those nodes.
    std::vector<Trial> trials;
    Caveats caveats;

    /// Null if today has no sized pool of that name.
    const Present* presentOf(const std::string& pool) const;
};

SizeAnswer ask(const ClusterPtr& cluster, const SizeQuery& query, Progress& progress);
Report reportOf(const SizeAnswer& answer);

} // namespace numascape
