#pragma once

#include "core/agents/kubelet/hints.h"
#include "core/agents/kubelet/setup.h"

#include <span>

namespace numascape::kubelet {

/// Memory of one type that is pinned to some NUMA nodes. Upstream does not record how it is divided between them.
struct Block {
    Mask nodes = 0;
    Symbol type;
    std::int64_t bytes = 0;
};

/// The Memory Manager's books. Nodes are named by position.
class MemoryLedger {
public:
    /// Holds nothing unless the policy is Static. `setup` must outlive it.
    explicit MemoryLedger(const Setup& setup);

    std::int64_t freeOn(int node, Symbol type) const;
    bool hasFree(Mask nodes, const Resources& needs) const;
    std::int64_t blocksOn(int node) const { return cells_[node * stride() + blocksCell]; }
    /// The nodes that the node's blocks are pinned to; itself alone while it has none.
    Mask groupOf(int node) const { return static_cast<Mask>(cells_[node * stride() + groupCell]); }
    /// Those of `nodes` that are in use by another group, and so cannot be part of this one.
    Mask inOtherGroups(Mask nodes) const;

    /// `reusable` is what the pod's init containers have left, a block for each mask and type. May throw Undecided.
    HintList hints(const Resources& needs, std::span<const Block> reusable) const;

    /// Books a block, but charges only `bytes` for it, filling its nodes in order.
    void book(const Block& block, std::int64_t bytes);
    /// Gives back the block's size, whoever was charged for it.
    void release(const Block& block);

    /// For books that are read from a file. Both throw InputError for a state that cannot be.
    void setGroup(int node, Mask group, std::int64_t blocks);
    void setFree(int node, Symbol type, std::int64_t bytes);

private:
    enum Cell { blocksCell, groupCell, firstFreeCell };

    std::size_t stride() const { return firstFreeCell + setup_->memoryTypes.size(); }
    std::size_t freeCell(int node, const MemoryType& type) const {
        return node * stride() + firstFreeCell + (&type - setup_->memoryTypes.data());
    }

    const Setup* setup_;
    std::vector<std::int64_t> cells_; // one allocation, since every probe copies it
};

/// The size of the block with this mask and type; 0 if there is none.
std::int64_t bytesIn(std::span<const Block> blocks, Mask nodes, Symbol type);

} // namespace numascape::kubelet
