#include "ui/panels/node/scene.h"

#include <set>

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

Bar barOf(Symbol name, std::int64_t allocatable, const std::vector<NumaLoad::Part>& parts) {
    Bar bar{name, allocatable};
    for (const NumaLoad::Part& part : parts)
        bar.add({part.pod, part.amount, !part.pinned});
    return bar;
}

bool wouldRun(const Preview& preview) {
    return Verdict{.kind = preview.kind}.runs() && !preview.before->find(preview.pod.key);
}

} // namespace

double Holder::depth() const {
    return cpus.empty() ? 0 : std::min(1.0, static_cast<double>(demandMilli) / (1000.0 * cpus.size()));
}

std::int64_t Bar::used() const {
    std::int64_t sum = 0;
    for (const Segment& segment : segments)
        sum = saturatingAdd(sum, segment.amount);
    return sum;
}

std::int64_t Bar::amountOf(Symbol pod) const {
    std::int64_t sum = 0;
    for (const Segment& segment : segments)
        sum = saturatingAdd(sum, segment.pod == pod ? segment.amount : 0);
    return sum;
}

std::int64_t Bar::unpinned() const {
    std::int64_t sum = 0;
    for (const Segment& segment : segments)
        sum = saturatingAdd(sum, segment.unpinned ? segment.amount : 0);
    return sum;
}

void Bar::add(const Segment& more) {
    if (more.amount <= 0)
        return;
    const auto found = std::ranges::find_if(
        segments, [&](const Segment& known) { return known.pod == more.pod && known.unpinned == more.unpinned; });
    if (found != segments.end())
        found->amount = saturatingAdd(found->amount, more.amount);
    else
        segments.insert(more.unpinned ? segments.end() : std::ranges::find(segments, true, &Segment::unpinned), more);
}

std::vector<std::pair<Symbol, std::int64_t>> memoryByType(const NumaNode& numa) {
    std::vector<std::pair<Symbol, std::int64_t>> types{{resource::memory, numa.memory - numa.hugepageBytes()}};
    for (const auto& [pageBytes, pages] : numa.hugepages)
        if (pages > 0)
            types.emplace_back(resource::hugepages(pageBytes), pageBytes * pages);
    return types;
}

Scene::Scene(const NodePtr& shown, std::shared_ptr<const Preview> selection, Looks looks, const Cluster& cluster)
    : node(shown), preview(std::move(selection)) {
    if (preview && wouldRun(*preview)) {
        ghost = preview->pod.key;
        node = preview->after;
    }
    if (preview && node->find(preview->pod.key))
        selected = preview->pod.key;

    const Occupancy now = node->agent->occupancy(*node);
    looks.follow(*node, now);
    addGroups(now, looks);
    addPods(looks);
    addDevices(cluster);
    if (!node->topology()) {
        addTotalsAlone();
        return;
    }
    const Occupancy before = ghost.empty() ? now : shown->agent->occupancy(*shown);
    if (!ghost.empty()) {
        const CpuSet& all = node->topology()->cpus;
        ghostCpus = ownCpus(now, ghost);
        movedCpus = all - unmovedCpus(before, now, all) - ghostCpus;
    }
    addNumaNodes(*node, now, *shown, before);
    addBars(now);
    if (preview && !preview->victims.empty())
        addEvictions(now);
}

void Scene::addEvictions(const Occupancy& present) {
    const Node& later = *preview->after;
    const Occupancy then = later.agent->occupancy(later);
    claimedCpus = ownCpus(then, preview->pod.key);
    addNumaNodes(later, then, *node, present);
    for (const NumaLoad& part : numaLoadsOf(later, then, resource::cpu))
        numa[part.numaNode].cpuAfter = part.load;
    for (const NumaNode& hardware : node->topology()->numaNodes)
        numa[hardware.id].chosen = hardware.cpus.intersects(claimedCpus);
}

bool Scene::isVictim(Symbol pod) const {
    return preview &&
           std::ranges::any_of(preview->victims, [pod](const Victim& victim) { return victim.pod.key == pod; });
}

void Scene::addUse(const Catalog& catalog) {
    if (!node || !catalog.use)
        return;
    used = useOf(*node, catalog);
    for (Holder& holder : holders) {
        if (const Resident* resident = node->find(holder.pod))
            holder.used += useOf(resident->pod, catalog);
        for (const Resident& resident : node->residents)
            if (std::ranges::count(holder.members, resident.pod.key) > 0)
                holder.used += unpinnedUseOf(resident.pod, *node, catalog);
    }
}

void Scene::addGroups(const Occupancy& occupancy, const Looks& looks) {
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
        if (group.kind == GroupKind::Pool)
            holder->ordinal = looks.ofPool(group.podClass, group.name);
        holder->cpus |= group.cpus;
        holder->demandMilli = saturatingAdd(holder->demandMilli, group.demandMilli);
        if (pod.empty())
            holder->members.insert(holder->members.end(), group.pods.begin(), group.pods.end());
        for (const int cpu : group.cpus & topology->cpus)
            if (holderByCpu_[cpu] < 0)
                holderByCpu_[cpu] = static_cast<int>(holder - holders.begin());
    }
}

