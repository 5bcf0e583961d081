#include "core/scheduling/node_loops.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

// MinGW does not align its stack for the wider registers.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
#define NUMASCAPE_X86_FORMS
#endif

namespace numascape::scheduling {
namespace {

using Totals = NodeLoops::Totals;
using Points = NodeLoops::Points;

/// Below 2^46, a hundred times an amount is an exact double, and a percentage is never rounded up to a whole number.
constexpr std::int64_t exactBits = (std::int64_t{1} << 46) - 1;

bool areExact(std::int64_t amountsOredTogether) {
    return (amountsOredTogether & ~exactBits) == 0;
}

/// Puts the amount into the mantissa of 2^52, since few vector units can convert 64-bit integers.
double asDouble(std::int64_t amount) {
    constexpr double shift = 0x1p52;
    return std::bit_cast<double>((amount & exactBits) | std::bit_cast<std::int64_t>(shift)) - shift;
}

// By value, unlike std::min and std::max, so that each becomes one instruction.
double lesser(double left, double right) {
    return left < right ? left : right;
}

template <typename Number>
Number atLeastOne(Number number) {
    return number > 1 ? number : 1;
}

void strikeShort(AmountRun amounts, Totals totals) {
    for (std::size_t i = 0; i < totals.size(); ++i) {
        const std::int64_t total = totals[i];
        totals[i] = amounts.request > amounts.allocatable[i] - amounts.used[i] ? struckOut : total;
    }
}

void strikeFlagged(const std::int64_t* flags, Totals totals) {
    for (std::size_t i = 0; i < totals.size(); ++i) {
        const std::int64_t total = totals[i];
        totals[i] = flags[i] != 0 ? struckOut : total;
    }
}

bool addShares(AmountRun amounts, bool free, std::int32_t weight, Points sums, std::int32_t* weights) {
    const double request = asDouble(amounts.request);
    std::int64_t seen = amounts.request;
    for (std::size_t i = 0; i < sums.size(); ++i) {
        seen |= amounts.allocatable[i] | amounts.used[i];
        const double allocatable = asDouble(amounts.allocatable[i]);
        const double used = lesser(asDouble(amounts.used[i]) + request, allocatable);
        const double part = free ? allocatable - used : used;
        sums[i] += static_cast<std::int32_t>(part * 100 / atLeastOne(allocatable)) * weight;
        weights[i] += static_cast<std::int32_t>(lesser(allocatable, 1)) * weight;
    }
    return areExact(seen);
}

void takeMeans(Points sums, const std::int32_t* weights) {
    // Up to `mostWeight`, a float is exact in the same way.
    for (std::size_t i = 0; i < sums.size(); ++i)
        sums[i] = static_cast<std::int32_t>(static_cast<float>(sums[i]) / atLeastOne(static_cast<float>(weights[i])));
}

bool balance(AmountRun first, AmountRun second, Points points) {
    const double firstRequest = asDouble(first.request);
    const double secondRequest = asDouble(second.request);
    std::int64_t seen = first.request | second.request;
    for (std::size_t i = 0; i < points.size(); ++i) {
        seen |= first.allocatable[i] | first.used[i] | second.allocatable[i] | second.used[i];
        const double one = asDouble(first.allocatable[i]);
        const double other = asDouble(second.allocatable[i]);
        const double gap = lesser(asDouble(first.used[i]) + firstRequest, one) / atLeastOne(one) -
                           lesser(asDouble(second.used[i]) + secondRequest, other) / atLeastOne(other);
        const double hasBoth = lesser(lesser(one, other), 1);
        points[i] = static_cast<std::int32_t>((1 - std::abs(gap / 2) * hasBoth) * 100);
    }
    return areExact(seen);
}

void balanceChange(const std::int32_t* before, Points after) {
    for (std::size_t i = 0; i < after.size(); ++i)
        after[i] = 50 + (50 + after[i] - before[i]) / 2;
}

void addPoints(const std::int32_t* points, std::uint32_t weight, Totals totals) {
    for (std::size_t i = 0; i < totals.size(); ++i)
        totals[i] += static_cast<std::int64_t>(std::uint64_t{static_cast<std::uint32_t>(points[i])} * weight);
}

template <typename TotalAt>
Standing standingOver(std::size_t count, TotalAt totalAt) {
    std::int64_t best = struckOut;
    std::int64_t feasible = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const std::int64_t total = totalAt(i);
        best = total > best ? total : best;
        feasible += isStruckOut(total) ? 0 : 1;
    }
    return {best, static_cast<std::uint32_t>(feasible)};
}

Standing standingOf(const std::int64_t* totals, std::span<const std::uint32_t> nodes) {
    if (nodes.back() - nodes.front() == nodes.size() - 1)
        return standingOver(nodes.size(), [run = totals + nodes.front()](std::size_t i) { return run[i]; });
    return standingOver(nodes.size(), [=](std::size_t i) { return totals[nodes[i]]; });
}

struct Portable {
    template <auto Loop, typename Result, typename... Arguments>
    static Result run(Arguments... arguments) {
        return Loop(arguments...);
    }
};

#ifdef NUMASCAPE_X86_FORMS
struct Avx2 {
    template <auto Loop, typename Result, typename... Arguments>
    [[gnu::target("avx2"), gnu::flatten]] static Result run(Arguments... arguments) {
        return Loop(arguments...);
    }
};

struct Avx512 {
    template <auto Loop, typename Result, typename... Arguments>
    [[gnu::target("avx512f,avx512dq,avx512vl"), gnu::flatten]] static Result run(Arguments... arguments) {
        return Loop(arguments...);
    }
};
#endif

template <typename Form>
NodeLoops loopsIn(const char* name) {
    return {name,
            Form::template run<strikeShort>,
            Form::template run<strikeFlagged>,
            Form::template run<addShares>,
            Form::template run<takeMeans>,
            Form::template run<balance>,
            Form::template run<balanceChange>,
            Form::template run<addPoints>,
            Form::template run<standingOf>};
}

std::vector<NodeLoops> supportedForms() {
    std::vector<NodeLoops> forms{loopsIn<Portable>("portable")};
#ifdef NUMASCAPE_X86_FORMS
    if (__builtin_cpu_supports("avx2"))
        forms.push_back(loopsIn<Avx2>("AVX2"));
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl"))
        forms.push_back(loopsIn<Avx512>("AVX-512"));
#endif
    return forms;
}

} // namespace

std::span<const NodeLoops> nodeLoopForms() {
    static const std::vector<NodeLoops> forms = supportedForms();
    return forms;
}

} // namespace numascape::scheduling
