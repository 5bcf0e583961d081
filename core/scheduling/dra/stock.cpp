#include "core/scheduling/dra/stock.h"

namespace numascape::scheduling::dra {

Stock::Stock(const Problem& problem, const Use& use)
    : problem_(problem), consumed_(use.consumed), drawn_(problem.counters.size()) {
    for (std::size_t device = 0; device < use.inUse.size(); ++device)
        if (use.inUse[device] != 0)
            draw(device, 1);
}

bool Stock::hasCapacity(std::size_t option, std::size_t device) const {
    const Problem::Fit& fit = problem_.fit(option, device);
    const Problem::Device& offered = problem_.devices[device];
    for (std::size_t each = 0; each < offered.capacityCount; ++each)
        if (const std::size_t capacity = offered.firstCapacity + each;
            consumed_[capacity] + problem_.amounts[fit.firstAmount + each] > problem_.capacities[capacity])
            return false;
    return fit.largeEnough;
}

void Stock::consume(std::size_t option, std::size_t device, int sign) {
    const Problem::Device& offered = problem_.devices[device];
    for (std::size_t each = 0; each < offered.capacityCount; ++each)
        consumed_[offered.firstCapacity + each] +=
            problem_.amounts[problem_.fit(option, device).firstAmount + each] * sign;
}

bool Stock::charge(std::size_t device) {
    const Problem::Device& offered = problem_.devices[device];
    draw(device, 1);
    for (std::size_t counter = offered.countersBegin; counter < offered.countersEnd; ++counter) {
        if (drawn_[counter] > problem_.counters[counter]) {
            refund(device);
            return false;
        }
    }
    return true;
}

void Stock::draw(std::size_t device, int sign) {
    for (const auto& [counter, amount] : problem_.devices[device].draws)
        drawn_[counter] += amount * sign;
}

} // namespace numascape::scheduling::dra
