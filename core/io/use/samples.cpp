#include "core/io/use/samples.h"

#include "core/model/ranges.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace numascape::io {

std::int64_t curveStepFor(std::int64_t seconds, std::int64_t least) {
    constexpr std::int64_t mostPoints = 200;
    std::int64_t step = 60;
    // To 5, 15 and 30 minutes, 1, 2, 6 and 12 hours, and then doubling from a day.
    constexpr std::array factors{5, 3, 2, 2, 2, 3};
    for (std::size_t at = 0; step < least || step * mostPoints < seconds; ++at)
        step *= at < factors.size() ? factors[at] : 2;
    return step;
}

void sumUp(UseReading& reading, std::span<const UseSample> samples, std::int64_t step) {
    std::vector<double> amounts = mapped(samples, &UseSample::amount);
    std::ranges::sort(amounts);
    // By nearest rank, so that each is a sample that was seen.
    const auto percentile = [&](std::size_t percent) -> std::int64_t {
        return std::llround(amounts[(amounts.size() * percent + 99) / 100 - 1]);
    };
    const double mean = std::accumulate(amounts.begin(), amounts.end(), 0.0) / static_cast<double>(amounts.size());
    reading.figures = {
        std::ssize(amounts),
        {std::llround(mean), percentile(50), percentile(90), percentile(95), percentile(99), percentile(100)}};
    if (step == 0)
        return;

    constexpr float gap = std::numeric_limits<float>::quiet_NaN();
    reading.start = samples.front().time / step * step;
    reading.stretches.assign((samples.back().time - reading.start) / step + 1, {gap, gap});
    for (std::size_t next = 0; next < samples.size();) {
        const std::int64_t stretch = (samples[next].time - reading.start) / step;
        double sum = 0;
        double peak = 0;
        int count = 0;
        for (; next < samples.size() && (samples[next].time - reading.start) / step == stretch; ++next, ++count) {
            sum += samples[next].amount;
            peak = std::max(peak, samples[next].amount);
        }
        reading.stretches[stretch] = {static_cast<float>(sum / count), static_cast<float>(peak)};
    }
}

void mergeFigures(UseFigures& figures, const UseFigures& more) {
    if (!more.known())
        return;
    const auto sumOf = [](const UseFigures& some) {
        return static_cast<double>(some[Statistic::Mean]) * static_cast<double>(some.samples);
    };
    const double sum = sumOf(figures) + sumOf(more);
    figures.samples += more.samples;
    for (std::size_t at = 0; at < figures.amounts.size(); ++at)
        figures.amounts[at] = std::max(figures.amounts[at], more.amounts[at]);
    figures.amounts.front() = std::llround(sum / static_cast<double>(figures.samples));
}

} // namespace numascape::io
