#include "core/planning/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace numascape {

std::size_t workerCount() {
    // A worker may build a scheduler of its own, which a few more threads would not repay.
    static const std::size_t count = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
    return count;
}

void inParallel(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto serve = [&](std::size_t worker) {
        try {
            for (std::size_t first = next.fetch_add(grain); first < count; first = next.fetch_add(grain))
                for (std::size_t item = first; item < std::min(first + grain, count); ++item)
                    work(item, worker);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> others;
    for (std::size_t worker = 1; worker < workerCount() && worker * grain < count; ++worker)
        others.push_back(std::async(std::launch::async, serve, worker));
    serve(0);
    for (std::future<void>& other : others)
        other.get();
}

} // namespace numascape
