#include "core/planning/impact.h"

#include "core/planning/admission.h"

#include <unordered_set>

namespace numascape {

namespace {

struct Holdings {
    CpuSet cpus;
    NumaSet memoryNodes;
    std::vector<std::string> devices;

    explicit Holdings(std::span<const Grant> grants) {
        for (const Grant& grant : grants) {
            if (grant.transient)
                continue;
            cpus |= grant.cpus;
            memoryNodes |= grant.memoryNodes;
            devices.insert(devices.end(), grant.devices.begin(), grant.devices.end());
        }
    }
};

Phrase changeBetween(const Holdings& before, const Holdings& after) {
    if (before.cpus != after.cpus) {
        if (before.cpus.empty())
            return phrase("impact", "gets {CPU|CPUs} %1 to itself", nullptr, after.cpus.size()).with(after.cpus);
        if (after.cpus.empty())
            return phrase("impact", "gives up {CPU|CPUs} %1 for shared ones", nullptr, before.cpus.size())
                .with(before.cpus);
        return phrase("impact", "{CPU|CPUs} %1 {becomes|become} %2", nullptr, before.cpus.size())
            .with(before.cpus, after.cpus);
    }
    if (before.memoryNodes != after.memoryNodes)
        return after.memoryNodes.empty() ? phrase("impact", "its memory is no longer pinned")
                                         : phrase("impact", "its memory is pinned to NUMA %1").with(after.memoryNodes);
    if (before.devices != after.devices)
        return phrase("impact", "gets other devices");
    return {};
}

Phrase whyDisplaced(const Pod& pod, const NodePtr& node, const Catalog& catalog) {
    if (!node)
        return phrase("impact", "its node is removed");
    const Admission admission = probeScheduled(*node, pod, catalog);
    if (admission.admitted())
        return phrase("verdict", "taken off");
    return phrase("verdict", "refused with %1: %2").with(admission.reason, admission.brief);
}

} // namespace

Phrase describeRepinning(std::span<const Grant> before, std::span<const Grant> after) {
    return changeBetween(Holdings(before), Holdings(after));
}

Impact impactOf(const Cluster& before, const Cluster& after) {
    std::unordered_set<Symbol> pending;
    if (after.pending != before.pending)
        for (const Pod& pod : *after.pending)
            pending.insert(pod.key);

    Impact impact;
    for (const NodePtr& old : before.nodes) {
        const NodePtr now = after.findNode(old->name());
        if (now == old)
            continue;
        for (const Resident& resident : old->residents) {
            const Pod& pod = resident.pod;
            const Resident* still = now ? now->find(pod.key) : nullptr;
            if (pending.contains(pod.key))
                impact.displaced.push_back({pod, old->name(), whyDisplaced(pod, now, *after.catalog)});
            else if (still && now->agent != old->agent)
                if (Phrase what = describeRepinning(old->agent->grantsOf(pod), now->agent->grantsOf(still->pod));
                    !what.empty())
                    impact.repinned.push_back({pod, old->name(), std::move(what)});
        }
    }
    return impact;
}

} // namespace numascape
