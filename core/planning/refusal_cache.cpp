#include "core/planning/refusal_cache.h"

#include <algorithm>

namespace numascape {

void RefusalCache::noteChange(NodeIndex node) {
    if (!entries_.empty())
        changes_.push_back(node);
}

std::vector<bool>& RefusalCache::nodesToSkip(const PodSpecPtr& spec, const std::vector<bool>& excluded) {
    constexpr std::size_t specsRemembered = 512;
    auto entry = std::ranges::find_if(entries_, [&](const Entry& each) {
        return each.spec == spec || (each.spec->request == spec->request && *each.spec == *spec);
    });
    if (entry == entries_.end()) {
        if (entries_.size() == specsRemembered)
            entries_.erase(entries_.begin());
        entry = entries_.insert(entries_.end(), {spec, excluded, changes_.size()});
    }
    for (; entry->changesSeen < changes_.size(); ++entry->changesSeen)
        entry->skipped[changes_[entry->changesSeen]] = excluded[changes_[entry->changesSeen]];
    return entry->skipped;
}

} // namespace numascape
