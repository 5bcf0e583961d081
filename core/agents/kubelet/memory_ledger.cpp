#include "core/agents/kubelet/memory_ledger.h"

#include "core/model/input_error.h"

namespace numascape::kubelet {

std::int64_t bytesIn(std::span<const Block> blocks, Mask nodes, Symbol type) {
    for (const Block& block : blocks)
        if (block.nodes == nodes && block.type == type)
            return block.bytes;
    return 0;
}

MemoryLedger::MemoryLedger(const Setup& setup) : setup_(&setup) {
    if (!setup.config.staticMemory)
        return;
    cells_.resize(setup.numa.count * stride());
    for (const int node : Positions{setup.numa.all}) {
        cells_[node * stride() + groupCell] = static_cast<std::int64_t>(bitAt(node));
        for (const MemoryType& type : setup.memoryTypes)
            cells_[freeCell(node, type)] = type.allocatable[node];
    }
}

std::int64_t MemoryLedger::freeOn(int node, Symbol type) const {
    const MemoryType* known = setup_->findMemoryType(type);
    return known ? cells_[freeCell(node, *known)] : 0;
}

bool MemoryLedger::hasFree(Mask nodes, const Resources& needs) const {
    for (const auto& [type, need] : needs) {
        std::int64_t free = 0;
        for (const int node : Positions{nodes})
            free += freeOn(node, type);
        if (free < need)
            return false;
    }
    return true;
}

Mask MemoryLedger::inOtherGroups(Mask nodes) const {
    Mask tied = 0;
    for (const int node : Positions{nodes})
        if (blocksOn(node) > 0 && groupOf(node) != nodes)
            tied |= bitAt(node);
    return tied;
}

HintList MemoryLedger::hints(const Resources& needs, std::span<const Block> reusable) const {
    static constexpr Amounts none{};
    const NumaLayout& numa = setup_->numa;
    HintList list;
    list.supplies.reserve(needs.size());
    for (const auto& [name, need] : needs) {
        const MemoryType* type = setup_->findMemoryType(name);
        Supply& supply = list.supplies.emplace_back();
        supply.resource = name;
        supply.need = need;
        supply.capacity = type ? &type->allocatable : &none;
        for (const int node : Positions{type ? numa.all : 0})
            supply.free[node] = cells_[freeCell(node, *type)];
    }
    for (const int node : Positions{numa.all}) {
        const Mask group = groupOf(node);
        const auto fits = [&](const Supply& supply) {
            return sumOver(group, *supply.capacity) >= supply.need &&
                   sumOver(group, supply.free) + bytesIn(reusable, group, supply.resource) >= supply.need;
        };
        if (blocksOn(node) == 0)
            list.nodes |= bitAt(node);
        else if (std::ranges::count(list.groups, group) == 0 && inOtherGroups(group) == 0 &&
                 std::ranges::all_of(list.supplies, fits))
            list.groups.push_back(group);
    }
    list.idealWidth = idealWidthOf(list, numa.all, numa);
    return list;
}

void MemoryLedger::book(const Block& block, std::int64_t bytes) {
    const MemoryType& type = *setup_->findMemoryType(block.type);
    for (const int node : Positions{block.nodes}) {
        ++cells_[node * stride() + blocksCell];
        cells_[node * stride() + groupCell] = static_cast<std::int64_t>(block.nodes);
        std::int64_t& free = cells_[freeCell(node, type)];
        const std::int64_t charged = std::clamp<std::int64_t>(bytes, 0, free);
        free -= charged;
        bytes -= charged;
    }
}

void MemoryLedger::release(const Block& block) {
    const MemoryType& type = *setup_->findMemoryType(block.type);
    std::int64_t bytes = block.bytes;
    for (const int node : Positions{block.nodes}) {
        setGroup(node, groupOf(node), std::max<std::int64_t>(0, blocksOn(node) - 1));
        std::int64_t& free = cells_[freeCell(node, type)];
        const std::int64_t returned = std::min(bytes, type.allocatable[node] - free);
        free += returned;
        bytes -= returned;
    }
}

void MemoryLedger::setGroup(int node, Mask group, std::int64_t blocks) {
    if (blocks < 0 || blocks > INT32_MAX || (group & bitAt(node)) == 0)
        throw InputError(
            phrase("kubelet", "the memory group of NUMA node %1 is not a possible one").with(setup_->numa.at(node).id));
    cells_[node * stride() + blocksCell] = blocks;
    cells_[node * stride() + groupCell] = static_cast<std::int64_t>(blocks == 0 ? bitAt(node) : group);
}

void MemoryLedger::setFree(int node, Symbol type, std::int64_t bytes) {
    const MemoryType* known = setup_->findMemoryType(type);
    if (bytes < 0 || bytes > (known ? known->allocatable[node] : 0))
        throw InputError(phrase("kubelet", "NUMA node %1 does not have the %2 that is recorded for it")
                             .with(setup_->numa.at(node).id, resource::title(type)));
    if (known)
        cells_[freeCell(node, *known)] = bytes;
}

} // namespace numascape::kubelet
