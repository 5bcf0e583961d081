#pragma once

#include "core/scheduling/dra/problem.h"

#include <vector>

namespace numascape::scheduling::dra {

struct SearchResult {
    enum class Kind {
        Found,
        Nothing,
        TimedOut,
        // The rest abort the scheduling cycle.
        SelectorFault,    ///< Of `option` on the device `at`.
        TooManyDevices,   ///< The claim of `option` wants `at` devices.
        PoolUpdating,     ///< `option` wants all devices, and the pool `at` is incomplete.
        PoolInvalidToAll, ///< Likewise invalid.
        ConstraintOnAll,  ///< `option` wants all devices, and the device `at` breaks a constraint.
        PoolInvalid,      ///< The search reached the pool `at`.
    };
    struct Pick {
        std::size_t option = 0;
        std::size_t device = 0;
        bool operator==(const Pick&) const = default;
    };

    Kind kind = Kind::Nothing;
    std::vector<Pick> picks;
    std::size_t option = 0;
    std::size_t at = 0;

    bool aborts() const { return kind > Kind::TimedOut; }
    bool operator==(const SearchResult&) const = default;
};

struct SearchMode {
    bool shortcuts = true;   ///< Without them it tries every permutation, as kube-scheduler does.
    bool quirks = true;      ///< Without them, a device that is passed over leaves nothing behind.
    bool constraints = true; ///< These two are turned off to find out why a search fails.
};

/// The first answer of kube-scheduler's depth-first search.
SearchResult search(const Wants& wants, const Problem& problem, const Use& use, SearchMode mode = {});
/// False if no Use can make the search abort.
bool mayAbort(const Wants& wants, const Problem& problem);

} // namespace numascape::scheduling::dra
