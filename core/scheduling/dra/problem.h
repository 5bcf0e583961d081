#pragma once

#include "core/cel/selector.h"
#include "core/model/device_claims.h"
#include "core/scheduling/dra/wants.h"

#include <compare>
#include <optional>
#include <unordered_map>
#include <vector>

namespace numascape::scheduling::dra {

/// All that the search needs to know of one node's devices for some Wants, as numbers. It holds no name, address or
/// UUID, so like nodes give equal problems, and one search answers for them all.
struct Problem {
    struct Draw {
        std::size_t counter = 0;
        Quantity amount;
        auto operator<=>(const Draw&) const = default;
    };
    struct Device {
        std::size_t sliceBegin = 0; ///< Its slice's devices, as positions.
        std::size_t sliceEnd = 0;
        bool multiple = false;         ///< It allows multiple allocations.
        std::size_t firstCapacity = 0; ///< Only such a device has entries in `capacities`.
        std::size_t capacityCount = 0;
        std::vector<Draw> draws;
        std::size_t countersBegin = 0; ///< The counters that must not be overdrawn once it is charged.
        std::size_t countersEnd = 0;
        auto operator<=>(const Device&) const = default;
    };
    /// How one device suits one option, whoever holds it.
    struct Fit {
        enum class Selection : std::uint8_t { Selected, OtherClass, NotSelected, Fault };

        Selection selection = Selection::Selected;
        bool largeEnough = true;
        bool tolerated = true;
        std::uint32_t firstAmount = 0; ///< For a device that allows multiple allocations: its share, in `amounts`.
        auto operator<=>(const Fit&) const = default;
    };
    struct Pool {
        std::size_t end = 0;
        bool incomplete = false;
        bool invalid = false;
        auto operator<=>(const Pool&) const = default;
    };

    std::vector<Device> devices;
    std::vector<Pool> pools;
    std::vector<Fit> fits;
    /// By constraint and device: equal numbers for equal values of the attribute, and 0 where a device lacks it.
    std::vector<std::uint32_t> values;
    std::vector<Quantity> capacities;
    std::vector<Quantity> amounts;
    std::vector<Quantity> counters;
    bool retestsCapacity = false; ///< The quirk of 1.34.

    const Fit& fit(std::size_t option, std::size_t device) const { return fits[option * devices.size() + device]; }
    std::uint32_t value(std::size_t constraint, std::size_t device) const {
        return values[constraint * devices.size() + device];
    }
    auto operator<=>(const Problem&) const = default;
};

/// What allocated claims hold of a Problem's devices.
struct Use {
    std::vector<std::uint8_t> inUse; ///< By device.
    std::vector<Quantity> consumed;  ///< As `Problem::capacities`.
    auto operator<=>(const Use&) const = default;
};

/// Remembers what each selector said of each device. The slices must outlive it.
class SelectorMemo {
public:
    /// By position in the slice; nothing where it has not been asked.
    using Row = std::vector<std::optional<cel::Outcome::Kind>>;
    Row& rowOf(Symbol expression, const ResourceSlice& slice);

private:
    std::unordered_map<Symbol, std::unordered_map<const ResourceSlice*, Row>> rows_;
};

/// The first of an option's selectors that is not true of a device.
struct Objection {
    bool ofClass = false;
    std::size_t position = 0;
    Symbol expression;
    cel::Outcome outcome;
};

/// Every option has its class.
Problem problemOf(const Wants& wants, const DeviceOffer& offer, const Catalog& catalog, SelectorMemo& memo);
std::optional<Objection> objectionTo(const SliceDevice& device, const Wants::Option& option);
/// What a request takes of a capacity; nothing if its policy allows no such amount.
std::optional<Quantity> shareOf(const DeviceCapacity& capacity, const Quantity* requested);

} // namespace numascape::scheduling::dra
