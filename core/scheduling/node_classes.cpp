#include "core/scheduling/node_classes.h"

#include <unordered_map>

namespace numascape::scheduling {

NodeClasses::NodeClasses(NodeIndex nodes, const Traits& traits) : members_(nodes), blockOfNode_(nodes) {
    constexpr std::uint32_t blockSize = 256;
    std::vector<Id> ids(nodes);
    std::size_t classes = nodes > 0 ? 1 : 0;
    for (const Trait* trait : traits) {
        std::unordered_map<std::uint64_t, Id> finer;
        for (NodeIndex node = 0; node < nodes; ++node) {
            const std::uint64_t both = std::uint64_t{ids[node]} << 32 | static_cast<std::uint32_t>((*trait)[node]);
            ids[node] = finer.try_emplace(both, static_cast<Id>(finer.size())).first->second;
        }
        classes = finer.size();
    }

    std::vector<std::uint32_t> sizes(classes);
    for (const Id id : ids)
        ++sizes[id];
    std::uint32_t start = 0;
    for (Id id = 0; id < classes; ++id) {
        firstBlocks_.push_back(static_cast<Id>(owners_.size()));
        for (std::uint32_t offset = 0; offset < sizes[id]; offset += blockSize) {
            starts_.push_back(start + offset);
            owners_.push_back(id);
        }
        start += sizes[id];
    }
    firstBlocks_.push_back(static_cast<Id>(owners_.size()));
    starts_.push_back(start);

    std::vector<std::uint32_t> seated(classes);
    for (NodeIndex node = 0; node < nodes; ++node) {
        const Id first = firstBlocks_[ids[node]];
        const std::uint32_t seat = seated[ids[node]]++;
        members_[starts_[first] + seat] = node;
        blockOfNode_[node] = first + seat / blockSize;
    }
}

} // namespace numascape::scheduling
