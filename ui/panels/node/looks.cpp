#include "ui/panels/node/looks.h"

#include "core/planning/load.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>

namespace numascape::ui::nodeview {
namespace {

/// Where no CPUs are pinned, pods are seen in the bars alone, and there each needs a look.
bool needsLook(Symbol key, const Node& node, const Occupancy& occupancy) {
    const auto isItsOwn = [key](const CpuGroup& group) {
        return group.kind != CpuGroup::Kind::Pool && group.pods == std::vector{key};
    };
    return node.find(key) && (!cpusFreeToPin(node, occupancy) || std::ranges::any_of(occupancy.groups, isItsOwn) ||
                              std::ranges::find(occupancy.devices, key, &DeviceUse::pod) != occupancy.devices.end() ||
                              std::ranges::count(node.claims, key, &ClaimHold::pod) > 0);
}

/// The same in every run. Replicas, whose names differ in the last digit, get numbers in a row.
unsigned numberOfName(Symbol key) {
    unsigned number = 0;
    for (const char letter : key.str())
        number = (number * 31 + static_cast<unsigned char>(letter)) % 65521;
    return number;
}

} // namespace

Looks::Looks(const Scenario& scenario, Symbol nodeName) {
    NodePtr last;
    for (std::size_t position = 0; position <= scenario.cursor; ++position)
        if (const NodePtr node = scenario.at(position)->findNode(nodeName); node && std::exchange(last, node) != node)
            follow(*node, node->agent->occupancy(*node));
}

void Looks::follow(const Node& node, const Occupancy& occupancy) {
    followPods(node, occupancy);
    followPools(occupancy);
}

std::optional<int> Looks::ofPod(Symbol key) const {
    const auto found = pods_.find(key);
    return found == pods_.end() ? std::nullopt : std::optional(found->second);
}

void Looks::followPods(const Node& node, const Occupancy& occupancy) {
    std::erase_if(pods_, [&](const auto& entry) { return !needsLook(entry.first, node, occupancy); });
    std::vector<const Pod*> arrivals;
    for (const Resident& resident : node.residents)
        if (!pods_.contains(resident.pod.key) && needsLook(resident.pod.key, node, occupancy))
            arrivals.push_back(&resident.pod);
    // The largest choose first, since their colours cover most of the picture.
    std::ranges::sort(arrivals, {},
                      [](const Pod* pod) { return std::pair(-pod->spec->request.get(resource::cpu), pod->key); });
    for (const Pod* pod : arrivals)
        pods_.emplace(pod->key, freeLookFor(pod->key));
}

int Looks::freeLookFor(Symbol key) const {
    std::array<int, hues> hueUses{};
    std::array<int, cornerPatterns> cornerUses{};
    for (const auto& [pod, look] : pods_) {
        ++hueUses[look % hues];
        ++cornerUses[look % cornerPatterns];
    }
    // The first three hues are the darkest and the first five patterns the plainest, so they go first.
    const auto leastUsed = [number = numberOfName(key)](const auto& uses, unsigned favoured) {
        const auto cost = [&](unsigned at) { return std::tuple(uses[at], at / favoured, (at + number) % favoured); };
        return static_cast<int>(std::ranges::min(std::views::iota(0U, static_cast<unsigned>(uses.size())), {}, cost));
    };
    int look = leastUsed(hueUses, 3);
    for (const int corners = leastUsed(cornerUses, 5); look % cornerPatterns != corners;)
        look += hues;
    return look;
}

void Looks::followPools(const Occupancy& occupancy) {
    std::set<std::pair<PodClass, std::string>> present;
    for (const CpuGroup& group : occupancy.groups)
        if (group.kind == CpuGroup::Kind::Pool)
            present.emplace(group.podClass, group.name);
    std::erase_if(pools_, [&](const auto& entry) { return !present.contains(entry.first); });
    for (const auto& pool : present) {
        int look = 0;
        const auto hasIt = [&](const auto& other) { return other.first.first == pool.first && other.second == look; };
        while (std::ranges::any_of(pools_, hasIt))
            ++look;
        pools_.emplace(pool, look);
    }
}

} // namespace numascape::ui::nodeview
