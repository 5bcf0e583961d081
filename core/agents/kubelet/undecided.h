#pragma once

#include "core/model/phrase.h"

#include <exception>

namespace numascape::kubelet {

/// Ends an admission that has no answer: the kubelet would hang, or a search ran out of its Budget.
struct Undecided : std::exception {
    Undecided(Phrase inBrief, Phrase why) : brief(std::move(inBrief)), cause(std::move(why)) {}
    const char* what() const noexcept override { return "undecided"; }

    Phrase brief;
    Phrase cause;
};

/// Bounds a combinatorial search by its steps rather than by time, so that every computer gives the same answer.
class Budget {
public:
    /// Throws Undecided once the bound is passed.
    void spend(std::int64_t steps) {
        left_ -= steps;
        if (left_ < 0)
            throw Undecided(phrase("kubelet", "undecided"),
                            phrase("kubelet", "There are too many combinations of NUMA nodes to compare, so Numascape "
                                              "stops rather than guess. The kubelet would try every one of them."));
    }

private:
    std::int64_t left_ = 4'000'000;
};

} // namespace numascape::kubelet