void Scene::addPods(const Looks& looks) {
    std::unordered_map<Symbol, CpuSet> pooled;
    for (const Holder& holder : holders)
        for (const Symbol member : holder.members)
            pooled[member] |= holder.cpus;
    const std::size_t fromGroups = holders.size();
    for (const auto& [pod, provenance, startTime] : node->residents) {
        const Symbol key = pod.key;
        const std::optional<int> look = looks.ofPod(key);
        for (std::size_t index = 0; index < fromGroups; ++index) {
            Holder& holder = holders[index];
            if (holder.pod != key)
                continue;
            holder.pinned = true;
            holder.ordinal = look.value_or(0);
            holder.provenance = provenance;
            holderByPod_.emplace(key, index);
        }
        if (holderByPod_.emplace(key, holders.size()).second)
            holders.push_back({.pod = key,
                               .cpus = pooled[key],
                               .podClass = pod.spec->podClass,
                               .provenance = provenance,
                               .sharer = !look,
                               .ordinal = look.value_or(0)});
    }
}

void Scene::addNumaNodes(const Node& later, const Occupancy& now, const Node& earlier, const Occupancy& before) {
    const Topology& topology = *node->topology();
    const CpuSet own = ownCpus(now, selected);
    const std::optional<CpuSet> freeNow = cpusFreeToPin(later, now);
    const CpuSet freeBefore = cpusFreeToPin(earlier, before).value_or(topology.cpus);
    pinsCpus = freeNow.has_value();
    pinsAnything = pinsCpus || !now.memory.empty();
    const CpuSet openBefore = openCpus(before);
    const CpuSet openNow = openCpus(now);
    // Only named pools can be driven off a NUMA node. The kubelet's single shared pool merely shrinks.
    const bool hasNamedPools = std::ranges::any_of(
        before.groups, [](const CpuGroup& group) { return group.kind == CpuGroup::Kind::Pool && !group.name.empty(); });
    for (const NumaNode& hardware : topology.numaNodes) {
        NumaState& state = numa[hardware.id];
        state.freeBefore = hardware.cpus.countIn(freeBefore);
        state.freeAfter = hardware.cpus.countIn(freeNow.value_or(topology.cpus));
        state.chosen = hardware.cpus.intersects(own);
        state.closes = hasNamedPools && hardware.cpus.intersects(openBefore) && !hardware.cpus.intersects(openNow);
    }
    for (const NumaLoad& part : numaLoadsOf(earlier, before, resource::cpu))
        numa[part.numaNode].cpuBefore = part.load;
    for (const MemoryShare& share : now.memory)
        numa[share.numaNode].chosen |= !selected.empty() && share.pod == selected && share.bytes > 0;
    for (const NodeDevice& device : devices)
        if (device.numaNode && !selected.empty() &&
            std::ranges::count(device.users, selected, &NodeDevice::User::pod) > 0)
            numa[*device.numaNode].chosen = true;
}

void Scene::addBars(const Occupancy& occupancy) {
    std::set<Symbol> inHardware;
    for (const NumaNode& hardware : node->topology()->numaNodes)
        for (const auto& [type, bytes] : memoryByType(hardware))
            inHardware.insert(type);
    std::vector<Symbol> resources{resource::cpu, resource::memory};
    for (const Symbol name : inHardware)
        if (name != resource::memory)
            resources.push_back(name);
    for (const auto& [name, amount] : node->allocatable)
        if (amount > 0 && resource::isHugepages(name) && !inHardware.contains(name))
            resources.push_back(name);

    for (const Symbol name : resources) {
        std::vector<NumaLoad::Part> parts;
        for (const NumaLoad& one : numaLoadsOf(*node, occupancy, name)) {
            parts.insert(parts.end(), one.parts.begin(), one.parts.end());
            if (name == resource::cpu)
                numa[one.numaNode].cpuAfter = one.load;
            else
                numa[one.numaNode].memory[name] = barOf(name, one.load.allocatable, one.parts);
        }
        // In order of arrival, which puts a ghost last.
        std::ranges::sort(parts, std::less(), [&](const NumaLoad::Part& part) { return node->find(part.pod); });
        if (!inHardware.contains(name) || (name == resource::memory && numa.size() > 1))
            totals.push_back(barOf(name, node->allocatable.get(name), parts));
    }
}

void Scene::addTotalsAlone() {
    std::vector<Symbol> resources{resource::cpu, resource::memory};
    for (const auto& [name, amount] : node->allocatable)
        if (amount > 0 && (resource::isHugepages(name) || resource::isExtended(name)) && name != resource::claimedGpus)
            resources.push_back(name);
    resources.push_back(resource::pods);

    for (const Symbol name : resources) {
        Bar& bar = totals.emplace_back(Bar{name, node->allocatable.get(name)});
        for (const Resident& resident : node->residents)
            bar.add({resident.pod.key, name == resource::pods ? 1 : resident.pod.spec->request.get(name)});
    }
}

std::vector<const Holder*> Scene::furtherPoolsOf(int cpu) const {
    std::vector<const Holder*> pools;
    for (const Holder& holder : holders)
        if (holder.kind == GroupKind::Pool && holder.cpus.contains(cpu) && &holder != holderOfCpu(cpu))
            pools.push_back(&holder);
    return pools;
}

const Holder* Scene::holderOfCpu(int cpu) const {
    return holderByCpu_[cpu] < 0 ? nullptr : &holders[holderByCpu_[cpu]];
}

const Holder* Scene::holderOfPod(Symbol key) const {
    const auto found = holderByPod_.find(key);
    return found == holderByPod_.end() ? nullptr : &holders[found->second];
}

} // namespace numascape::ui::nodeview
