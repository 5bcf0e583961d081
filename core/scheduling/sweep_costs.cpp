#include "core/scheduling/sweep_costs.h"

#include <algorithm>
#include <utility>

namespace numascape::scheduling {

bool SweepCosts::pays(const PodSpecPtr& spec, NodeIndex nodes) {
    constexpr std::size_t mostKept = 64;
    const auto found = std::ranges::find(accounts_, spec, &Account::spec);
    if (found == accounts_.end()) {
        if (accounts_.size() == mostKept)
            accounts_.pop_back();
        accounts_.push_front({spec});
        return true;
    }
    // A shortlist would have had to follow the pods that came in between.
    const std::size_t start = nodes / 32 + 32;
    const std::size_t following = 8 * static_cast<std::size_t>(found - accounts_.begin());
    std::rotate(accounts_.begin(), found, found + 1);
    return charge(start - std::min(start, following), nodes);
}

bool SweepCosts::stillPays(std::size_t marked, NodeIndex nodes) {
    constexpr std::size_t negligible = 32;
    return charge((marked - std::min(marked, negligible)) / 4, nodes);
}

bool SweepCosts::charge(std::size_t amount, NodeIndex nodes) {
    std::size_t& spent = accounts_.front().spent;
    spent += amount;
    if (spent <= nodes + 64)
        return true;
    spent = 0;
    return false;
}

} // namespace numascape::scheduling
