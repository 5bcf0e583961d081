#include "core/scheduling/kept_totals.h"

#include <algorithm>

namespace numascape::scheduling {

KeptTotals::Entry* KeptTotals::find(const Key& key) {
    constexpr std::size_t mostKept = 24;
    std::uint64_t hash = 0;
    for (const std::int64_t part : key)
        hash = 31 * hash + static_cast<std::uint64_t>(part);
    for (Slot& slot : slots_) {
        if (slot.hash == hash && slot.key == key) {
            slot.lastUse = ++uses_;
            return &slot.entry;
        }
    }
    Slot& slot =
        slots_.size() < mostKept ? slots_.emplace_back() : *std::ranges::min_element(slots_, {}, &Slot::lastUse);
    slot.key = key;
    slot.hash = hash;
    slot.lastUse = ++uses_;
    slot.entry.totals.clear();
    return nullptr;
}

void KeptTotals::note(NodeIndex changed) {
    for (Slot& slot : slots_) {
        Entry& entry = slot.entry;
        if (entry.totals.empty())
            continue;
        entry.changed.push_back(changed);
        if (entry.changed.size() > entry.totals.size() / 32 + 4)
            entry.totals.clear();
    }
}

} // namespace numascape::scheduling
