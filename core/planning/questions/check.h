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
        AttractsAndRefuses,
        Overfull,
        PoolSqueezed,
        Unschedulable,
        RemoteDevice,
        Split,
        MissesPinning,
        SharedCore,
        HoldingsUnknown,
    };

    Severity severity = Severity::Warning;
    Kind kind = Kind::Split;
    Symbol node; ///< Either may be empty.
    Symbol pod;
    Phrase text;
};

struct CheckAnswer {
    ClusterPtr cluster;
    std::vector<Finding> findings; ///< Worst first.
    std::int64_t inferredPods = 0; ///< With a finding that rests on a replay.
    Caveats caveats;
};

/// Lasting names for JSON and the command line: "error", "remote-device".
std::string_view nameOf(Finding::Severity severity);
std::string_view nameOf(Finding::Kind kind);

CheckAnswer ask(const ClusterPtr& cluster, const CheckQuery& query, Progress& progress);
Report reportOf(const CheckAnswer& answer);

} // namespace numascape
