#include "core/planning/lookup.h"

#include "core/model/workload.h"
#include "core/planning/unknowns.h"

namespace numascape {

InputError unknownPod(Symbol key) {
    return InputError(phrase("planning", "there is no pod \"%1\"").with(key));
}

Cluster::Located requirePod(const Cluster& cluster, Symbol key) {
    if (auto found = cluster.findPod(key))
        return *std::move(found);
    if (const RefusedPod* refused = findRefusal(*cluster.catalog, key))
        return {refused->pod};
    for (const Workload& workload : workloadsOf(cluster))
        if (key == workload.key)
            throw InputError(phrase("planning", "%1 is a workload; name one of its pods, such as %2")
                                 .with(key, workload.pods.front().pod.key));
    throw unknownPod(key);
}

NodeIndex requireNode(const Cluster& cluster, Symbol name) {
    if (const auto index = cluster.indexOf(name))
        return *index;
    throw InputError(phrase("planning", "there is no node \"%1\"").with(name));
}

Pool requirePool(const Cluster& cluster, Symbol name) {
    constexpr std::size_t mostNamed = 12;
    std::vector<Phrase> names;
    for (Pool& pool : poolsOf(cluster)) {
        if (name == pool.name)
            return std::move(pool);
        if (names.size() < mostNamed)
            names.emplace_back(pool.name);
    }
    // A change that was made before the user picked a label still means the pool that it named then.
    for (Pool& pool : poolsOf(cluster, {}))
        if (name == pool.name)
            return std::move(pool);
    throw InputError(
        phrase("planning", "there is no pool \"%1\"; the largest are %2").with(name, listOf(std::move(names))));
}

} // namespace numascape
