#pragma once

#include "core/model/cluster.h"

namespace numascape::ui {

/// Something that a lesson says about a pod, a node or the cluster, and that the engine can confirm.
struct Fact {
    Symbol pod;
    Symbol node;
    std::string name;                  ///< Such as "cpus", or with an operand, "pool.share".
    std::vector<std::string> accepted; ///< Values, or bounds such as ">=4".
    std::string lacks;                 ///< The lesson's own words for when it does not hold; %1 is the value.
    int line = 0;
};

/// Reads a list such as `[{pod: web, verdict: split, pinned: [2, 4]}]`. Throws InputError.
std::vector<Fact> readFacts(const Value& list);

/// What the engine says, spelt as a lesson file does. Throws InputError for a node that is not there.
std::string measure(const Fact& fact, const ClusterPtr& cluster);
bool holds(const Fact& fact, const ClusterPtr& cluster);
/// Why a fact does not hold, in a sentence for the student.
Phrase lackOf(const Fact& fact, const ClusterPtr& cluster);

} // namespace numascape::ui
