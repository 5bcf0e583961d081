#pragma once

#include "core/model/phrase.h"

#include <map>
#include <string>

namespace numascape {

constexpr double hoursPerMonth = 730;

/// What one node costs a month, as the user has said. No price is built in; `NodePrices` finds a node's.
struct Prices {
    /// What one CPU, one GiB and one GPU count for when a node's cost is divided among them.
    struct Weights {
        double cpu = 7.5;
        double memory = 1;
        double gpu = 225;
        bool operator==(const Weights&) const = default;
    };

    Symbol currency;                     ///< A code such as "USD", or a sign. Empty if none was stated.
    std::map<std::string, double> types; ///< By `typeOf`.
    std::map<std::string, double> pools; ///< By the pool's name. It wins over the type's.
    Weights weights;

    bool empty() const { return types.empty() && pools.empty(); }
    Money money(double amount) const { return {amount, currency}; }
    /// Shown with its sign.
    Money difference(double amount) const { return {amount, currency, true}; }
    bool operator==(const Prices&) const = default;
};

} // namespace numascape
