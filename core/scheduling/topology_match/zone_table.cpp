#include "core/scheduling/topology_match/zone_table.h"

#include "core/model/ranges.h"

namespace numascape::scheduling::zones {
namespace {

void extendGroup(Mask group, Mask rest, int more, const std::function<void(Mask)>& visit) {
    if (more == 0) {
        visit(group);
        return;
    }
    for (; widthOf(rest) >= more; rest &= rest - 1)
        extendGroup(group | bitAt(std::countr_zero(rest)), rest & (rest - 1), more - 1, visit);
}

} // namespace

std::vector<Claim> containerClaims(const PodSpec& pod) {
    std::vector<Claim> claims;
    for (const auto* containers : {&pod.initContainers, &pod.containers})
        for (const Container& container : *containers)
            claims.push_back({container.name, toResources(container.requests)});
    return claims;
}

Resources effectiveRequest(const PodSpec& pod, const Quantities& standIns) {
    const auto padded = [&](const Container& container) {
        Quantities requests = container.requests;
        for (const auto& [name, standIn] : standIns)
            if (!requests.contains(name))
                requests[name] = standIn;
        return requests;
    };
    Quantities total;
    for (const Container& container : pod.containers)
        total += padded(container);
    for (const Container& container : pod.initContainers)
        raiseTo(total, padded(container));
    return toResources(total += pod.overhead);
}

ZoneTable::ZoneTable(const Node& node) : topology(node.topology()) {
    for (const Zone& zone : node.agent->zones()) {
        const auto position = static_cast<int>(topology->findNumaNode(zone.numaNode) - topology->numaNodes.data());
        nodes |= bitAt(position);
        for (const auto& [name, amount] : zone.available) {
            auto column = std::ranges::find(columns, name, &ZoneColumn::resource);
            if (column == columns.end())
                column = columns.insert(column, {.resource = name});
            column->listed |= bitAt(position);
            column->busy |= amount == zone.allocatable.get(name) ? 0 : bitAt(position);
            column->available[position] = amount;
        }
    }
}

const ZoneColumn* ZoneTable::find(Symbol resource) const {
    return findBy(columns, resource, &ZoneColumn::resource);
}

std::int64_t ZoneTable::available(Symbol resource, Mask group) const {
    const ZoneColumn* column = find(resource);
    return column ? sumOver(group, column->available) : 0;
}

NumaSet ZoneTable::idsOf(Mask group) const {
    NumaSet ids;
    for (const int position : Positions{group})
        ids.insert(topology->numaNodes[position].id);
    return ids;
}

void ZoneTable::subtract(const Resources& requests, Mask group) {
    for (ZoneColumn& column : columns) {
        std::int64_t rest = requests.get(column.resource);
        for (const int position : Positions{group}) {
            const std::int64_t part = std::min(rest, column.available[position]);
            column.available[position] -= part;
            rest -= part;
        }
    }
}

void ZoneTable::closeBusy(Symbol resource) {
    for (ZoneColumn& column : columns)
        if (column.resource == resource)
            for (const int position : Positions{column.busy})
                column.available[position] = 0;
}

Mask ZoneTable::holding(const std::string& claimant, const Resources& requests, Section* notes, Mask among) const {
    Mask fitting = nodes & among;
    for (const auto& [name, need] : requests) {
        std::int64_t most = 0;
        for (const int position : Positions{nodes}) {
            const std::int64_t free = available(name, bitAt(position));
            most = std::max(most, free);
            fitting &= free < need ? ~bitAt(position) : nodes;
        }
        if (most >= need)
            continue;
        if (notes)
            addNote(
                *notes,
                phrase("zones", "No single NUMA node has enough %1 for %2: %3 needed, and at most %4 available.")
                    .with(resource::title(name), claimant, resource::amount(name, need), resource::amount(name, most)),
                Tone::Bad);
        return 0;
    }
    if (notes && fitting == 0)
        addNote(*notes,
                phrase("zones", "Each request of %1 fits on some NUMA node, but no NUMA node holds them all.")
                    .with(claimant),
                Tone::Bad);
    else if (notes)
        addNote(*notes, phrase("zones", "%1 fits on NUMA %2.").with(claimant, idsOf(fitting)));
    return fitting;
}

void forEachGroup(Mask nodes, int size, const std::function<void(Mask)>& visit) {
    extendGroup(0, nodes, size, visit);
}

Rejection misalignment(std::string_view what) {
    return {.reasons = {"cannot align " + std::string(what)}, .brief = phrase("kubelet", "no NUMA fit")};
}

} // namespace numascape::scheduling::zones
