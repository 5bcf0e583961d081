#pragma once

#include "core/model/cluster.h"

namespace numascape {

/// What an answer could not take into account.
struct Caveats {
    static constexpr std::size_t topicLimit = 12;

    std::vector<Phrase> topics;    ///< Each once, as the scheduler names them: "preemption".
    std::int64_t unknownNodes = 0; ///< Without hardware, so that NUMA is unchecked there.
    std::int64_t undecided = 0;    ///< Admissions that no agent could decide; each counted as a refusal.

    static Caveats about(std::span<const NodePtr> nodes);
    Caveats& operator+=(const Caveats& more);
    void note(std::span<const Phrase> more);
    /// "unchecked: ...", a line each.
    std::vector<Phrase> lines() const;
};

} // namespace numascape
