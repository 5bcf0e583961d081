#pragma once

#include "core/model/progress.h"

#include <chrono>
#include <cstddef>
#include <functional>
#include <span>
#include <vector>

/// The loops that are timed. They run wherever the calling thread is bound.
namespace numascape::io {

using Seconds = std::chrono::duration<double>;

/// What many short samples of one latency come to.
struct Timing {
    double nanoseconds = 0; ///< Their median, which interruptions do not move; 0 without samples.
    bool steady = false;
};
Timing timingOf(std::vector<double> samples);

/// One cache line, which says which to read next.
struct alignas(64) ChainLink {
    const ChainLink* next;
};
/// Joins all the links into one ring, in an order that a prefetcher cannot guess. Their number must be a power of two.
void joinIntoRing(std::span<ChainLink> links);
/// Follows the ring, so that each read must wait for the one before. `at` is left where it got to. Throws Cancelled.
Timing timeReads(const ChainLink*& at, Seconds duration, const Progress& progress);

/// Passes a cache line to a second thread and back, and times one way. That thread first calls `bindPartner`, which
/// says whether it may go on. While other programs keep the two from running at once, it tries for up to `patience`.
Timing timeHandovers(const std::function<bool()>& bindPartner, Seconds duration, Seconds patience);

} // namespace numascape::io
