#pragma once

#include <compare>
#include <cstdint>

namespace numascape {

/// A signed integer of 128 bits, since not every compiler has one. It wraps, and divides towards zero.
class Int128 {
public:
    constexpr Int128(std::int64_t value = 0) : high_(value >> 63), low_(static_cast<std::uint64_t>(value)) {}

    constexpr bool fits64() const { return high_ == static_cast<std::int64_t>(low_) >> 63; }
    /// The nearest value of 64 bits.
    constexpr std::int64_t saturated() const {
        return fits64() ? static_cast<std::int64_t>(low_) : high_ < 0 ? INT64_MIN : INT64_MAX;
    }

    friend constexpr auto operator<=>(const Int128&, const Int128&) = default;
    friend constexpr Int128 operator+(Int128 left, Int128 right) {
        const std::uint64_t low = left.low_ + right.low_;
        return {left.top() + right.top() + (low < left.low_ ? 1 : 0), low};
    }
    constexpr Int128 operator-() const { return Int128(~top(), ~low_) + 1; }
    friend constexpr Int128 operator-(Int128 left, Int128 right) { return left + -right; }
    friend constexpr Int128 operator*(Int128 left, Int128 right) {
        constexpr std::uint64_t half = 0xffff'ffff;
        const std::uint64_t first =
            (left.low_ >> 32) * (right.low_ & half) + ((left.low_ & half) * (right.low_ & half) >> 32);
        const std::uint64_t second = (left.low_ & half) * (right.low_ >> 32) + (first & half);
        const std::uint64_t carried = (left.low_ >> 32) * (right.low_ >> 32) + (first >> 32) + (second >> 32);
        return {carried + left.top() * right.low_ + left.low_ * right.top(), left.low_ * right.low_};
    }
    friend constexpr Int128 operator/(Int128 dividend, std::int64_t divisor) {
        return dividend.fits64() && divisor > 0 ? dividend.saturated() / divisor : dividend.longDivision(divisor);
    }
    friend constexpr std::int64_t operator%(Int128 dividend, std::int64_t divisor) {
        return (dividend - dividend / divisor * divisor).saturated();
    }

private:
    constexpr Int128(std::uint64_t high, std::uint64_t low) : high_(static_cast<std::int64_t>(high)), low_(low) {}
    constexpr std::uint64_t top() const { return static_cast<std::uint64_t>(high_); }

    constexpr Int128 longDivision(std::int64_t divisor) const {
        const Int128 size = high_ < 0 ? -*this : *this;
        const std::uint64_t by = (divisor < 0 ? -Int128(divisor) : Int128(divisor)).low_;
        std::uint64_t rest = size.top() % by;
        std::uint64_t low = 0;
        for (int bit = 63; bit >= 0; --bit) {
            rest = rest << 1 | (size.low_ >> bit & 1);
            low = low << 1 | (rest >= by ? 1 : 0);
            rest -= rest >= by ? by : 0;
        }
        const Int128 quotient(size.top() / by, low);
        return (high_ < 0) == (divisor < 0) ? quotient : -quotient;
    }

    std::int64_t high_;
    std::uint64_t low_;
};

} // namespace numascape
