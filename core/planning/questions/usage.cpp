#include "core/planning/questions/usage.h"

#include "core/planning/capacity.h"
#include "core/planning/daemons.h"
#include "core/planning/node_edits.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace numascape {

namespace {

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

Amounts strandedBeside(const Node& node, std::span<const PodSpecPtr> waiting) {
    Amounts stranded = strandedOn(node).total();
    if (const std::int64_t free = Amounts::freeOn(node).gpus; free > stranded.gpus && keepsAllWaiting(node, waiting))
        stranded.gpus = free;
    return stranded;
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

Usage usageOf(const Node& node, std::span<const PodSpecPtr> waiting) {
    return {.allocatable = Amounts::of(node.allocatable),
            .requested = Amounts::of(node.requested),
            .stranded = node.residents.empty() ? Amounts{} : strandedBeside(node, waiting),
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
