#pragma once

#include "core/scheduling/dra/problem.h"

#include <vector>

namespace numascape::scheduling::dra {

/// What is left of the capacities and counters of a Problem's devices.
class Stock {
public:
    Stock(const Problem& problem, const Use& use);

    bool hasCapacity(std::size_t option, std::size_t device) const;
    /// A `sign` of -1 gives it back.
    void consume(std::size_t option, std::size_t device, int sign);
    /// Returns false, and charges nothing, if a counter would be overdrawn.
    bool charge(std::size_t device);
    void refund(std::size_t device) { draw(device, -1); }

private:
    void draw(std::size_t device, int sign);

    const Problem& problem_;
    std::vector<Quantity> consumed_;
    std::vector<Quantity> drawn_;
};

} // namespace numascape::scheduling::dra
