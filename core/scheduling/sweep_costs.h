#pragma once

#include "core/model/cluster.h"

#include <cstddef>
#include <deque>

namespace numascape::scheduling {

/// What sweeping has cost for the last kinds of pod, beyond what a Shortlist would have. The unit is one node judged
/// alone, so building that shortlist costs as many as there are nodes.
class SweepCosts {
public:
    /// Counts the start of a sweep. False once it is time for a shortlist.
    bool pays(const PodSpecPtr& spec, NodeIndex nodes);
    /// Likewise for one choice of the sweep that started last.
    bool stillPays(std::size_t marked, NodeIndex nodes);

private:
    struct Account {
        PodSpecPtr spec;
        std::size_t spent = 0;
    };

    bool charge(std::size_t amount, NodeIndex nodes);

    std::deque<Account> accounts_; ///< The one used last comes first.
};

} // namespace numascape::scheduling
