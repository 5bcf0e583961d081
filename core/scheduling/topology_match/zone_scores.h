#pragma once

#include "core/model/setting.h"
#include "core/scheduling/topology_match/zone_table.h"

namespace numascape::scheduling::zones {

inline constexpr std::int64_t topScore = 100;

/// The `scoringStrategy` of a NUMA-aware plugin.
struct ZoneScoring {
    enum class Strategy { LeastAllocated, MostAllocated, BalancedAllocation, LeastNumaNodes };

    /// Throws InputError.
    explicit ZoneScoring(const Value& args);

    Strategy strategy = Strategy::LeastAllocated;
    SymbolMap<std::int64_t> weights; ///< A resource that is left out weighs 1.

    /// How many NUMA nodes make up each of a claim's candidates.
    using CandidateSize = std::function<int(const Claim&)>;
    /// A claim without requests is left out. `numaNodeLimit` sets the step of LeastNUMANodes.
    std::int64_t score(ZoneTable table, std::span<const Claim> claims, const CandidateSize& size,
                       std::int64_t numaNodeLimit, Section* sums) const;
};

/// Over a plugin's `args`.
Setting strategySetting(const std::string& plugin);

/// Gives the top score on every node, to a pod that the plugin does not judge.
std::unique_ptr<Scorer> makeUnjudgedScorer(Phrase why);
/// The score of a node that the plugin does not judge.
std::int64_t unjudgedNodeScore(const Phrase& why, Section* sums);

} // namespace numascape::scheduling::zones
