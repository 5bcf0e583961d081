#include "core/planning/devices/partitions.h"

#include "core/model/ranges.h"
#include "core/model/resources.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace numascape {
namespace {

using Positions = std::vector<std::size_t>;

std::size_t addCardOf(const Positions& parts, std::string name, std::vector<NodeDevice>& devices) {
    const NodeDevice& part = devices[parts.front()];
    NodeDevice card{.id = name,
                    .name = std::move(name),
                    .kind = part.kind == NodeDevice::Kind::Partition ? NodeDevice::Kind::Gpu : part.kind,
                    .origin = NodeDevice::Origin::Parts,
                    .provider = part.provider,
                    .model = part.model,
                    .numaNode = part.numaNode,
                    .place = part.place,
                    .pcieRoot = part.pcieRoot};
    devices.push_back(std::move(card));
    return devices.size() - 1;
}

void adoptParts(std::size_t card, const Positions& parts, std::vector<NodeDevice>& devices) {
    for (const std::size_t position : parts) {
        devices[position].kind = NodeDevice::Kind::Partition;
        devices[position].parent = card;
    }
}

/// Parts that do not overlap lie side by side, by their memory if each states it.
void lineUp(const Positions& parts, std::vector<NodeDevice>& devices) {
    const auto memoryOf = [&](std::size_t part) { return devices[part].capacity.get(resource::memory).units(); };
    const bool byMemory = std::ranges::all_of(parts, [&](std::size_t part) { return memoryOf(part) > 0; });
    const auto sizeOf = [&](std::size_t part) { return byMemory ? static_cast<double>(memoryOf(part)) : 1.0; };
    const double total = sumOf(parts, sizeOf);
    double before = 0;
    for (const std::size_t part : parts) {
        devices[part].start = before / total;
        devices[part].share = sizeOf(part) / total;
        before += sizeOf(part);
    }
}

/// The counter set may be in another slice of the pool.
const SymbolMap<Quantity>* countersOf(const DeviceOffer::Entry& part, std::span<const ResourceSlice> slices) {
    const Symbol name = part.device->consumesCounters.begin()->first;
    if (const SymbolMap<Quantity>* own = findIn(part.slice->sharedCounters, name))
        return own;
    for (const ResourceSlice& slice : slices)
        if (slice.driver == part.slice->driver && slice.pool == part.slice->pool && slice.sharedCounters.contains(name))
            return &slice.sharedCounters.at(name);
    return nullptr;
}

/// Counters such as "memory-slice-3" each stand for one place on the card. Without them only the size is known.
void measureByCounters(const SymbolMap<Quantity>& consumed, const SymbolMap<Quantity>& counters, NodeDevice& part) {
    int places = 0;
    std::vector<int> taken;
    double most = 0;
    for (const auto& [name, total] : counters) {
        if (total.isPositive())
            most = std::max(most, static_cast<double>(consumed.get(name).milli()) / static_cast<double>(total.milli()));
        if (!name.str().starts_with("memory-slice") && !name.str().starts_with("memorySlice"))
            continue;
        if (consumed.get(name).isPositive())
            taken.push_back(places);
        ++places;
    }
    part.share = std::min(most, 1.0);
    if (taken.empty())
        return;
    part.start = static_cast<double>(taken.front()) / places;
    part.share = static_cast<double>(taken.back() - taken.front() + 1) / places;
}

/// "gpu-0" for "gpu-0-mig-1g5gb-19-0", or for the counter set "gpu-0-counter-set".
std::string nameOfCard(const NodeDevice& part, Symbol key) {
    if (const std::size_t end = part.name.find("-mig-"); end != std::string::npos)
        return part.name.substr(0, end);
    return key.str().substr(0, key.str().find("-counter"));
}

} // namespace

void joinTimeSlices(std::vector<NodeDevice>& devices) {
    std::map<std::pair<Symbol, std::string>, std::size_t> known;
    std::vector<Positions> cards;
    const auto cardName = [&](std::size_t part) { return devices[part].id.substr(0, devices[part].id.rfind("::")); };
    for (std::size_t position = 0; position < devices.size(); ++position) {
        if (devices[position].origin != NodeDevice::Origin::Plugin || cardName(position) == devices[position].id)
            continue;
        const std::size_t card =
            known.emplace(std::pair(devices[position].provider, cardName(position)), cards.size()).first->second;
        cards.resize(known.size());
        cards[card].push_back(position);
    }
    for (const Positions& parts : cards) {
        adoptParts(addCardOf(parts, cardName(parts.front()), devices), parts, devices);
        lineUp(parts, devices);
    }
}

void joinPartitions(std::span<const DeviceOffer::Entry> offered, std::span<const ResourceSlice> slices,
                    std::vector<NodeDevice>& devices) {
    constexpr double nearlyAll = 0.9;
    const std::size_t first = devices.size() - offered.size();
    std::map<std::tuple<Symbol, Symbol, Symbol>, Positions> cards;
    for (std::size_t index = 0; index < offered.size(); ++index) {
        const auto& [slice, device, id] = offered[index];
        const bool counted = device->consumesCounters.size() == 1;
        if (const SymbolMap<Quantity>* counters = counted ? countersOf(offered[index], slices) : nullptr)
            measureByCounters(device->consumesCounters.begin()->second, *counters, devices[first + index]);
        if (const Symbol key = counted ? device->consumesCounters.begin()->first : device->gpu(); !key.empty())
            cards[{id.driver, id.pool, key}].push_back(first + index);
    }
    const auto isWhole = [&](std::size_t position) {
        return devices[position].kind != NodeDevice::Kind::Partition && devices[position].share >= nearlyAll;
    };
    for (auto& [key, parts] : cards) {
        const bool counted = !offered[parts.front() - first].device->consumesCounters.empty();
        const auto whole = std::ranges::find_if(parts, isWhole);
        std::size_t card = 0;
        if (whole == parts.end()) {
            card = addCardOf(parts, nameOfCard(devices[parts.front()], std::get<2>(key)), devices);
        } else {
            card = *whole;
            parts.erase(whole);
        }
        adoptParts(card, parts, devices);
        if (!counted)
            lineUp(parts, devices);
    }
}

} // namespace numascape
