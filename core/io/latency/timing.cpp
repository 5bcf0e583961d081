#include "core/io/latency/timing.h"

#include "core/planning/latency/latency_summary.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <future>
#include <numeric>
#include <thread>

namespace numascape::io {
namespace {

using TimingClock = std::chrono::steady_clock;

constexpr std::size_t leastSamples = 5;

double nanosecondsEach(TimingClock::duration elapsed, int count) {
    return std::chrono::duration<double, std::nano>(elapsed).count() / count;
}

} // namespace

Timing timingOf(std::vector<double> samples) {
    if (samples.empty())
        return {};
    std::ranges::sort(samples);
    const double median = medianOf(samples);
    const double spread = samples[samples.size() * 3 / 4] - samples[samples.size() / 4];
    // Time that went to other programs shows as a few very long samples, and so in the mean alone.
    const double mean = std::reduce(samples.begin(), samples.end()) / static_cast<double>(samples.size());
    return {std::max(std::round(median * 10) / 10, 0.1),
            samples.size() >= leastSamples && spread <= 0.2 * median && mean <= 1.3 * median};
}

void joinIntoRing(std::span<ChainLink> links) {
    // A linear congruence with these constants visits every number below a power of two once.
    constexpr std::uint64_t multiplier = 6364136223846793005U;
    constexpr std::uint64_t increment = 1442695040888963407U;
    for (std::size_t index = 0; index < links.size(); ++index)
        links[index].next = &links[(index * multiplier + increment) & (links.size() - 1)];
}

Timing timeReads(const ChainLink*& at, Seconds duration, const Progress& progress) {
    constexpr int readsInSample = 8192;
    constexpr int readsInTurn = 8;
    std::vector<double> samples;
    const auto end = TimingClock::now() + duration;
    while (samples.size() < leastSamples || TimingClock::now() < end) {
        progress.check();
        const ChainLink* link = at;
        const auto start = TimingClock::now();
        for (int read = 0; read < readsInSample; read += readsInTurn)
            link = link->next->next->next->next->next->next->next->next;
        // The compiler may neither drop the reads nor move them past the clock.
        const ChainLink* volatile reached = link;
        samples.push_back(nanosecondsEach(TimingClock::now() - start, readsInSample));
        at = reached;
    }
    return timingOf(std::move(samples));
}

Timing timeHandovers(const std::function<bool()>& bindPartner, Seconds duration, Seconds patience) {
    enum class Turn { Mine, Partner, Over };
    constexpr int roundsInSample = 100;
    constexpr int spinsBetweenLooks = 1 << 16;
    // Processors fetch lines in pairs, so the next one stays unused too.
    struct alignas(128) {
        std::atomic<Turn> turn = Turn::Mine;
    } line;

    std::promise<bool> bound;
    std::future<bool> isBound = bound.get_future();
    std::thread partner([&] {
        const bool mayGoOn = bindPartner();
        bound.set_value(mayGoOn);
        if (!mayGoOn)
            return;
        for (Turn seen = Turn::Partner; seen != Turn::Over;) {
            seen = Turn::Partner;
            line.turn.compare_exchange_strong(seen, Turn::Mine, std::memory_order_relaxed);
        }
    });
    const auto begin = TimingClock::now();
    // A new thread starts on this one's CPU, so it must not be waited for by spinning.
    bool answers = isBound.get();
    const auto passOn = [&] {
        for (int spins = 1;; ++spins) {
            if (Turn seen = Turn::Mine;
                line.turn.compare_exchange_strong(seen, Turn::Partner, std::memory_order_relaxed))
                return true;
            if (spins % spinsBetweenLooks == 0 && TimingClock::now() > begin + duration + patience)
                return false;
        }
    };

    std::vector<double> samples;
    while (answers && (samples.size() < leastSamples || TimingClock::now() < begin + duration)) {
        const auto start = TimingClock::now();
        for (int round = 0; answers && round < roundsInSample; ++round)
            answers = passOn();
        if (answers)
            samples.push_back(nanosecondsEach(TimingClock::now() - start, 2 * roundsInSample));
    }
    line.turn = Turn::Over;
    partner.join();
    // Fewer samples may all have been interrupted.
    return samples.size() < leastSamples ? Timing() : timingOf(std::move(samples));
}

} // namespace numascape::io
