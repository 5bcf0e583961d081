#include "core/planning/questions/usage.h"

#include "core/planning/daemons.h"
#include "core/planning/node_edits.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>
#include <utility>

namespace numascape {

namespace {

/// What pods of the machine's own proportions could still take.
Amounts usableOf(const Amounts& free, const Amounts& allocatable) {
    double share = 1;
    for (const auto field : {&Amounts::cpuMilli, &Amounts::memory})
        if (allocatable.*field > 0)
            share = std::min(share, static_cast<double>(free.*field) / static_cast<double>(allocatable.*field));
    Amounts usable;
    for (const auto field : amountFields) {
        // Any part of a GPU's share can keep it busy.
        const double exact = share * static_cast<double>(allocatable.*field);
        const double amount = field == &Amounts::gpus ? std::ceil(exact) : std::round(exact);
        usable.*field = amount < static_cast<double>(free.*field) ? static_cast<std::int64_t>(amount) : free.*field;
    }
    return usable;
}

/// Whether some of the pods would fit the node if it were empty, and none fits it now.
bool keepsAllWaiting(const Node& node, std::span<const PodSpecPtr> waiting) {
    bool wanted = false;
    for (const PodSpecPtr& spec : waiting) {
        const auto fitsBeside = [&](const Resources& taken) {
            return std::ranges::all_of(spec->request, [&](const Resources::Entry& request) {
                return request.second <= node.allocatable.get(request.first) - taken.get(request.first);
            });
        };
        if (!fitsBeside({}) || !isOpenTo(*spec, *node.spec))
            continue;
        if (fitsBeside(node.requested))
            return false;
        wanted = true;
    }
    return wanted;
}

std::vector<PodSpecPtr> specsWaitingForGpus(const Cluster& cluster) {
    std::vector<PodSpecPtr> specs;
    std::unordered_set<const PodSpec*> seen;
    const PodSpec* last = nullptr;
    for (const Pod& pod : *cluster.pending)
        if (std::exchange(last, pod.spec.get()) != pod.spec.get() && seen.insert(last).second &&
            Amounts::of(pod.spec->request).gpus > 0)
            specs.push_back(pod.spec);
    return specs;
}

Amounts strandedOn(const Node& node, std::span<const PodSpecPtr> waiting) {
    const Amounts free = Amounts::freeOn(node);
    if (node.allocatable.contains(resource::pods) && std::ssize(node.residents) >= node.allocatable.get(resource::pods))
        return free;
    Amounts usable = usableOf(free, Amounts::of(node.allocatable));
    Amounts zoned;
    Amounts usableInZones;
    for (const Zone& zone : node.agent->zones()) {
        const Amounts available = Amounts::of(zone.available);
        zoned += available;
        usableInZones += usableOf(available, Amounts::of(zone.allocatable));
    }
    // What no zone lists is not stranded by one.
    usableInZones += free.less(zoned);
    for (const auto field : amountFields)
        usable.*field = std::min(usable.*field, usableInZones.*field);
    if (usable.gpus > 0 && keepsAllWaiting(node, waiting))
        usable.gpus = 0;
    return free.less(usable);
}

} // namespace

Amounts Amounts::of(const Resources& resources) {
    Amounts amounts;
    for (const auto& [name, value] : resources) {
        if (name == resource::cpu)
            amounts.cpuMilli = value;
        else if (name == resource::memory)
            amounts.memory = value;
        else if (name != resource::pods && resource::isGpu(name))
            amounts.gpus = saturatingAdd(amounts.gpus, value);
    }
    return amounts;
}

Amounts Amounts::freeOn(const Node& node) {
    return of(node.allocatable).less(of(node.requested));
}

Amounts& Amounts::operator+=(const Amounts& more) {
    for (const auto field : amountFields)
        this->*field = saturatingAdd(this->*field, more.*field);
    return *this;
}

Amounts Amounts::less(const Amounts& taken, std::int64_t times) const {
    Amounts left;
    for (const auto field : amountFields)
        if (times == 0 || taken.*field <= this->*field / times)
            left.*field = this->*field - taken.*field * times;
    return left;
}

Usage& Usage::operator+=(const Usage& more) {
    allocatable += more.allocatable;
    requested += more.requested;
    stranded += more.stranded;
    pods += more.pods;
    nodesUsed += more.nodesUsed;
    return *this;
}

Usage usageOf(const Node& node, std::span<const PodSpecPtr> waiting) {
    return {.allocatable = Amounts::of(node.allocatable),
            .requested = Amounts::of(node.requested),
            .stranded = node.residents.empty() ? Amounts{} : strandedOn(node, waiting),
            .pods = std::ssize(node.residents),
            .nodesUsed = std::ranges::all_of(node.residents, staysWithNode, &Resident::pod) ? 0 : 1};
}

Usage UsageMeter::measure(const Cluster& cluster) {
    measured_.resize(cluster.nodes.size());
    std::vector<PodSpecPtr> waiting = specsWaitingForGpus(cluster);
    const bool othersWait = waiting != waiting_;
    waiting_ = std::move(waiting);
    Usage total;
    for (std::size_t index = 0; index < measured_.size(); ++index) {
        auto& [node, usage] = measured_[index];
        if (node != cluster.nodes[index] || (othersWait && usage.allocatable.gpus > 0)) {
            node = cluster.nodes[index];
            usage = usageOf(*node, waiting_);
        }
        total += usage;
    }
    return total;
}

} // namespace numascape
