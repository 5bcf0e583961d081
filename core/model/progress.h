#pragma once

#include <atomic>
#include <cstddef>
#include <exception>

namespace numascape {

struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

/// Shared between a long run and whoever waits for it, on any threads.
class Progress {
public:
    /// Throws Cancelled once `cancel` has been called.
    void report(std::size_t done, std::size_t total) {
        fraction_ = total == 0 ? 0 : static_cast<double>(done) / static_cast<double>(total);
        check();
    }
    void check() const {
        if (cancelled_)
            throw Cancelled();
    }
    double fraction() const { return fraction_; }
    void cancel() { cancelled_ = true; }

private:
    std::atomic<double> fraction_ = 0;
    std::atomic<bool> cancelled_ = false;
};

} // namespace numascape
