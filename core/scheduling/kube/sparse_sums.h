#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace numascape::scheduling::kube {

/// A sum for each index, most of them 0. Every pod counts its replicas by host, and clearing a sum for each host, or
/// allocating one for each replica, would take as long as scoring the nodes.
class SparseSums {
public:
    std::int64_t at(std::int32_t index) const { return slots_.empty() ? 0 : slots_[slotOf(index)].sum; }
    /// Gives the sum as it was.
    std::int64_t add(std::int32_t index, std::int64_t amount) {
        if (2 * used_ >= slots_.size())
            grow();
        Slot& slot = slots_[slotOf(index)];
        used_ += std::exchange(slot.index, index) == unused ? 1 : 0;
        return std::exchange(slot.sum, slot.sum + amount);
    }

private:
    static constexpr std::int32_t unused = -1;
    struct Slot {
        std::int32_t index = unused;
        std::int64_t sum = 0;
    };

    /// The one that has the index, or else the one that would take it.
    std::size_t slotOf(std::int32_t index) const {
        constexpr std::uint32_t goldenRatio = 0x9e3779b9;
        std::size_t slot = static_cast<std::uint32_t>(index) * goldenRatio >> shift_;
        while (slots_[slot].index != index && slots_[slot].index != unused)
            slot = (slot + 1) & (slots_.size() - 1);
        return slot;
    }
    void grow() {
        const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(slots_.empty() ? 32 : 4 * slots_.size()));
        shift_ = 32 - std::countr_zero(slots_.size());
        for (const Slot& slot : old)
            if (slot.index != unused)
                slots_[slotOf(slot.index)] = slot;
    }

    std::vector<Slot> slots_; ///< A power of two of them, at most half in use.
    std::size_t used_ = 0;
    int shift_ = 0;
};

} // namespace numascape::scheduling::kube
