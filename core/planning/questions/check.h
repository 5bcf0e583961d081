#pragma once

#include "core/model/progress.h"
#include "core/planning/caveats.h"
#include "core/planning/questions/report.h"

/// What is wrong today?
namespace numascape {

struct CheckQuery {};

struct Finding {
    enum class Severity { Error, Warning, Note };
    /// The worse first.
    enum class Kind {
        Refused,
        AttractsAndRefuses,
        EvictsInVain,
        Overfull,
        ContradictsHardware,
        Departing,
        PoolSqueezed,
        Unschedulable,
        RolloutHangs,
        RemoteDevice,
        Split,
        ShortOfMemory,
        MissesPinning,
        StrandedGpus,
        SharedCore,
        HoldingsUnknown,
    };

    Severity severity = Severity::Warning;
    Kind kind = Kind::Split;
    Symbol node; ///< Either may be empty.
    Symbol pod;
    Phrase text;
    std::string workload; ///< For a refusal: "namespace/name", and how many of its pods the node refused.
    std::int64_t pods = 1;
};

/// A finding for each workload and node among the pods that the input records as refused, the most pods first.
std::vector<Finding> findRefusals(const Cluster& cluster);

struct CheckAnswer {
    ClusterPtr cluster;
    std::vector<Finding> findings; ///< Worst first.
    std::int64_t inferredPods = 0; ///< With a finding that rests on a replay.
    Caveats caveats;
};

/// Lasting names for JSON and the command line: "error", "remote-device".
std::string_view nameOf(Finding::Severity severity);
std::string_view nameOf(Finding::Kind kind);
/// In two or three words.
Phrase titleOf(Finding::Kind kind);

CheckAnswer ask(const ClusterPtr& cluster, const CheckQuery& query, Progress& progress);
Report reportOf(const CheckAnswer& answer);

} // namespace numascape
