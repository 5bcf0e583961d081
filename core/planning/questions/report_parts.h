#pragma once

#include "core/model/prices.h"
#include "core/planning/caveats.h"
#include "core/planning/questions/report.h"
#include "core/planning/questions/usage.h"
#include "core/planning/sorting.h"

/// What the questions' reports have in common.
namespace numascape {

/// Adds a category with one value for each series, while there is room.
void addCategory(Chart& chart, Phrase name, std::initializer_list<std::int64_t> values);
/// Says so if some nodes' hardware or settings are assumed, some pods' holdings inferred, or a
/// version's rules not recorded.
void addClusterAssumptions(Report& report, const Cluster& cluster);
/// Adds a sentence to the headline, which is then a warning at best.
void warnInHeadline(Report& report, Phrase sentence);
/// Warns in the headline if the real scheduler would send that many pods to a node that refuses them.
void addMisdirected(Report& report, std::int64_t pods, Phrase sentence = {});
Phrase describeMisdirectedByLoss(std::int64_t pods);
/// Lists the caveats, and names them at the end of the headline.
void addCaveats(Report& report, const Caveats& caveats);
bool hasGpus(const Cluster& cluster);
/// CPUs and memory, and GPUs if asked for.
std::vector<Phrase> cellsOf(const Amounts& amounts, bool withGpus);
/// Empty for an unknown sum.
Phrase moneyOrNothing(const Prices& prices, std::optional<double> sum);
/// For showing an amount that is not negative.
std::int64_t nearestMultiple(std::int64_t amount, std::int64_t grain);
void append(std::vector<Phrase>& cells, std::vector<Phrase> more);

} // namespace numascape
