#pragma once

#include "core/model/cluster.h"

#include <cstdint>
#include <span>
#include <vector>

namespace numascape::scheduling {

/// A number for each NodeIndex that follows from the NodeSpecs alone, such as that of the node's zone. It may be empty
/// if all nodes have the same.
using Trait = std::vector<std::int32_t>;
using Traits = std::vector<const Trait*>;

/// The nodes, sorted into classes whose members agree in some traits. A large class is cut into blocks.
class NodeClasses {
public:
    using Id = std::uint32_t;

    /// None of the traits is empty.
    NodeClasses(NodeIndex nodes, const Traits& traits);

    Id size() const { return static_cast<Id>(firstBlocks_.size() - 1); }
    Id classOf(NodeIndex node) const { return owners_[blockOf(node)]; }
    /// In ascending order, and never empty.
    std::span<const NodeIndex> membersOf(Id id) const { return inBlocks(firstBlockOf(id), firstBlockOf(id + 1)); }

    Id blocks() const { return firstBlocks_.back(); }
    Id blockOf(NodeIndex node) const { return blockOfNode_[node]; }
    /// The blocks of a class end where those of the next begin. `id` may be `size()`.
    Id firstBlockOf(Id id) const { return firstBlocks_[id]; }
    std::span<const NodeIndex> inBlock(Id block) const { return inBlocks(block, block + 1); }

private:
    std::span<const NodeIndex> inBlocks(Id first, Id end) const {
        return std::span(members_).subspan(starts_[first], starts_[end] - starts_[first]);
    }

    std::vector<NodeIndex> members_;    ///< Class by class.
    std::vector<std::uint32_t> starts_; ///< By block, and one more: positions in `members_`.
    std::vector<Id> owners_;            ///< By block.
    std::vector<Id> firstBlocks_;       ///< By class, and one more.
    std::vector<Id> blockOfNode_;
};

} // namespace numascape::scheduling
