#pragma once

#include "core/scheduling/dra/search.h"

#include <vector>

namespace numascape::scheduling::dra {

/// Why an option cannot have a device, before the search has taken any.
struct Hindrance {
    enum class Kind {
        None,
        OtherClass,
        Selector,
        Fault,
        InUse,
        Capacity,
        Counters,
        Taint,
        NoAttribute, ///< Of `constraint`.
        NoPartner,   ///< Too few free devices share its value of the attribute of `constraint` for `request`.
    };

    Kind kind = Kind::None;
    std::size_t constraint = 0;
    std::size_t request = 0;
};

/// Why a search found nothing.
struct Shortfall {
    enum class Kind {
        NoneOfClass, ///< These four are about `request`, which no search could satisfy even alone.
        NoneSelected,
        TooFew, ///< Even an empty node has too few.
        TooFewFree,
        Constraint, ///< Without constraints it would succeed.
        Quirk,      ///< Without kube-scheduler's quirks it would.
        Contested,  ///< The requests need the same devices, or partitions that overlap.
    };

    Kind kind = Kind::Contested;
    std::size_t request = 0;
};

/// By option and device.
std::vector<std::vector<Hindrance>> hindrancesOf(const Wants& wants, const Problem& problem, const Use& use);
Shortfall shortfallOf(const Wants& wants, const Problem& problem, const Use& use);

} // namespace numascape::scheduling::dra
