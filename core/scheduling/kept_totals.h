#pragma once

#include "core/scheduling/snapshot.h"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace numascape::scheduling {

/// What a Sweep's pass over all nodes gave for the amounts that were asked for last. Many applications ask for the
/// same.
class KeptTotals {
public:
    using Key = std::vector<std::int64_t>;
    struct Entry {
        Column totals;                  ///< By NodeIndex, or empty.
        std::vector<NodeIndex> changed; ///< Their totals are out of date.
    };

    /// Null for a key that has not come lately, since most never come again.
    Entry* find(const Key& key);
    /// Drops the totals that would take longer to bring up to date than a pass does.
    void note(NodeIndex changed);

private:
    struct Slot {
        Key key;
        std::uint64_t hash = 0;
        std::uint64_t lastUse = 0;
        Entry entry;
    };

    std::vector<Slot> slots_;
    std::uint64_t uses_ = 0;
};

} // namespace numascape::scheduling
