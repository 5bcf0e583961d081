#pragma once

#include "core/model/int128.h"

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace numascape {

inline constexpr std::int64_t mebibyte = std::int64_t{1} << 20;
inline constexpr std::int64_t gibibyte = std::int64_t{1} << 30;

/// A Kubernetes quantity, exact to a thousandth. It is 128 bits wide, so sums cannot overflow.
class Quantity {
public:
    Quantity() = default;
    static Quantity fromMilli(std::int64_t thousandths) { return Quantity(thousandths); }
    static Quantity fromUnits(std::int64_t units) { return Quantity(Int128{units} * 1000); }
    /// Reads "250m", "1.5Gi" or "7E-1", rounding up to a thousandth. Nothing if malformed or beyond 2^63 units.
    static std::optional<Quantity> parse(std::string_view text);

    /// The shortest usual spelling that `parse` reads back exactly.
    std::string str() const;
    /// Both saturate at the limits of 64 bits; `units` rounds up.
    std::int64_t milli() const { return milli_.saturated(); }
    std::int64_t units() const;
    bool isWhole() const { return milli_ % 1000 == 0; }
    bool isPositive() const { return milli_ > 0; }

    Quantity& operator+=(Quantity other) { return *this = *this + other; }
    Quantity operator+(Quantity other) const { return Quantity(milli_ + other.milli_); }
    Quantity operator-(Quantity other) const { return Quantity(milli_ - other.milli_); }
    Quantity operator*(std::int64_t times) const { return Quantity(milli_ * times); }
    auto operator<=>(const Quantity&) const = default;

private:
    explicit Quantity(Int128 thousandths) : milli_(thousandths) {}

    Int128 milli_;
};

} // namespace numascape
