#include "core/model/typical_slices.h"

#include <algorithm>
#include <map>
#include <utility>

namespace numascape {

NodeSlices typicalSlices(std::span<const NodeSpec* const> nodes) {
    struct Group {
        NodeSlices slices;
        std::size_t members = 0;
        std::size_t soundDevices = 0;
    };
    std::map<std::map<std::pair<Symbol, bool>, std::size_t>, Group> groups;
    for (const NodeSpec* node : nodes) {
        std::map<std::pair<Symbol, bool>, std::size_t> counts;
        std::size_t sound = 0;
        for (const ResourceSlice& slice : node->slices.all()) {
            for (const SliceDevice& device : slice.devices) {
                ++counts[{slice.driver, device.taints.empty()}];
                sound += device.taints.empty() ? 1 : 0;
            }
        }
        ++groups.try_emplace(std::move(counts), Group{node->slices, 0, sound}).first->second.members;
    }
    const auto typical = std::ranges::max_element(
        groups, {}, [](const auto& each) { return std::pair(each.second.members, each.second.soundDevices); });
    return typical == groups.end() ? NodeSlices() : typical->second.slices;
}

} // namespace numascape
