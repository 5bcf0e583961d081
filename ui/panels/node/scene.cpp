#include "ui/panels/node/scene.h"

namespace numascape::ui::nodeview {
namespace {

using GroupKind = CpuGroup::Kind;

bool isOnePods(GroupKind kind) {
    return kind == GroupKind::Exclusive || kind == GroupKind::Booked;
}

/// The CPUs that are drawn as part of a group that passes `test`.
template <typename Test>
CpuSet cpusShownAs(const Occupancy& occupancy, Test test) {
    CpuSet found;
    CpuSet covered;
    for (const CpuGroup& group : occupancy.groups) {
        if (test(group))
            found |= group.cpus - covered;
        covered |= group.cpus;
    }
    return found;
}

CpuSet takenCpus(const Occupancy& occupancy) {
    return cpusShownAs(
        occupancy, [](const CpuGroup& group) { return isOnePods(group.kind) || group.kind == GroupKind::Reserved; });
}

CpuSet ownCpus(const Occupancy& occupancy, Symbol pod) {
    CpuSet own;
    for (const CpuGroup& group : occupancy.groups)
        if (isOnePods(group.kind) && group.pods == std::vector{pod})
            own |= group.cpus;
    return own;
}

/// Reclaimed pods use what others leave, even on a NUMA node that is closed.
CpuSet openCpus(const Occupancy& occupancy) {
    return cpusShownAs(occupancy, [](const CpuGroup& group) {
        return group.kind == GroupKind::Pool && group.podClass != PodClass::Reclaimed;
    });
}

/// The CPUs that serve the same purpose before and after the drop.
CpuSet unmovedCpus(const Occupancy& before, const Occupancy& after, const CpuSet& all) {
    const auto any = [](const CpuGroup& /*group*/) { return true; };
    CpuSet unmoved =
        (all - cpusShownAs(before, any) - cpusShownAs(after, any)) | (takenCpus(before) & takenCpus(after));
    for (const CpuGroup& known : before.groups) {
        const auto same = [&](const CpuGroup& group) { return group.kind == known.kind && group.name == known.name; };
        if (!isOnePods(known.kind))
            unmoved |= cpusShownAs(before, same) & cpusShownAs(after, same);
    }
    return unmoved;
}

bool wouldRun(const Preview& preview) {
    return Verdict{.kind = preview.kind}.runs() && !preview.before->find(preview.pod.key);
}

} // namespace

double Holder::load() const {
    return cpus.empty() ? 0 : static_cast<double>(demandMilli) / (1000.0 * cpus.size());
}

std::int64_t Bar::used() const {
    std::int64_t sum = 0;
    for (const Segment& segment : segments)
        sum = saturatingAdd(sum, segment.amount);
    return sum;
}

std::int64_t Bar::amountOf(Symbol pod) const {
    const auto found = std::ranges::find(segments, pod, &Segment::pod);
    return found == segments.end() ? 0 : found->amount;
}

void Bar::add(Symbol pod, std::int64_t amount) {
    if (amount <= 0)
        return;
    if (const auto found = std::ranges::find(segments, pod, &Segment::pod); found != segments.end())
        found->amount = saturatingAdd(found->amount, amount);
    else
        segments.insert(pod.empty() ? segments.begin() : segments.end(), {pod, amount});
}

std::vector<std::pair<Symbol, std::int64_t>> memoryByType(const NumaNode& numa) {
    std::vector<std::pair<Symbol, std::int64_t>> types{{resource::memory, numa.memory - numa.hugepageBytes()}};
    for (const auto& [pageBytes, pages] : numa.hugepages)
        if (pages > 0)
            types.emplace_back(resource::hugepages(pageBytes), pageBytes * pages);
    return types;
}

Scene::Scene(const NodePtr& shown, std::shared_ptr<const Preview> selection)
    : node(shown), preview(std::move(selection)) {
    if (preview && wouldRun(*preview)) {
        ghost = preview->pod.key;
        node = preview->after;
    }
    if (preview && node->find(preview->pod.key))
        selected = preview->pod.key;

    const Occupancy now = node->agent->occupancy(*node);
    addGroups(now);
    addPods(now);
    addTotals(now);
    if (!node->topology())
        return;
    const Occupancy before = ghost.empty() ? now : shown->agent->occupancy(*shown);
    if (!ghost.empty()) {
        const CpuSet& all = node->topology()->cpus;
        ghostCpus = ownCpus(now, ghost);
        movedCpus = all - unmovedCpus(before, now, all) - ghostCpus;
    }
    addNumaNodes(now, before);
}

void Scene::addGroups(const Occupancy& occupancy) {
    const Topology* topology = node->topology();
    if (!topology)
        return;
    holderByCpu_.assign(topology->places.size(), -1);
    for (const CpuGroup& group : occupancy.groups) {
        const Symbol pod = isOnePods(group.kind) && !group.pods.empty() ? group.pods.front() : Symbol();
        if (group.cpus.empty())
            continue;
        auto holder = std::ranges::find_if(holders, [&](const Holder& known) {
            return known.kind == group.kind && known.pod == pod && known.pool == group.name;
        });
        if (holder == holders.end())
            holder = holders.insert(holder,
                                    {.kind = group.kind, .pod = pod, .pool = group.name, .podClass = group.podClass});
        holder->cpus |= group.cpus;
        holder->demandMilli = saturatingAdd(holder->demandMilli, group.demandMilli);
        if (pod.empty())
            holder->members.insert(holder->members.end(), group.pods.begin(), group.pods.end());
        for (const int cpu : group.cpus & topology->cpus)
            if (holderByCpu_[cpu] < 0)
                holderByCpu_[cpu] = static_cast<int>(holder - holders.begin());
    }

    // Pools are told apart in order of name, so that one keeps its look while others grow and shrink.
    for (Holder& pool : holders) {
        for (const Holder& other : holders) {
            if (pool.kind == GroupKind::Pool && other.kind == GroupKind::Pool && other.podClass == pool.podClass &&
                std::pair(other.pool.size(), other.pool) < std::pair(pool.pool.size(), pool.pool))
                ++pool.ordinal;
        }
    }
}

void Scene::addPods(const Occupancy& occupancy) {
    devices_ = occupancy.devices;
    std::unordered_map<Symbol, CpuSet> pooled;
    for (const Holder& holder : holders)
        for (const Symbol member : holder.members)
            pooled[member] |= holder.cpus;
    const std::size_t fromGroups = holders.size();
    int ordinal = 0;
    for (const auto& [pod, provenance] : node->residents) {
        const Symbol key = pod.key;
        bool owns = !node->topology() || std::ranges::find(devices_, key, &DeviceUse::pod) != devices_.end();
        for (std::size_t index = 0; index < fromGroups; ++index) {
            Holder& holder = holders[index];
            if (holder.pod != key)
                continue;
            owns = holder.pinned = true;
            holder.ordinal = ordinal;
            holder.provenance = provenance;
            holderByPod_.emplace(key, index);
        }
        if (holderByPod_.emplace(key, holders.size()).second)
            holders.push_back({.pod = key,
                               .cpus = pooled[key],
                               .podClass = pod.spec->podClass,
                               .provenance = provenance,
                               .sharer = !owns,
                               .ordinal = ordinal});
        ordinal += owns ? 1 : 0;
    }
}

void Scene::addNumaNodes(const Occupancy& now, const Occupancy& before) {
    const Topology& topology = *node->topology();
    const CpuSet own = ownCpus(now, selected);
    const CpuSet takenBefore = takenCpus(before);
    const CpuSet takenNow = takenCpus(now);
    const CpuSet openBefore = openCpus(before);
    const CpuSet openNow = openCpus(now);
    // Only named pools can be driven off a NUMA node. The kubelet's single shared pool merely shrinks.
    const bool hasNamedPools = std::ranges::any_of(
        before.groups, [](const CpuGroup& group) { return group.kind == CpuGroup::Kind::Pool && !group.name.empty(); });
    for (const NumaNode& hardware : topology.numaNodes) {
        NumaState& state = numa[hardware.id];
        state.freeBefore = (hardware.cpus - takenBefore).size();
        state.freeAfter = (hardware.cpus - takenNow).size();
        state.chosen = hardware.cpus.intersects(own);
        state.closes = hasNamedPools && hardware.cpus.intersects(openBefore) && !hardware.cpus.intersects(openNow);
        for (const auto& [type, bytes] : memoryByType(hardware))
            state.memory[type] = {type, bytes};
    }

    // In order of arrival, which puts a ghost last.
    std::vector<MemoryShare> shares = now.memory;
    std::ranges::sort(shares, std::less(), [&](const MemoryShare& share) { return node->find(share.pod); });
    for (const MemoryShare& share : shares) {
        NumaState& state = numa[share.numaNode];
        state.memory[share.type].add(share.pod, share.bytes);
        state.chosen |= !selected.empty() && share.pod == selected && share.bytes > 0;
    }
    for (const Device& device : topology.devices)
        if (const Holder* user = holderOfDevice(device.id); user && user->pod == selected && device.numaNode)
            numa[*device.numaNode].chosen = true;
}

void Scene::addTotals(const Occupancy& occupancy) {
    const bool hasHardware = node->topology() != nullptr;
    std::vector<Symbol> resources{resource::memory};
    if (!hasHardware)
        resources.insert(resources.begin(), resource::cpu);
    for (const auto& [name, amount] : node->allocatable)
        if (amount > 0 && (resource::isHugepages(name) || (!hasHardware && resource::isExtended(name))))
            resources.push_back(name);
    if (!hasHardware)
        resources.push_back(resource::pods);

    for (const Symbol name : resources) {
        Bar pinned;
        for (const MemoryShare& share : occupancy.memory)
            if (share.type == name)
                pinned.add(share.pod, share.bytes);
        Bar& bar = totals.emplace_back(Bar{name, node->allocatable.get(name)});
        for (const Resident& resident : node->residents) {
            const Pod& pod = resident.pod;
            bar.add(pod.key, name == resource::pods ? 1 : pod.spec->request.get(name) - pinned.amountOf(pod.key));
        }
    }
}

const Holder* Scene::holderOfCpu(int cpu) const {
    return holderByCpu_[cpu] < 0 ? nullptr : &holders[holderByCpu_[cpu]];
}

const Holder* Scene::holderOfPod(Symbol key) const {
    const auto found = holderByPod_.find(key);
    return found == holderByPod_.end() ? nullptr : &holders[found->second];
}

std::vector<Symbol> Scene::usersOfDevice(const std::string& id) const {
    std::vector<Symbol> users;
    for (const DeviceUse& use : devices_)
        if (use.id == id && std::ranges::find(users, use.pod) == users.end())
            users.push_back(use.pod);
    return users;
}

const Holder* Scene::holderOfDevice(const std::string& id) const {
    const std::vector<Symbol> users = usersOfDevice(id);
    if (users.empty())
        return nullptr;
    return holderOfPod(std::ranges::find(users, selected) == users.end() ? users.front() : selected);
}

} // namespace numascape::ui::nodeview
